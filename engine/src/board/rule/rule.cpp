#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>

#include "taquin/blocks.hpp"
#include "taquin/parity.hpp"

namespace taquin {

Rule Rule::of(const Shape& shape) {
  if (!shape.is_box()) return {.by_blocks = true};
  if (shape.is_line()) return {.keeps_order = true};
  Rule rule;
  // A move carries a tile past stride - 1 others, and each of those pairs changes its order.
  for (const Axis axis : kAllAxes)
    rule.counts_axis[axis] = shape.side(axis) > 1 && shape.stride(axis) % 2 == 0;
  return rule;
}

bool Rule::accepts(std::int64_t inversions, Cell blank, const Board& goal) const {
  if (by_blocks) throw InputError("the block rule needs the whole board, and not only its inversions");
  if (keeps_order) return inversions == 0;
  for (const Axis axis : kAllAxes)
    inversions += counts_axis[axis] ? axis_distance(goal.shape(), axis, blank, goal.blank()) : 0;
  return inversions % 2 == 0;
}

bool Rule::accepts(const Board& board, const Board& goal, const Limits& limits) const {
  if (by_blocks) return BlockRule(goal).accepts(board);
  return accepts(count_inversions(board, goal, limits), board.blank(), goal);
}

std::string Rule::text() const {
  if (by_blocks) return "the block rule";
  if (keeps_order) return "inversions == 0";
  std::string sum = "inversions";
  for (const Axis axis : std::views::reverse(kAllAxes)) {
    if (counts_axis[axis]) sum += " + " + distance_name(axis);
  }
  return "even(" + sum + ")";
}

std::string distance_name(Axis axis) {
  constexpr std::array kNames{"layer_distance", "row_distance", "column_distance"};
  return axis < kAxes.size() ? kNames[axis] : fmt::format("axis{}_distance", axis + 1);
}

int axis_distance(const Shape& shape, Axis axis, Cell from, Cell to) {
  const int gap = std::abs(shape.coordinate(from, axis) - shape.coordinate(to, axis));
  return shape.is_torus() ? std::min(gap, shape.side(axis) - gap) : gap;
}

Coordinates axis_distances(const Shape& shape, Cell from, Cell to) {
  Coordinates distances{};
  for (const Axis axis : kAxes) distances[axis] = axis_distance(shape, axis, from, to);
  return distances;
}

}  // namespace taquin
