#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>

#include "taquin/front_end/text.hpp"

namespace taquin {

/// The number after the word `key` in a file of the kernel's; with no key, its first word.
[[nodiscard]] inline std::optional<std::uint64_t> read_number(const std::filesystem::path& file,
                                                              std::string_view key = {}) {
  std::ifstream in(file);
  std::string word;
  while (!key.empty() && in >> word && word != key) {
  }
  return in >> word ? parse_integer<std::uint64_t>(word) : std::nullopt;
}

}  // namespace taquin
