file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(taquin_engine STATIC ${sources})
add_library(taquin::taquin ALIAS taquin_engine)
set_target_properties(taquin_engine PROPERTIES OUTPUT_NAME taquin EXPORT_NAME taquin POSITION_INDEPENDENT_CODE ON)
target_compile_features(taquin_engine PUBLIC cxx_std_20)
target_include_directories(taquin_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(taquin_engine PRIVATE fmt::fmt hwy::hwy ICU::i18n ICU::uc TBB::tbb PkgConfig::xxhash
                      $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
# Highway compiles this file once for each kind of vector, by including it again.
set_source_files_properties(src/bfs/sweep/kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# A test links its own copy in place of this one, which must therefore be an object of its own.
set_source_files_properties(src/support/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
taquin_embed(taquin_engine embedded_partitions ${PROJECT_SOURCE_DIR}/data/partitions)

# The project's own programs and tests may also use the headers in src/, which are no promise.
add_library(taquin_internals INTERFACE)
target_include_directories(taquin_internals INTERFACE src)
target_link_libraries(taquin_internals INTERFACE taquin_engine fmt::fmt hwy::hwy TBB::tbb)
