#pragma once

#include <cstdint>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"
#include "taquin/metric.hpp"

// How far a board is from a goal. On millions of cells each of these takes seconds, so they throw Stopped.

namespace taquin {

/// Throws InputError.
void require_same_shape(const Board& board, const Board& goal);

[[nodiscard]] bool is_solvable(const Board& board, const Board& goal, const Limits& limits);
[[nodiscard]] std::int64_t count_inversions(const Board& board, const Board& goal, const Limits& limits);
[[nodiscard]] int count_swaps(const Board& board, const Board& goal, const Limits& limits);
/// The sum of the tiles' distances from their goal cells. Where the metric has prices, each is at its price.
[[nodiscard]] std::int64_t manhattan_distance(const Board& board, const Board& goal,
                                              const Limits& limits = {}, Metric metric = Metric::single);

}  // namespace taquin
