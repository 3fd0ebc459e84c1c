file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(taquin_engine STATIC ${sources})
add_library(taquin::taquin ALIAS taquin_engine)
set_target_properties(taquin_engine PROPERTIES OUTPUT_NAME taquin EXPORT_NAME taquin POSITION_INDEPENDENT_CODE ON)
target_compile_features(taquin_engine PUBLIC cxx_std_20)
target_include_directories(taquin_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(taquin_engine PRIVATE fmt::fmt hwy::hwy ICU::i18n ICU::uc TBB::tbb
                      PkgConfig::taquin_libraries taquin::libcsv
                      $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Only some builds of xxHash can choose their vectors at run time, which checks a table four times as fast.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::taquin_libraries)
check_cxx_symbol_exists(XXH3_64bits_dispatch xxh_x86dispatch.h TAQUIN_XXH_DISPATCH)
unset(CMAKE_REQUIRED_LIBRARIES)
target_compile_definitions(taquin_engine PRIVATE $<$<BOOL:${TAQUIN_XXH_DISPATCH}>:TAQUIN_XXH_DISPATCH>)
# Highway compiles these files once for each kind of vector, by including them again.
set_source_files_properties(src/bfs/sweep/kernel/kernel.cpp src/radius/index_kernel.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# g++ 12 warns falsely in Boost's printing of large integers.
set_source_files_properties(src/board/packing/combinatorics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS -Wno-array-bounds)
# A test links its own copy in place of this one, which must therefore be an object of its own.
set_source_files_properties(src/support/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
taquin_embed(taquin_engine ${PROJECT_SOURCE_DIR}/data/partitions support/io/embedded.hpp EmbeddedFile embedded_partitions)
taquin_embed(taquin_engine ${PROJECT_SOURCE_DIR}/data/suites support/io/embedded.hpp EmbeddedFile embedded_suites)
taquin_embed(taquin_engine ${PROJECT_SOURCE_DIR}/data/rankings support/io/embedded.hpp EmbeddedFile embedded_rankings)

# The commit is looked up at every build, and its file changes only when it does.
set(commit_source ${CMAKE_CURRENT_BINARY_DIR}/commit.cpp)
add_custom_target(taquin_commit BYPRODUCTS ${commit_source}
                  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${commit_source}
                          -P ${PROJECT_SOURCE_DIR}/cmake/Commit.cmake)
target_sources(taquin_engine PRIVATE ${commit_source})
add_dependencies(taquin_engine taquin_commit)
set_source_files_properties(${commit_source} src/support/version.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(src/support/version.cpp PROPERTIES COMPILE_DEFINITIONS TAQUIN_VERSION="${PROJECT_VERSION}")

# The project's tests and kernel benchmarks may also use the headers in src/, which are no promise.
add_library(taquin_internals INTERFACE)
target_include_directories(taquin_internals INTERFACE src)
target_link_libraries(taquin_internals INTERFACE taquin_engine fmt::fmt hwy::hwy TBB::tbb)
