# The engine is a static library, so whoever links it links these too. Its headers need none of them.
include(CMakeFindDependencyMacro)
find_dependency(fmt 9)
find_dependency(hwy 1.0 CONFIG)
find_dependency(ICU COMPONENTS uc i18n)
find_dependency(TBB 2021.8)
include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/taquin-targets.cmake)
