find_package(Qt6 REQUIRED COMPONENTS Test)

set(program "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lightsout$<$<BOOL:${WIN32}>:.com>")

function(add_support name)
    add_library(${name} STATIC ${ARGN})
    target_link_libraries(${name} PUBLIC lightsout_core Qt6::Test)
    compile_by_folder(${name})
    target_compile_definitions(${name} PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                               PROGRAM="${program}" SANITIZERS="${LIGHTSOUT_SANITIZE}")
endfunction()

# The slow, plain methods that the engine is held against. They are optimized as it is.
add_library(oracles STATIC support/brute_force.cpp support/forcing.cpp support/order_oracle.cpp)
target_link_libraries(oracles PUBLIC lightsout_engine)
target_compile_options(oracles PRIVATE $<TARGET_PROPERTY:lightsout_engine,COMPILE_OPTIONS>)

add_support(core_support support/samples.cpp support/program.cpp fuzz/targets.cpp
            levels/candidates.cpp)
target_link_libraries(core_support PUBLIC oracles)
target_precompile_headers(core_support PRIVATE <QtCore> <QTest>)
add_support(ui_support support/driver.cpp support/audit.cpp support/fake_screenshot.cpp
            support/drawn_shot.cpp)
target_link_libraries(ui_support PUBLIC core_support lightsout_app)
target_precompile_headers(ui_support PRIVATE <QtWidgets> <QTest>)

function(add_suite folder support)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        # AUTOMOC would read Qt's headers again for each test. This way moc knows none of their
        # macros, so keep #ifdef inside a test's body.
        qt_generate_moc("${source}" ${name}.moc)
        add_executable(${name} "${source}" ${name}.moc)
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_include_directories(${name} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
        target_link_libraries(${name} PRIVATE ${support})
        target_precompile_headers(${name} REUSE_FROM ${support})
        if(NOT folder STREQUAL core)
            add_dependencies(${name} lightsout)
        endif()
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 600)
        if(NOT WIN32) # where that platform has no fonts
            set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
        endif()
    endforeach()
endfunction()

add_suite(core core_support)
add_suite(cli core_support)
add_suite(ui ui_support)
set_tests_properties(test_solve test_drawn_shots PROPERTIES COST 100) # the longest start first

function(add_variant test name variable)
    add_test(NAME ${test}_${name} COMMAND ${test})
    set_tests_properties(${test}_${name} PROPERTIES ENVIRONMENT ${variable}=1 LABELS core)
endfunction()

add_variant(test_fast_paths portable LIGHTSOUT_PORTABLE)
add_variant(test_long_proofs portable LIGHTSOUT_PORTABLE)
add_variant(test_long_proofs avx2 LIGHTSOUT_NO_AVX512)

add_executable(test_threads core/threads.cpp)
target_link_libraries(test_threads PRIVATE lightsout_engine)
add_test(NAME test_threads COMMAND test_threads)
add_executable(test_threads_window ui/threads.cpp)
target_link_libraries(test_threads_window PRIVATE lightsout_shared)
add_test(NAME test_threads_window COMMAND test_threads_window)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The system's Python is the one that has pyatspi.
    foreach(name test_real_window test_launch test_desktops test_package test_sound)
        add_test(NAME ${name} COMMAND /usr/bin/python3 -B
                 "${CMAKE_CURRENT_SOURCE_DIR}/desktop/${name}.py" "${PROJECT_BINARY_DIR}")
        set_tests_properties(${name} PROPERTIES LABELS desktop TIMEOUT 300 RESOURCE_LOCK install)
    endforeach()
    add_test(NAME test_web_page COMMAND /usr/bin/python3 -B
             "${CMAKE_CURRENT_SOURCE_DIR}/web/test_web_page.py" "${PROJECT_BINARY_DIR}")
    set_tests_properties(test_web_page PROPERTIES LABELS desktop TIMEOUT 600)
endif()

foreach(source levels/levels.cpp web/referee.cpp)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE core_support)
    target_precompile_headers(${name} REUSE_FROM core_support)
endforeach()

add_executable(records EXCLUDE_FROM_ALL bench/records.cpp)
target_link_libraries(records PRIVATE lightsout_engine)

find_library(M4RI m4ri)
if(M4RI)
    add_executable(bench EXCLUDE_FROM_ALL bench/bench.cpp)
    target_link_libraries(bench PRIVATE ui_support ${M4RI})
endif()

if(LIGHTSOUT_SANITIZE MATCHES fuzzer)
    add_executable(fuzz fuzz/fuzz.cpp fuzz/targets.cpp)
    target_link_libraries(fuzz PRIVATE lightsout_core)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
