#pragma once

#include "taquin/front_end/benchmark_parts.hpp"

namespace taquin {

/// What a file that is to be resumed holds.
struct OldFile {
  std::vector<std::string> columns;
  std::uint64_t end = 0;  ///< of its whole rows, as a kill may have cut the last short; 0 if it has no header
  std::vector<Outcome> outcomes;
  bool has_other_commit = false;
  /// By shape, where the rows took another partition than today's default for one that they did not name.
  std::map<std::string, std::string> default_partitions;
};

/// Throws InputError if it is not this benchmark's, and FileError if it is damaged.
[[nodiscard]] OldFile read_old_results(File& file, const Benchmark& benchmark, const std::string& settings);

}  // namespace taquin
