#pragma once

#include <set>

#include "pdb/partition.hpp"
#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// The most that a pattern of the partition "large" may have.
[[nodiscard]] int usual_tiles(const Shape& shape);

/// Cuts of a shape into connected patterns, from which partitions are picked for a board or a shape. All
/// patterns but one have `size` tiles. The most compact cuts come first, and `seed` orders equals. They end
/// at a few thousand, and those of the usual size before their tables would pass kMaxTilingBytes.
[[nodiscard]] std::vector<Partition> tilings(const Shape& shape, Cell blank, int size, std::uint64_t seed,
                                             const Limits& limits);

/// Two patterns of nearly one size, with the shortest border. Empty if they would be too large, or if no
/// two are connected.
[[nodiscard]] std::optional<Partition> halves(const Shape& shape, Cell blank);

inline constexpr double kMaxTilingBytes = 3.5e9;

/// The names of the zero-aware tables that some partitions read.
[[nodiscard]] std::set<std::string> tables_of(const Board& goal, std::span<const Partition> partitions);

}  // namespace taquin
