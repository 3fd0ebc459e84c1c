#pragma once

#include <vector>

#include "taquin/board.hpp"

namespace taquin {

/// A map of one shape's cells onto another's that keeps neighbours: a turn or mirror of the box.
class Symmetry {
 public:
  /// `images` gives the cell of `to` for each cell.
  Symmetry(Shape to, std::vector<Cell> images) : to_(std::move(to)), images_(std::move(images)) {}

  static Symmetry identity(const Shape& shape);
  /// Turns a plain box so that its longest side comes first, which makes moves pass the fewest tiles. Other
  /// shapes stay as they are.
  static Symmetry longest_side_first(const Shape& shape);

  [[nodiscard]] const Shape& image() const { return to_; }

  [[nodiscard]] Cell operator()(Cell cell) const { return images_[cell]; }

 private:
  Shape to_;
  std::vector<Cell> images_;
};

/// A group of symmetries of a shape, the identity first: those of the box's four inner axes that keep its
/// walls. A graph has only the identity.
[[nodiscard]] std::vector<Symmetry> symmetries(const Shape& shape);

}  // namespace taquin
