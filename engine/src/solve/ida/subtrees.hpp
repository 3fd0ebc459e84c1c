#pragma once

#include "solve/ida/descent.hpp"

namespace taquin {

/// Splits a walk into at least `count` subtrees, if it has as many, and returns the moves to each. Those with
/// the most slack are split first, so the sizes are alike. The likeliest to hold a solution come first.
/// Throws Stopped.
[[nodiscard]] std::vector<Moves> split_into_subtrees(const Walk& walk, std::size_t count,
                                                     Iteration& iteration);

/// Which of a list of subtrees to walk, and for how long.
struct Turn {
  std::size_t first = 0;
  std::size_t stride = 1;
  std::optional<Clock::time_point> end;  ///< none is begun after this, unless it is a thread's first
};

/// Walks subtrees on all threads, in their order, and adds the index of each to `finished` once it is walked
/// whole. Throws Stopped.
void walk_subtrees(const Walk& walk, std::span<const Moves> subtrees, const Turn& turn, Iteration& iteration,
                   std::vector<std::uint64_t>& finished);

}  // namespace taquin
