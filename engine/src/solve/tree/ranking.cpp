#include "solve/tree/ranking.hpp"

namespace taquin {

Ranking::Ranking(const SearchTree& tree) : prices_(tree.root().shape().cells()) {
  const Shape& shape = tree.root().shape();
  const std::vector<Cell> homes = tree.target().cells_by_tile();
  const std::vector<Cell> origins = tree.root().cells_by_tile();
  std::vector<Coordinates> points;
  points.reserve(shape.cells());
  for (Cell cell = 0; cell < shape.cells(); ++cell) points.push_back(shape.coordinates(cell));
  for (Tile tile = 1; tile < shape.cells(); ++tile) {
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      int distance = 0;
      int squares = 0;
      int travelled = 0;
      for (std::size_t axis = 0; axis < points[cell].size(); ++axis) {
        const int gap = std::abs(points[cell][axis] - points[homes[tile]][axis]);
        distance += gap;
        squares += gap * gap;
        travelled += std::abs(points[cell][axis] - points[origins[tile]][axis]);
      }
      if (!shape.is_plain()) {
        distance = shape.distance(cell, homes[tile]);
        squares = (3 * distance * distance + 1) / 4;  // between a straight way's and a diagonal's
        travelled = shape.distance(cell, origins[tile]);
      }
      prices_[tile][cell] = static_cast<std::int16_t>((5 * distance * distance + 11 * squares) / 2 -
                                                      30 * distance + (distance > 0 ? 8 : 0) - 5 * travelled);
    }
  }
}

}  // namespace taquin
