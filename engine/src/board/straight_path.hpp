#pragma once

#include <cstdlib>

#include "taquin/board.hpp"

namespace taquin {

/// The moves that take the blank from one cell to another, an axis at a time.
inline Moves straight_path(const Shape& shape, Cell from, Cell to) {
  Moves moves;
  for (const Axis axis : kAxes) {
    const int gap = shape.coordinates(to)[axis] - shape.coordinates(from)[axis];
    moves.insert(moves.end(), std::abs(gap), move_along(axis, gap));
  }
  return moves;
}

}  // namespace taquin
