#pragma once

#include <vector>

#include "taquin/blocks.hpp"

namespace taquin {

/// A path of new cells between two different cells that came before it.
struct Ear {
  Cell front;
  std::vector<Cell> cells;  ///< from the one beside `front`
  Cell back;
};

/// A block, grown from a core by ears (Whitney, 1932). At each stage no one cell cuts it.
struct EarDecomposition {
  /// A short cycle, and as few ears as let its loops give the core's tiles every order that the block can.
  std::vector<Cell> core;
  std::vector<Ear> ears;
};

/// For a block that is more than an edge.
[[nodiscard]] EarDecomposition decompose_into_ears(const Shape& shape, const Block& block);

}  // namespace taquin
