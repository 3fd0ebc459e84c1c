#include "cli/provenance.hpp"

#include <fstream>

#include "support/text.hpp"

namespace taquin::cli {

std::string_view build_version() { return TAQUIN_VERSION; }

std::string_view build_compiler() {
#ifdef __clang__
  return __VERSION__;
#else
  return "g++ " __VERSION__;
#endif
}

std::string processor_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  return "";
}

}  // namespace taquin::cli
