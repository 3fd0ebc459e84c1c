#pragma once

#include <string>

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
};

/// A line for each, in the letters of the blank's moves.
[[nodiscard]] std::string lines_of(std::span<const Moves> walks);
[[nodiscard]] std::vector<Moves> walks_in(std::string_view lines);

}  // namespace taquin
