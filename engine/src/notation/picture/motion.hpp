#pragma once

#include <span>
#include <vector>

#include "notation/picture/cell_layout.hpp"
#include "taquin/board.hpp"

namespace taquin {

/// How a tile looks at one moment of an animation. It changes evenly from each pose to the next.
struct TilePose {
  double time;  ///< from 0 to 1
  Cell cell;
  CellLayout::Point shift{};  ///< out of its cell, where what sticks out is not seen
  double scale = 1;
};

/// An animation in which no tile passes through another. It rests at both ends.
struct Motion {
  /// The moves must be legal.
  Motion(const CellLayout& layout, Board board, std::span<const Move> moves);

  double seconds;
  std::vector<std::vector<TilePose>> poses;  ///< by tile
};

}  // namespace taquin
