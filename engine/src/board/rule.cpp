#include <cstdlib>

#include "board/disorder.hpp"
#include "taquin/parity.hpp"

namespace taquin {

Rule Rule::of(const Shape& shape) {
  if (shape.is_line()) return {.keeps_order = true};
  Rule rule;
  // A move carries a tile past stride - 1 others, and each of those pairs changes its order.
  for (const Axis axis : kAxes) rule.counts_axis[axis] = shape.side(axis) > 1 && shape.stride(axis) % 2 == 0;
  return rule;
}

bool Rule::accepts(std::int64_t inversions, const Coordinates& blank_distances) const {
  if (keeps_order) return inversions == 0;
  std::int64_t sum = inversions;
  for (const Axis axis : kAxes) sum += counts_axis[axis] ? blank_distances[axis] : 0;
  return sum % 2 == 0;
}

bool Rule::accepts(const Board& board, const Board& goal, const Limits& limits) const {
  return accepts(count_inversions(board, goal, limits),
                 axis_distances(board.shape(), board.blank(), goal.blank()));
}

std::string Rule::text() const {
  if (keeps_order) return "inversions == 0";
  std::string sum = "inversions";
  for (const Axis axis : {kColumnAxis, kRowAxis, kLayerAxis}) {
    if (counts_axis[axis]) sum += std::string(" + ") + kDistanceNames[axis];
  }
  return "even(" + sum + ")";
}

Coordinates axis_distances(const Shape& shape, Cell from, Cell to) {
  Coordinates distances = shape.coordinates(from);
  const Coordinates target = shape.coordinates(to);
  for (const Axis axis : kAxes) distances[axis] = std::abs(distances[axis] - target[axis]);
  return distances;
}

}  // namespace taquin
