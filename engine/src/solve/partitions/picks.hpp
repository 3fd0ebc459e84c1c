#pragma once

#include <span>

#include "pdb/partition.hpp"

namespace taquin {

/// The partitions that were picked for one board. Picking can take minutes, and a second pick may be worse,
/// so a checkpoint keeps them, and rank 0 gives them to the other ranks.
struct Picks {
  int tried_size = 0;  ///< of the largest patterns that were tried; 0 before the first pick
  /// By direction, for each that was tried. Empty where the usual heuristic is better.
  std::vector<std::vector<Partition>> partitions;

  /// Reads what `numbers` gave. A Partition's `blank` is not kept, since it is the target's.
  [[nodiscard]] static Picks of(std::span<const std::uint64_t> numbers);
  /// None before the first pick.
  [[nodiscard]] std::vector<std::uint64_t> numbers() const;
};

}  // namespace taquin
