#include "heuristics/manhattan.hpp"

#include "board/move_costs.hpp"

namespace taquin {

Manhattan::Manhattan(const Board& goal, Metric metric) {
  const Shape& shape = goal.shape();
  for (Cell home = 0; home < shape.cells(); ++home) {
    if (home == goal.blank()) continue;
    for (Cell cell = 0; cell < shape.cells(); ++cell)
      distances_[goal[home]][cell] =
          static_cast<std::int16_t>(cost_between(shape, goal[home], cell, home, metric));
  }
}

int Manhattan::start(Tiles tiles, std::uint8_t* /*memo*/) const {
  int sum = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) sum += distances_[tiles[cell]][cell];
  return sum;
}

}  // namespace taquin
