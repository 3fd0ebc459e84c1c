#pragma once

#include <vector>

#include "taquin/shape.hpp"

namespace taquin {

/// Where a picture has the cells of a shape. A tile's side is 1.
struct CellLayout {
  struct Point {
    double x;
    double y;
  };

  /// A box has its layers side by side, and those of further axes below each other.
  explicit CellLayout(const Shape& shape);

  /// Whether a tile that goes straight from one place to another touches none in any third place.
  [[nodiscard]] bool is_clear(int from, int to) const;

  std::vector<Point> centres;  ///< by place
  std::vector<Point> slabs;    ///< the corners of a box's layers
  Point size{};
};

}  // namespace taquin
