#pragma once

#include <span>
#include <string_view>

namespace taquin {

/// A file that the build has compiled in (see cmake/Embed.cmake), so that no checkout is needed to run.
struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

/// The files of data/partitions, such as "4x4/7-8.txt".
[[nodiscard]] std::span<const EmbeddedFile> embedded_partitions();
/// Those of data/suites.
[[nodiscard]] std::span<const EmbeddedFile> embedded_suites();
/// Those of data/rankings, which are no text.
[[nodiscard]] std::span<const EmbeddedFile> embedded_rankings();

}  // namespace taquin
