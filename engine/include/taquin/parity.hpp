#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

// Each function here throws InputError if the board and the goal differ in shape.
namespace taquin {

/// Whether legal moves lead from `board` to `goal`. Linear time.
[[nodiscard]] bool is_solvable(const Board& board, const Board& goal);

/// Pairs of tiles in the reverse of their order in the goal, the blank left out.
[[nodiscard]] std::int64_t count_inversions(const Board& board, const Board& goal);

/// The fewest exchanges that turn the board into the goal, the blank counted.
[[nodiscard]] int count_swaps(const Board& board, const Board& goal);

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

/// What `Rule::text` calls the blank's distance along each axis.
inline constexpr std::array kDistanceNames{"layer_distance", "row_distance", "column_distance"};

/// How far apart two cells are along each axis.
[[nodiscard]] Coordinates axis_distances(const Shape& shape, Cell from, Cell to);

}  // namespace taquin
