#pragma once

#include <map>
#include <span>
#include <vector>

#include "taquin/board.hpp"

namespace taquin {

/// By slot: the slot that its tile goes to.
using Permutation = std::vector<int>;

[[nodiscard]] bool is_even(Permutation permutation);

/// A closed walk of the blank, and what it does to the tiles of some cells, which are its slots.
struct Loop {
  Permutation effect;
  Moves moves;

  [[nodiscard]] Loop then(const Loop& next) const;
  [[nodiscard]] Loop inverse() const;
};

/// Loops from `root` that generate every loop through `cells`, each followed by its inverse. There is a pair
/// for each edge outside a spanning tree. With the root, the cells must be connected.
[[nodiscard]] std::vector<Loop> generating_loops(const Shape& shape, Cell root, std::span<const Cell> cells);

/// All that some loops generate, each by the fewest of them. For small groups only.
[[nodiscard]] std::map<Permutation, Moves> group_of(std::span<const Loop> generators);

}  // namespace taquin
