find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS output/*.cpp cli/*.cpp play/*.cpp study/*.cpp)
list(FILTER command_sources EXCLUDE REGEX "/cli/main\\.cpp$")
add_library(taquin_commands STATIC ${command_sources})
target_include_directories(taquin_commands PUBLIC .)
target_link_libraries(taquin_commands PUBLIC taquin_internals nlohmann_json::nlohmann_json
                      PRIVATE Boost::program_options)
taquin_embed(taquin_commands ${CMAKE_CURRENT_SOURCE_DIR}/play/web play/page.hpp cli::PageFile cli::embedded_page)
# Asio and Beast are slow to compile, and the game does not need them to be fast.
set_source_files_properties(play/http.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1
                            COMPILE_DEFINITIONS BOOST_ASIO_DISABLE_BOOST_DATE_TIME)

add_executable(taquin cli/main.cpp)
target_link_libraries(taquin PRIVATE taquin_commands)

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_FOUND AND NOT TAQUIN_SANITIZE)
  file(GLOB cluster_sources CONFIGURE_DEPENDS cluster/*.cpp)
  add_executable(taquin-cluster ${cluster_sources})
  target_link_libraries(taquin-cluster PRIVATE taquin_commands MPI::MPI_CXX)
endif()
add_custom_target(programs DEPENDS taquin $<TARGET_NAME_IF_EXISTS:taquin-cluster>)

if(TAQUIN_TESTS AND NOT TAQUIN_SANITIZE)
  find_package(benchmark REQUIRED)
  file(GLOB micro_sources CONFIGURE_DEPENDS micro/*.cpp)
  add_executable(taquin-micro ${micro_sources})
  target_link_libraries(taquin-micro PRIVATE taquin_internals benchmark::benchmark_main)
endif()
