#pragma once

#include <cstdint>

#include "taquin/board.hpp"

// Each function here throws InputError if the board and the goal differ in shape.
namespace taquin {

/// Whether legal moves lead from `board` to `goal`. Linear time.
[[nodiscard]] bool is_solvable(const Board& board, const Board& goal);

/// Pairs of tiles in the reverse of their order in the goal, the blank left out.
[[nodiscard]] std::int64_t count_inversions(const Board& board, const Board& goal);

/// The fewest exchanges that turn the board into the goal, the blank counted.
[[nodiscard]] int count_swaps(const Board& board, const Board& goal);

}  // namespace taquin
