#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "taquin/goal.hpp"
#include "taquin/limits.hpp"

// Each function here throws InputError if the board and the goal differ in shape. Those with limits throw
// Stopped too, since on millions of cells they take seconds.
namespace taquin {

/// Whether legal moves lead from `board` to `goal`. Linear time.
[[nodiscard]] bool is_solvable(const Board& board, const Board& goal, const Limits& limits = {});
/// Whether they lead to some board that meets the goal. Throws InputError if the tiles differ too.
[[nodiscard]] bool is_solvable(const Board& board, const Goal& goal);
/// One such board, if there is any, whose tiles lie near to where they are now.
[[nodiscard]] std::optional<Board> reachable_target(const Board& board, const Goal& goal);

/// Pairs of tiles in the reverse of their order in the goal, the blank left out.
[[nodiscard]] std::int64_t count_inversions(const Board& board, const Board& goal, const Limits& limits = {});

/// The fewest exchanges that turn the board into the goal, the blank counted.
[[nodiscard]] int count_swaps(const Board& board, const Board& goal, const Limits& limits = {});

/// A claim of which boards are solvable, in terms of the inversions and the blank's distances.
struct Rule {
  /// The claim on a line: no inversions at all. Otherwise the claim is that
  /// the inversions, plus the blank's distance along each counted axis, are even.
  bool keeps_order = false;
  std::array<bool, kAllAxes.size()> counts_axis{};
  /// The claim on walls, tori and graphs, in place of all that: the rule of blocks.hpp.
  bool by_blocks = false;

  /// The rule that the theorem gives for a shape.
  static Rule of(const Shape& shape);

  /// For a box.
  [[nodiscard]] bool accepts(std::int64_t inversions, Cell blank, const Board& goal) const;
  [[nodiscard]] bool accepts(const Board& board, const Board& goal, const Limits& limits = {}) const;

  /// As an expression, such as "even(inversions + row_distance)"; or "the block rule".
  [[nodiscard]] std::string text() const;
};

/// The rule for a goal that is a set, in words.
inline constexpr std::string_view kSetRule = "its blocks allow an order that meets the goal";

/// What `Rule::text` calls the blank's distance along an axis: layer_distance, row_distance, column_distance,
/// and for the outer ones axis4_distance to axis6_distance.
[[nodiscard]] std::string distance_name(Axis axis);

/// How far apart two cells are along an axis, whatever walls stand between; on a torus, the shorter way.
[[nodiscard]] int axis_distance(const Shape& shape, Axis axis, Cell from, Cell to);
/// The same for each of the three inner axes.
[[nodiscard]] Coordinates axis_distances(const Shape& shape, Cell from, Cell to);

}  // namespace taquin
