# A project of its own, which uses an installed Taquin, or fetches one if TAQUIN_URL is set.
cmake_minimum_required(VERSION 3.25)
project(taquin_examples LANGUAGES CXX)

set(TAQUIN_URL "" CACHE STRING "A git URL of Taquin")
set(TAQUIN_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(TAQUIN_URL)
  include(FetchContent)
  FetchContent_Declare(taquin GIT_REPOSITORY ${TAQUIN_URL} GIT_TAG ${TAQUIN_TAG})
  FetchContent_MakeAvailable(taquin)
else()
  find_package(taquin 0.1 REQUIRED)
endif()

foreach(example solve_and_count own_algorithm own_heuristic incremental_heuristic own_hypothesis)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE taquin::taquin)
endforeach()
