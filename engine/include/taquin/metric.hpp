#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tuple>

#include "taquin/board.hpp"

namespace taquin {

/// What moves cost. Each is a row of kMetrics.
enum class Metric : std::uint8_t { single, multi, heavy };

/// All that the searches and the heuristics know of a metric.
struct MetricRules {
  std::string_view name;
  std::string_view summary;
  std::string_view unit;      ///< what its costs count, unless it has prices
  bool joins_slides = false;  ///< whether moves that go on in one direction cost 1 together
  /// Of moving a tile, in place of 1. It is at least 1, and the same for the opposite move.
  int (*price)(Tile tile, Move move) = nullptr;
};

inline constexpr std::array kMetrics{
    MetricRules{.name = "single", .summary = "a move costs 1", .unit = "move"},
    MetricRules{.name = "multi",
                .summary = "a slide of any number of tiles in a line costs 1",
                .unit = "slide",
                .joins_slides = true},
    MetricRules{.name = "heavy",
                .summary = "a move costs its tile's number",
                .unit = "",
                .price = [](Tile tile, Move) -> int { return tile; }},
};

inline constexpr auto kMetricNames =
    std::apply([](const auto&... rules) { return std::array{rules.name...}; }, kMetrics);

[[nodiscard]] constexpr const MetricRules& rules_of(Metric metric) {
  return kMetrics[static_cast<std::size_t>(metric)];
}

/// Whether a cost is simply a length.
[[nodiscard]] constexpr bool counts_moves(Metric metric) {
  return !rules_of(metric).joins_slides && rules_of(metric).price == nullptr;
}

/// Of moves that start from `board`. Throws InputError for an illegal one.
[[nodiscard]] std::int64_t cost_of(std::span<const Move> moves, Board board, Metric metric);

/// As "31 moves", "24 slides" or "cost 130".
[[nodiscard]] std::string format_cost(std::int64_t cost, Metric metric);

/// Slides need lines with two ends, which a torus and a graph lack.
[[nodiscard]] bool metric_suits(Metric metric, const Shape& shape);
/// Throws UnsupportedError unless it does.
void require_metric_suits(Metric metric, const Shape& shape);

}  // namespace taquin
