#include "taquin/version.hpp"

namespace taquin {

std::string_view build_version() { return TAQUIN_VERSION; }

std::string_view build_compiler() {
#ifdef __clang__
  return __VERSION__;
#else
  return "g++ " __VERSION__;
#endif
}

}  // namespace taquin
