find_package(GTest REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(Python3 REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER test_sources EXCLUDE REGEX "/tests/(posix|fuzz)/[^/]*$")
add_executable(taquin-tests ${test_sources})
target_include_directories(taquin-tests PRIVATE .)
target_compile_definitions(taquin-tests PRIVATE TAQUIN_SHARED_DIR="${PROJECT_SOURCE_DIR}/../shared"
                                                TAQUIN_SAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/data")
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
    # The plots need no threads of NumPy's, which spin as they start.
    set_tests_properties(cli.${name} PROPERTIES TIMEOUT 600
                         ENVIRONMENT "TAQUIN=$<TARGET_FILE:taquin>;OPENBLAS_NUM_THREADS=1")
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

    # The longest tests start first, so that no core is left idle at the end.
    set_tests_properties(play.slow_browser cli.test_slow_solving cli.test_slow_limits cli.test_slow_cluster
                         PROPERTIES COST 60)

    # One study serves both its own test and that of its report.
    set(study_results STUDY_RESULTS=${CMAKE_CURRENT_BINARY_DIR}/study-results)
    set_property(TEST cli.test_slow_study APPEND PROPERTY ENVIRONMENT ${study_results})
    set_tests_properties(cli.test_slow_study PROPERTIES FIXTURES_SETUP study)
    add_test(NAME play.slow_report COMMAND ${NODE} --test ${CMAKE_CURRENT_SOURCE_DIR}/play/report.test.js)
    set_tests_properties(play.slow_report PROPERTIES TIMEOUT 600 FIXTURES_REQUIRED study
                         ENVIRONMENT "${study_results};CHROMIUM=${CHROMIUM}")
  elseif(TAQUIN_WERROR)
    message(FATAL_ERROR "The game's tests need Node.js, Chromium and `npm ci`")
  endif()
endif()

if(TAQUIN_PYTHON)
  add_test(NAME python.package COMMAND Python3::Interpreter -B -m pytest -q -p no:cacheprovider python
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(python.package PROPERTIES TIMEOUT 600
                       ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;TAQUIN=$<TARGET_FILE:taquin>")
endif()

# The examples see the public headers only.
function(test_example name expected)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/examples/${name}.cpp)
  target_link_libraries(${name} PRIVATE taquin::taquin)
  target_compile_options(${name} PRIVATE -O1)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  add_test(NAME example.${name} COMMAND ${name})
  set_tests_properties(example.${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()
test_example(solve_and_count "^31 moves: [UDLR]+\n2 boards")
test_example(own_algorithm "\ntextbook-ida/linear-conflict +100/100 .*100 boards that all solved.\n$")
test_example(own_heuristic "^0 overestimates on 181440 boards\n25 moves")
test_example(incremental_heuristic "^0 wrong increments\nweight 1: 31 moves, optimal.*weight 3: [0-9]+ moves, not proved")
test_example(own_hypothesis "refuted by .*proved on 40320 arrangements")

# Or it would resume its last run, and search nothing.
add_test(NAME example.forget_results COMMAND ${CMAKE_COMMAND} -E rm -f own_algorithm-3x3.csv)
set_tests_properties(example.forget_results PROPERTIES FIXTURES_SETUP no_results)
set_tests_properties(example.own_algorithm PROPERTIES FIXTURES_REQUIRED no_results)
