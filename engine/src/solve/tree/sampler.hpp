#pragma once

#include "solve/tree/search_tree.hpp"

namespace taquin {

/// A forecast of walking a whole tree.
struct TreeSize {
  double expanded = 0;
  double cost = 0;

  friend TreeSize operator+(TreeSize a, TreeSize b) { return {a.expanded + b.expanded, a.cost + b.cost}; }
};

/// A node of a sample. The first is the root, and each comes after its parent.
struct SampledNode {
  std::uint32_t parent;
  std::uint8_t blank;
  std::uint8_t tile;  ///< the one that has just moved
  std::int16_t moves_left;
  double weight;  ///< how many nodes of the tree it stands for
};

struct TreeSampling {
  std::size_t population;  ///< nodes at each depth; the error is about 3 / sqrt(population)
  std::uint64_t seed = 1;
  std::vector<SampledNode>* sample = nullptr;  ///< gets the nodes
};

/// Follows a weighted sample down the depths, in the manner of Chen (1992). A child stays with a chance in
/// proportion to its weight and to the subtree that its slack promises, and its weight is divided by that
/// chance, so the forecast has no bias. A tree that is never wider than the population is counted exactly.
/// Throws Stopped.
[[nodiscard]] TreeSize forecast_size(const SearchTree& tree, const Bounds& bounds,
                                     const TreeSampling& sampling, const Limits& limits);

}  // namespace taquin
