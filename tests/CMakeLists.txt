find_package(Qt6 REQUIRED COMPONENTS Test)

set(program "$<TARGET_FILE:lightsout$<$<BOOL:${WIN32}>:-console>>")

# A time limit is for hangs, so each is many times what the slowest test needs. Each is shorter than
# the next, so that a hang is reported by the one that knows most of it: a wait inside a test, then
# Qt Test, then CTest. Qt Test's limit must allow for a whole class, since on Qt 6.4 it can run on
# from one function to the next (QTBUG-109466).
set(patience 300)
math(EXPR function_timeout_ms "${patience} * 4000")
math(EXPR class_timeout "${patience} * 5")

# With the game's own options a test can use its precompiled header, which saves more than -O0 would.
function(compile_as_test target)
    compile_in_one_piece(${target})
    use_precompiled_header(${target})
    optimize_at(-O1 ${target})
endfunction()

# The slow, plain methods that the engine is held against. They are optimized as it is.
add_library(oracles STATIC support/brute_force.cpp support/forcing.cpp support/order_oracle.cpp)
target_link_libraries(oracles PUBLIC lightsout_engine)
target_compile_options(oracles PRIVATE $<TARGET_PROPERTY:lightsout_engine,COMPILE_OPTIONS>)
compile_by_folder(oracles)

add_library(core_support STATIC support/samples.cpp support/printing.cpp support/program.cpp
            fuzz/targets.cpp levels/candidates.cpp levels/trail.cpp)
target_link_libraries(core_support PUBLIC oracles lightsout_core Qt6::Test)
target_compile_definitions(core_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="${program}"
                           SANITIZERS="${LIGHTSOUT_SANITIZE}" PATIENCE_SECONDS=${patience})
compile_as_test(core_support)

add_library(ui_support STATIC support/driver.cpp support/audit.cpp support/fake_screenshot.cpp
            support/drawn_shot.cpp support/shot_outcome.cpp support/seams.cpp)
target_link_libraries(ui_support PUBLIC core_support lightsout_app)
compile_as_test(ui_support)

# add_class(NAME FOLDER CLASS [VARIABLE=VALUE...])
function(add_class name folder class)
    set(environment QTEST_FUNCTION_TIMEOUT=${function_timeout_ms} ${ARGN})
    if(NOT WIN32) # where that platform has no fonts
        list(APPEND environment QT_QPA_PLATFORM=offscreen)
    endif()
    add_test(NAME ${name} COMMAND ${folder}_tests ${class})
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT ${class_timeout}
                         ENVIRONMENT "${environment}")
endfunction()

# One program holds the test classes of a folder, and ctest runs each by itself.
function(add_runner folder support)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/test_*.cpp)
    add_executable(${folder}_tests support/runner.cpp ${sources})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        # AUTOMOC would read Qt's headers again for each test. This way moc knows none of their
        # macros, so keep #ifdef inside a test's body.
        qt_generate_moc("${source}" ${name}.moc)
        target_sources(${folder}_tests PRIVATE ${name}.moc)
        add_class(${name} ${folder} ${name})
    endforeach()
    set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_include_directories(${folder}_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${folder}_tests PRIVATE ${support})
    compile_as_test(${folder}_tests)
endfunction()

add_runner(core core_support)
option(LIGHTSOUT_BRIDGE_QT "Let the tests of core use libc++ with a Qt that uses libstdc++" OFF)
if(LIGHTSOUT_BRIDGE_QT)
    target_sources(core_tests PRIVATE toolchain/bridge.cpp)
endif()
add_runner(cli core_support)
add_runner(ui ui_support)
target_compile_definitions(cli_tests PRIVATE LUPDATE="${LUPDATE}"
                           LEVEL_WORDS="${PROJECT_BINARY_DIR}/level_words.cpp")
add_dependencies(cli_tests lightsout)
add_dependencies(ui_tests lightsout)
add_class(test_fast_paths_portable core test_fast_paths LIGHTSOUT_PORTABLE=1)
add_class(test_long_proofs_portable core test_long_proofs LIGHTSOUT_PORTABLE=1)
add_class(test_long_proofs_avx2 core test_long_proofs LIGHTSOUT_NO_AVX512=1)
set_tests_properties(test_solve test_drawn_shots PROPERTIES COST 100) # the longest start first
set_tests_properties(test_paper PROPERTIES LABELS paper)

add_executable(test_threads core/threads.cpp)
target_link_libraries(test_threads PRIVATE lightsout_engine)
add_test(NAME test_threads COMMAND test_threads)
set_tests_properties(test_threads PROPERTIES LABELS core)
add_executable(test_threads_window ui/threads.cpp)
target_link_libraries(test_threads_window PRIVATE lightsout_shared)
compile_as_test(test_threads_window)
add_test(NAME test_threads_window COMMAND test_threads_window)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # The system's Python is the one that has pyatspi.
    foreach(name test_real_window test_launch test_desktops test_watch test_package test_sound)
        add_test(NAME ${name} COMMAND /usr/bin/python3 -B
                 "${CMAKE_CURRENT_SOURCE_DIR}/desktop/${name}.py" "${PROJECT_BINARY_DIR}")
        set_tests_properties(${name} PROPERTIES LABELS desktop TIMEOUT 300 RESOURCE_LOCK install
                             ENVIRONMENT LANGUAGE=en)
    endforeach()
    foreach(browser chromium firefox webkit)
        add_test(NAME test_web_page_${browser} COMMAND /usr/bin/python3 -B
                 "${CMAKE_CURRENT_SOURCE_DIR}/web/test_web_page.py" "${PROJECT_BINARY_DIR}" ${browser})
        set_tests_properties(test_web_page_${browser} PROPERTIES LABELS desktop TIMEOUT 900
                             ENVIRONMENT LANGUAGE=en)
    endforeach()
endif()

foreach(source levels/levels.cpp web/referee.cpp)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE core_support)
    compile_as_test(${name})
endforeach()

# Building core_headers shows that each header of core compiles alone.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ../core/*.h)
add_library(core_headers OBJECT EXCLUDE_FROM_ALL)
target_link_libraries(core_headers PRIVATE lightsout_core)
optimize_at(-O0 core_headers)
foreach(header IN LISTS headers)
    file(CONFIGURE OUTPUT alone/${header}.cpp CONTENT "#include \"${header}\"\n")
    target_sources(core_headers PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cpp")
endforeach()

add_executable(records EXCLUDE_FROM_ALL bench/records.cpp)
target_link_libraries(records PRIVATE lightsout_engine)

add_executable(shots EXCLUDE_FROM_ALL bench/shots.cpp)
target_link_libraries(shots PRIVATE ui_support)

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
