#pragma once

#include <set>
#include <vector>

#include "taquin/errors.hpp"
#include "taquin/random.hpp"
#include "taquin/shape.hpp"

namespace taquin::testing {

/// A random tree, and up to `extra` more edges.
inline std::vector<Shape::Edge> random_edges(int cells, int extra, Random& random) {
  std::set<Shape::Edge> edges;
  for (Cell cell = 1; cell < cells + extra; ++cell) {
    const Cell high = cell < cells ? cell : 1 + static_cast<Cell>(random.below(cells - 1));
    edges.emplace(random.below(high), high);
  }
  return {edges.begin(), edges.end()};
}

inline Shape random_graph(int cells, int extra, Random& random) {
  return Shape::graph(cells, random_edges(cells, extra, random));
}

/// With up to so many walls, which leave it connected.
inline Shape with_random_walls(Shape shape, int walls, Random& random) {
  while (walls-- > 0) {
    std::vector<int> places(shape.walls().begin(), shape.walls().end());
    places.push_back(shape.place(static_cast<Cell>(random.below(shape.cells()))));
    try {
      shape = shape.with_walls(places);
    } catch (const InputError&) {
      continue;
    }
  }
  return shape;
}

}  // namespace taquin::testing
