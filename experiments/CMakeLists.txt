find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

# These link taquin::taquin, which keeps the engine's own headers out of their sight.
file(GLOB output_sources CONFIGURE_DEPENDS output/*.cpp)
add_library(taquin_output STATIC ${output_sources})
target_include_directories(taquin_output PUBLIC .)
target_link_libraries(taquin_output PUBLIC taquin::taquin fmt::fmt)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp play/*.cpp study/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(taquin_cli STATIC ${cli_sources})
target_link_libraries(taquin_cli PUBLIC taquin_output
                      PRIVATE Boost::headers Boost::program_options nlohmann_json::nlohmann_json TBB::tbb)

taquin_embed(taquin_cli ${CMAKE_CURRENT_SOURCE_DIR}/play/web play/page.hpp cli::PageFile cli::embedded_page)
set_source_files_properties(play/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS BOOST_ASIO_DISABLE_BOOST_DATE_TIME)
# These spend their time in the engine, so optimising them further only lengthens the first build.
set(light_optimisation $<$<CONFIG:Release>:-O1>)
target_compile_options(taquin_cli PRIVATE ${light_optimisation})

add_executable(taquin cli/main.cpp)
target_link_libraries(taquin PRIVATE taquin_cli)

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(MPI_FOUND AND NOT TAQUIN_SANITIZE)
  file(GLOB cluster_sources CONFIGURE_DEPENDS cluster/*.cpp)
  add_executable(taquin-cluster ${cluster_sources})
  target_link_libraries(taquin-cluster PRIVATE taquin_cli MPI::MPI_CXX nlohmann_json::nlohmann_json TBB::tbb)
  target_compile_options(taquin-cluster PRIVATE ${light_optimisation})
endif()
add_custom_target(programs DEPENDS taquin $<TARGET_NAME_IF_EXISTS:taquin-cluster>)

if(TAQUIN_TESTS AND NOT TAQUIN_SANITIZE)
  find_package(benchmark REQUIRED)
  file(GLOB micro_sources CONFIGURE_DEPENDS micro/*.cpp)
  add_executable(taquin-micro ${micro_sources})
  target_link_libraries(taquin-micro PRIVATE taquin_internals benchmark::benchmark_main)
endif()
