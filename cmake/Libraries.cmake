# The engine's libraries that have no CMake package. The installed package looks for them in the same way.
find_package(PkgConfig REQUIRED)
pkg_check_modules(taquin_libraries REQUIRED QUIET IMPORTED_TARGET libxxhash json-c>=0.16 re2)
find_library(TAQUIN_CSV_LIBRARY csv REQUIRED)
find_path(TAQUIN_CSV_INCLUDE_DIR csv.h REQUIRED)
if(NOT TARGET taquin::libcsv)
  add_library(taquin::libcsv UNKNOWN IMPORTED)
  set_target_properties(taquin::libcsv PROPERTIES IMPORTED_LOCATION ${TAQUIN_CSV_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${TAQUIN_CSV_INCLUDE_DIR})
endif()
