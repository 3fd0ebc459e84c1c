# Compiles the files under `folder` into `target`, as `taquin::<function>()`. `header` declares that
# function, and `type`, which holds a path and a text.
function(taquin_embed target folder header type function)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*)
  set(entries "")
  foreach(file IN LISTS files)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${file})
    file(READ ${folder}/${file} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    file(SIZE ${folder}/${file} size)
    string(APPEND entries "      {\"${file}\", {\"${escaped}\", ${size}}},\n")
  endforeach()
  string(MAKE_C_IDENTIFIER ${function} name)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include "@header@"
namespace taquin {
std::span<const @type@> @function@() {
  static constexpr @type@ kFiles[] = {
@entries@  };
  return kFiles;
}
}
]])
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE ${source})
endfunction()
