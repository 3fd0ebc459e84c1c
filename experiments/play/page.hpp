#pragma once

#include <span>
#include <string_view>

namespace taquin::cli {

struct PageFile {
  std::string_view path;
  std::string_view text;
};

/// The files of play/web, which the build compiles in (see cmake/Embed.cmake).
[[nodiscard]] std::span<const PageFile> embedded_page();

}  // namespace taquin::cli
