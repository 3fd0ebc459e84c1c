#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// The most pictures that a partition file may have.
inline constexpr std::size_t kMaxPictures = 16;

struct PartitionSearch {
  std::size_t pictures = 8;  ///< at most; there are fewer if no more fit a heuristic
  std::uint64_t seed = 1;
  std::size_t boards = 48;                     ///< random ones, whose search trees are to be small
  std::optional<std::filesystem::path> cache;  ///< for tables; the default is the program's
};

struct FoundPartitions {
  std::string text;  ///< a partition file
  std::size_t pictures = 0;
  std::size_t candidates = 0;
  std::size_t tables = 0;  ///< that the pictures need
  /// A forecast of how many times faster than the shape's default they make a proof, on other random boards.
  double gain = 0;
};

/// Lists the cuts of a goal into compact patterns, builds their tables, and picks greedily those that
/// forecasts favour. Throws InputError for options that make no sense, LimitError and Stopped.
[[nodiscard]] FoundPartitions search_partitions(const Board& goal, const PartitionSearch& options = {},
                                                const Limits& limits = {});

}  // namespace taquin
