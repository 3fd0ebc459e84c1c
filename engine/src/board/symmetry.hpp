#pragma once

#include <vector>

#include "taquin/board.hpp"

namespace taquin {

/// A rigid motion of a box: its axes in another order, and some of them reversed.
class Symmetry {
 public:
  /// Axis a of the image is axis `source[a]` of `from`, reversed if bit a of `reversed` is set.
  Symmetry(const Shape& from, const std::array<Axis, 3>& source, unsigned reversed);

  /// Turns a shape so that its longest side comes first, which makes moves pass the fewest tiles.
  static Symmetry longest_side_first(const Shape& shape);

  [[nodiscard]] const Shape& image() const { return to_; }
  [[nodiscard]] Symmetry inverse() const;

  [[nodiscard]] Cell operator()(Cell cell) const;
  [[nodiscard]] Move operator()(Move move) const;
  /// Carries the tiles along with their cells.
  [[nodiscard]] Board operator()(const Board& board) const;

 private:
  [[nodiscard]] bool reverses(Axis axis) const { return (reversed_ >> axis & 1) != 0; }

  Shape from_;
  Shape to_;
  std::array<Axis, 3> source_;
  unsigned reversed_;
};

/// Every different symmetry that takes a shape to itself, the identity first.
[[nodiscard]] std::vector<Symmetry> symmetries(const Shape& shape);

}  // namespace taquin
