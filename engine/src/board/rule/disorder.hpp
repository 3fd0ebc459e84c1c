#pragma once

#include <cstdint>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"
#include "taquin/metric.hpp"
#include "taquin/parity.hpp"

namespace taquin {

/// Throws InputError.
void require_same_shape(const Board& board, const Board& goal);

/// The sum of the tiles' distances from their goal cells. Where the metric has prices, each is at its price.
/// Throws Stopped.
[[nodiscard]] std::int64_t manhattan_distance(const Board& board, const Board& goal,
                                              const Limits& limits = {}, Metric metric = Metric::single);

}  // namespace taquin
