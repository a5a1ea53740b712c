# The engine is plain C++, and only the formats see Qt.
file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE format_sources CONFIGURE_DEPENDS formats/*.cpp)
list(REMOVE_ITEM engine_sources ${format_sources})

add_library(lightsout_engine STATIC ${engine_sources})
target_include_directories(lightsout_engine PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(lightsout_engine PUBLIC Threads::Threads)
compile_by_folder(lightsout_engine)
if(LIGHTSOUT_SANITIZE) # its loops are too slow to test when they are both checked and unoptimized
    target_compile_options(lightsout_engine PRIVATE -O1)
endif()

add_library(lightsout_core STATIC ${format_sources})
target_link_libraries(lightsout_core PUBLIC lightsout_engine Qt6::Core)
target_precompile_headers(lightsout_core PRIVATE <QtCore>)
compile_by_folder(lightsout_core)
