#pragma once

#include <vector>

#include "board/rule/loop_group.hpp"
#include "taquin/blocks.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// A path of new cells between two different cells that came before it.
struct Ear {
  Cell front;
  std::vector<Cell> cells;  ///< from the one beside `front`
  Cell back;
};

/// A block, grown from a core by ears (Whitney, 1932). At each stage no one cell cuts it.
struct EarDecomposition {
  /// A short cycle, and as few ears as let its loops give the core's tiles every order that the block can.
  std::vector<Cell> core;
  std::vector<Ear> ears;
};

/// For a block that is more than an edge.
[[nodiscard]] EarDecomposition decompose_into_ears(const Shape& shape, const Block& block);

/// Solves a core: a walk that has the `wanted` effect, which the generators must allow. They are those of one
/// block. Throws LimitError for too many slots, and Stopped.
[[nodiscard]] Moves loop_with_effect(const Permutation& wanted, std::span<const Loop> generators,
                                     const Limits& limits);

/// Solves a solvable board of any shape, a block at a time. Throws LimitError and Stopped.
[[nodiscard]] Moves construct_by_ears(const Board& start, const Board& goal, const Limits& limits);

}  // namespace taquin
