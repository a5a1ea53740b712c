# add_ui_library(NAME FOLDER...)
function(add_ui_library name)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE source_patterns)
    list(TRANSFORM ARGN APPEND /*.h OUTPUT_VARIABLE header_patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${source_patterns} ${header_patterns})
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    compile_by_folder(${name})
endfunction()

# What the commands share with the window. It cannot see Qt's widgets.
add_ui_library(lightsout_shared export paint storage intake words tasks)
target_link_libraries(lightsout_shared PUBLIC lightsout_core Qt6::Gui Qt6::Svg)
target_precompile_headers(lightsout_shared PRIVATE <QtGui> <chrono> <stop_token>)

set(module_folder "${CMAKE_INSTALL_FULL_LIBDIR}/lightsout")
cmake_path(RELATIVE_PATH module_folder BASE_DIRECTORY "${CMAKE_INSTALL_FULL_BINDIR}")
set_property(SOURCE tasks/speaker.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
set_property(SOURCE tasks/speaker.cpp PROPERTY COMPILE_DEFINITIONS SOUND_MODULE_FOLDER="${module_folder}"
             SOUND_MODULE="lightsout-sound${CMAKE_SHARED_MODULE_SUFFIX}")

add_ui_library(lightsout_ui shell modes editing board look)
target_link_libraries(lightsout_ui PUBLIC lightsout_shared Qt6::Widgets)
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus) # which Qt Gui loads there anyway
    target_link_libraries(lightsout_ui PUBLIC Qt6::DBus)
endif()
target_precompile_headers(lightsout_ui PRIVATE <QtWidgets> <chrono> <stop_token>)

set(base "${PROJECT_SOURCE_DIR}/resources")
file(GLOB bundled CONFIGURE_DEPENDS "${base}/style.qss" "${base}/icons/*.svg"
     "${base}/pictures/*.svg" "${base}/levels/*.lightsout" "${base}/manual/*.md"
     "${base}/manual/*.png" "${base}/web/*.html" "${base}/web/*.css" "${base}/web/*.js")
qt_add_resources(lightsout_shared bundled PREFIX / BASE "${base}" FILES ${bundled})
