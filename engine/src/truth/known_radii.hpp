#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "taquin/goal.hpp"

namespace taquin {

/// For a goal whose blank is in a corner.
struct KnownBound {
  int short_side;
  int long_side;
  int moves;
};

/// Up to 4x5 as `radius` has proved them, in data/results/two-stages.csv. The squares past that are Ben
/// Whitmore's, in OEIS A087725.
inline constexpr std::array<KnownBound, 10> kKnownBounds{{{2, 7, 108},
                                                          {2, 8, 140},
                                                          {2, 9, 176},
                                                          {3, 5, 84},
                                                          {3, 6, 115},
                                                          {4, 4, 80},
                                                          {4, 5, 126},
                                                          {5, 5, 205},
                                                          {6, 6, 405},
                                                          {7, 7, 716}}};

/// A distance that no board is known to pass, on some boxes that are too large for a table of all boards.
[[nodiscard]] inline std::optional<int> known_upper_bound(const Goal& goal) {
  const Shape& shape = goal.shape();
  std::vector<int> sides = shape.sides();
  std::erase(sides, 1);
  if (!shape.is_box() || sides.size() != 2) return std::nullopt;
  const auto* const known = std::ranges::find_if(kKnownBounds, [&](const KnownBound& its) {
    return its.short_side == std::ranges::min(sides) && its.long_side == std::ranges::max(sides);
  });
  if (known == kKnownBounds.end()) return std::nullopt;
  // Any board of the goal is a few moves from one with its blank in a corner.
  int moves = known->moves;
  for (const Axis axis : kAllAxes) {
    const int last = shape.side(axis) - 1;
    const int at = goal.has_free_blank() ? last / 2 : shape.coordinate(goal.board.blank(), axis);
    moves += std::min(at, last - at);
  }
  return moves;
}

}  // namespace taquin
