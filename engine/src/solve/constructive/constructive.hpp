#pragma once

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Throws LimitError past kMaxMoves.
void require_few_moves(std::int64_t count);

/// Places the tiles one by one, on a board that is solvable. Throws LimitError and Stopped.
[[nodiscard]] Moves construct_solution(const Board& start, const Board& goal, const Limits& limits);

}  // namespace taquin
