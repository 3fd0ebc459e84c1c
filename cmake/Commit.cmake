# Writes OUTPUT, a source file that names the commit of the checkout at ROOT. Run with `cmake -P`.
set(commit "")
if(EXISTS ${ROOT}/.git)
  execute_process(COMMAND git describe --always --dirty --abbrev=12 --exclude=* WORKING_DIRECTORY ${ROOT}
                  OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
file(CONFIGURE OUTPUT ${OUTPUT} @ONLY CONTENT [[
#include "taquin/version.hpp"
std::string_view taquin::build_commit() { return "@commit@"; }
]])
