#pragma once

#include <set>

#include "pdb/partition.hpp"
#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Cuts of a shape into connected patterns, from which partitions are picked for a board or a shape. All
/// patterns but the last have as many tiles as those of the partition "large" may. The most compact cuts come
/// first, and `seed` orders equals. They end at a few thousand, or before their tables would pass
/// kMaxTilingBytes.
[[nodiscard]] std::vector<Partition> tilings(const Shape& shape, Cell blank, std::uint64_t seed,
                                             const Limits& limits);

inline constexpr double kMaxTilingBytes = 3.5e9;

/// The names of the zero-aware tables that some partitions read.
[[nodiscard]] std::set<std::string> tables_of(const Board& goal, std::span<const Partition> partitions);

}  // namespace taquin
