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
  std::optional<Clock::time_point> end;
  bool ends_when_idle = false;  ///< as soon as a thread has no subtree, so that what is left can be shared
};

/// What a turn has done.
struct Walked {
  std::vector<std::uint64_t> finished;  ///< the places of the subtrees that are done with
  std::vector<Moves> rest;              ///< the parts of those that are still to be walked
};

/// Walks subtrees on all threads, in their order. Throws Stopped, and `walked` then still holds.
void walk_subtrees(const Walk& walk, std::span<const Moves> subtrees, const Turn& turn, Iteration& iteration,
                   Walked& walked);

}  // namespace taquin
