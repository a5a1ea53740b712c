find_package(Qt6 REQUIRED COMPONENTS Test)

function(add_support name)
    add_library(${name} STATIC ${ARGN})
    target_link_libraries(${name} PUBLIC lightsout_core Qt6::Test)
    target_compile_definitions(${name} PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               PROGRAM="$<TARGET_FILE:lightsout>")
endfunction()

add_support(core_support support/brute_force.cpp support/samples.cpp support/program.cpp)
target_precompile_headers(core_support PRIVATE <QtCore> <QTest>)
add_support(ui_support support/driver.cpp support/fake_screenshot.cpp)
target_link_libraries(ui_support PUBLIC core_support lightsout_app)
target_precompile_headers(ui_support PRIVATE <QtWidgets> <QTest>)

function(add_suite folder support)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} "${source}")
        set_target_properties(${name} PROPERTIES AUTOMOC ON
                              RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        add_dependencies(${name} lightsout)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen
                             LABELS ${folder} TIMEOUT 600)
    endforeach()
endfunction()

add_suite(core core_support)
add_suite(cli core_support)
add_suite(ui ui_support)

add_test(NAME test_fast_paths_portable COMMAND test_fast_paths)
set_tests_properties(test_fast_paths_portable PROPERTIES ENVIRONMENT LIGHTSOUT_PORTABLE=1 LABELS core)
