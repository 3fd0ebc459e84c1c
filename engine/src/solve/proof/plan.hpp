#pragma once

#include "solve/ida/descent.hpp"

namespace taquin {

/// How to make one iteration.
///
/// A meeting (after Sadhukhan's BAE*, 2013) walks from both ends. With h the estimate to a side's target and
/// h' the one back to its root, b = 2g + h - h' never falls along a path, and on a solution the two sides' b
/// add up to twice its length. One side walks up to its rim of b, and stores its boards in a filter. The
/// other has the rest of twice the bound as its rim, and past that keeps only to boards that the filter may
/// hold. So a false hit costs a node, and never the answer.
struct Plan {
  std::shared_ptr<const PruningAutomaton> automaton;
  Walk walk;
  std::optional<Walk> stored;  ///< the other side of a meeting
  std::uint64_t filter_bytes = 0;
  bool is_guess = false;  ///< its size is no forecast, and it has no cost

  [[nodiscard]] int bound() const { return walk.bounds.length; }
  [[nodiscard]] TreeSize size() const { return stored ? walk.size + stored->size : walk.size; }
};

/// What a meeting may use, and what the user has fixed of it.
struct MeetingTerms {
  std::uint64_t memory;
  int ranks;  ///< each of which fills a whole filter
  std::optional<int> split;
  std::optional<std::uint64_t> filter_bytes;
};

/// The meeting of two walks whose trees look behind, in which `walk` goes `split` detours past the middle.
[[nodiscard]] Plan meeting_of(Walk walk, Walk stored, int split, const MeetingTerms& terms);

/// The one whose split is forecast to cost least, within the memory. Throws Stopped.
[[nodiscard]] Plan cheapest_meeting(const Walk& walk, const Walk& stored, const MeetingTerms& terms,
                                    const TreeSampling& sampling, const Limits& limits);

/// The cost of a plan, with what ranks repeat, for choosing among plans.
[[nodiscard]] double cost_of(const Plan& plan, int ranks);

}  // namespace taquin
