file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(lightsout_ui STATIC ${sources})
set_target_properties(lightsout_ui PROPERTIES AUTOMOC ON)
target_link_libraries(lightsout_ui PUBLIC lightsout_core Qt6::Widgets Qt6::Svg)
target_precompile_headers(lightsout_ui PRIVATE <QtWidgets> <chrono> <stop_token>)
compile_by_folder(lightsout_ui)

set(base "${PROJECT_SOURCE_DIR}/resources")
file(GLOB bundled CONFIGURE_DEPENDS "${base}/style.qss" "${base}/icons/*.svg"
     "${base}/pictures/*.svg" "${base}/levels/*.lightsout" "${base}/manual/*.md"
     "${base}/manual/*.png")
qt_add_resources(lightsout_ui bundled PREFIX / BASE "${base}" FILES ${bundled})
