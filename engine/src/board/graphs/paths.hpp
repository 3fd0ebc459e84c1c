#pragma once

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "taquin/board.hpp"

namespace taquin {

/// The fewest moves that take the blank from one cell to another. On a box they go an axis at a time.
inline Moves shortest_path(const Shape& shape, Cell from, Cell to) {
  Moves moves;
  if (shape.is_box()) {
    for (const Axis axis : kAllAxes) {
      const int gap = shape.coordinate(to, axis) - shape.coordinate(from, axis);
      moves.insert(moves.end(), std::abs(gap), move_along(axis, gap));
    }
    return moves;
  }
  if (from == to) return moves;
  const std::vector<int> left = shape.distances_from(to);
  while (from != to) {
    moves.push_back(*std::ranges::find_if(shape.moves(), [&](Move move) {
      return left[shape.neighbour(from, move).value_or(from)] < left[from];
    }));
    from = shape.neighbour(from, moves.back()).value_or(to);
  }
  return moves;
}

/// About three times the distance between two random cells, for forecasts of the length of a solution.
inline int sum_of_sides(const Shape& shape) {
  return std::accumulate(kAllAxes.begin(), kAllAxes.end(), 0,
                         [&](int sum, Axis axis) { return sum + shape.side(axis); }) -
         3;
}

/// Adds a move to a walk, or takes off the last one if it undoes that.
inline void extend(Moves& walk, Move move) {
  if (!walk.empty() && walk.back() == opposite(move)) {
    walk.pop_back();
  } else {
    walk.push_back(move);
  }
}

}  // namespace taquin
