#pragma once

#include <optional>

#include "solve/tree/search_tree.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// What is left of an iteration. If there is a solution within the bound, then the first of the shortest,
/// taken in this direction, begins with one of the subtrees. That holds whatever heuristic or automaton goes
/// on with it.
struct OpenIteration {
  int bound = 0;
  Direction direction = Direction::forward;
  std::vector<Moves> subtrees;
  std::uint64_t subtrees_at_first = 0;
  int least_cut = kNever;  ///< the least priority that the other subtrees had out of bounds
};

/// How far the iterations of a search have come.
struct ProofState {
  int least = 0;  ///< some node of each solution has at least this priority
  int leap = 0;   ///< how far past that the next bound lies
  std::optional<OpenIteration> open;
};

}  // namespace taquin
