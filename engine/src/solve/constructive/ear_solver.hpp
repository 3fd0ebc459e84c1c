#pragma once

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Solves a solvable board of any shape, a block at a time. Throws LimitError and Stopped.
[[nodiscard]] Moves construct_by_ears(const Board& start, const Board& goal, const Limits& limits);

}  // namespace taquin
