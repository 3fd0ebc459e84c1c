#pragma once

#include <array>
#include <span>

#include "pdb/partition.hpp"

namespace taquin {

/// How wide a list of candidates is: the tiles of its largest pattern, and how many have such a pattern.
struct Breadth {
  int tiles = 0;
  std::uint64_t candidates = 0;

  [[nodiscard]] static Breadth of(std::span<const Partition> partitions);
  friend auto operator<=>(const Breadth&, const Breadth&) = default;
};

/// The partitions that were picked for one board and one direction, and how wide the choice was.
struct Pick {
  Breadth breadth;
  std::vector<Partition> partitions;  ///< none if the usual heuristic is better
};

/// By direction. Picking can take minutes, and a second pick may be worse, so a checkpoint keeps these, and
/// rank 0 gives them to the other ranks.
using Picks = std::array<Pick, 2>;

/// As docs/internals/formats.md has them. A Partition's `blank` is left out, since it is the target's.
[[nodiscard]] std::vector<std::uint64_t> numbers_of(const Picks& picks);
[[nodiscard]] Picks picks_in(std::span<const std::uint64_t> numbers);

}  // namespace taquin
