find_package(GTest REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(Python3 REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER test_sources EXCLUDE REGEX "/tests/posix/[^/]*$")
add_executable(taquin-tests ${test_sources})
target_include_directories(taquin-tests PRIVATE .)
target_compile_definitions(taquin-tests PRIVATE TAQUIN_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared")
target_link_libraries(taquin-tests PRIVATE taquin_internals GTest::gmock_main rapidcheck)
if(NOT TAQUIN_SANITIZE)
  target_compile_options(taquin-tests PRIVATE -O1) # compiles in half the time; the engine stays at -O3
endif()

# Tests with "Slow" or "slow" in their name are left out under the sanitizers.
include(GoogleTest)
gtest_discover_tests(taquin-tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
                     PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 600)

# The linker takes this copy of system.cpp, and so has no need of the one in the engine's archive.
add_executable(taquin-posix-tests posix/system_test.cpp ${PROJECT_SOURCE_DIR}/engine/src/support/system.cpp)
target_include_directories(taquin-posix-tests PRIVATE .)
target_compile_definitions(taquin-posix-tests PRIVATE TAQUIN_POSIX_ONLY)
target_link_libraries(taquin-posix-tests PRIVATE taquin_internals GTest::gtest_main)
set_target_properties(taquin-posix-tests PROPERTIES UNITY_BUILD OFF)
gtest_discover_tests(taquin-posix-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)

if(TAQUIN_PROGRAMS)
  file(GLOB program_tests CONFIGURE_DEPENDS cli/test_*.py)
  foreach(file IN LISTS program_tests)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME cli.${name} COMMAND Python3::Interpreter -B -m unittest ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    set_tests_properties(cli.${name} PROPERTIES ENVIRONMENT TAQUIN=$<TARGET_FILE:taquin> TIMEOUT 600)
  endforeach()

  if(TAQUIN_WERROR AND NOT TAQUIN_SANITIZE AND NOT TARGET taquin-cluster)
    message(FATAL_ERROR "The cluster's tests need Open MPI")
  endif()

  find_program(NODE node)
  find_program(CHROMIUM chromium)
  if(NODE AND CHROMIUM AND EXISTS ${PROJECT_SOURCE_DIR}/node_modules/playwright-core)
    add_test(NAME play.slow_browser COMMAND ${NODE} --test ${CMAKE_CURRENT_SOURCE_DIR}/play/game.test.js)
    set_tests_properties(play.slow_browser PROPERTIES TIMEOUT 600
                         ENVIRONMENT "TAQUIN=$<TARGET_FILE:taquin>;CHROMIUM=${CHROMIUM}")
  elseif(TAQUIN_WERROR)
    message(FATAL_ERROR "The game's tests need Node.js, Chromium and `npm ci`")
  endif()
endif()

# The examples see the public headers only.
add_executable(solve-and-count ${PROJECT_SOURCE_DIR}/examples/solve_and_count.cpp)
target_link_libraries(solve-and-count PRIVATE taquin::taquin)
add_test(NAME example.solve_and_count COMMAND solve-and-count)
set_tests_properties(example.solve_and_count PROPERTIES PASS_REGULAR_EXPRESSION "^31 moves: [UDLR]+\n2 boards")
add_executable(own-heuristic ${PROJECT_SOURCE_DIR}/examples/own_heuristic.cpp)
target_link_libraries(own-heuristic PRIVATE taquin::taquin)
add_test(NAME example.own_heuristic COMMAND own-heuristic)
set_tests_properties(example.own_heuristic PROPERTIES PASS_REGULAR_EXPRESSION "^0 overestimates on 181440 boards\n25 moves")
