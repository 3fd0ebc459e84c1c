#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "taquin/board.hpp"

namespace taquin {

/// What moves cost.
enum class Metric : std::uint8_t {
  single,  ///< 1 each
  multi,   ///< 1 for a slide of any number of tiles in a line
  heavy,   ///< each its tile's number
};
inline constexpr std::array<std::string_view, 3> kMetricNames{"single", "multi", "heavy"};

/// Of moves that start from `board`. Throws InputError for an illegal one.
[[nodiscard]] std::int64_t cost_of(std::span<const Move> moves, Board board, Metric metric);

/// Throws UnsupportedError for the multi-tile metric on a torus or a graph.
void require_metric_suits(Metric metric, const Shape& shape);

}  // namespace taquin
