#include "heuristics/manhattan.hpp"

namespace taquin {

Manhattan::Manhattan(const Board& goal) {
  const Shape& shape = goal.shape();
  for (Cell home = 0; home < shape.cells(); ++home) {
    if (home == goal.blank()) continue;
    for (Cell cell = 0; cell < shape.cells(); ++cell)
      distances_[goal[home]][cell] = shape.distance(cell, home);
  }
}

int Manhattan::start(Tiles tiles, std::uint8_t* /*memo*/) const {
  int sum = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) sum += distances_[tiles[cell]][cell];
  return sum;
}

}  // namespace taquin
