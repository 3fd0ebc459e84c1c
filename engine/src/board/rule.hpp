#pragma once

#include <cstdint>
#include <string>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// A claim of which boards are solvable, in terms of the inversions and the blank's distances.
struct Rule {
  /// The claim on a line: no inversions at all. Otherwise the claim is that
  /// the inversions, plus the blank's distance along each counted axis, are even.
  bool keeps_order = false;
  std::array<bool, kAxes.size()> counts_axis{};

  /// The rule that the theorem gives for a shape.
  static Rule of(const Shape& shape);

  [[nodiscard]] bool accepts(std::int64_t inversions, const Coordinates& blank_distances) const;
  [[nodiscard]] bool accepts(const Board& board, const Board& goal, const Limits& limits = {}) const;

  /// As an expression, such as "even(inversions + row_distance)".
  [[nodiscard]] std::string text() const;
};

inline constexpr std::array kDistanceNames{"layer_distance", "row_distance", "column_distance"};

/// How far apart two cells are along each axis.
[[nodiscard]] Coordinates axis_distances(const Shape& shape, Cell from, Cell to);

}  // namespace taquin
