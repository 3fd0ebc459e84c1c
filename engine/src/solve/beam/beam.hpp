#pragma once

#include "taquin/algorithm.hpp"

namespace taquin {

/// What results call the learned ranking, in place of a heuristic.
inline constexpr const char* kLearnedLabel = "learned";

/// The constructive one. On a board that a beam takes it is quick, and no deadline cuts it short.
void offer_first_solution(SearchContext& search);

/// Shortens the search's solution by ever wider beams until its deadline. It must have both. Unless
/// `by_heuristic`, they take the learned ranking where that suits. Throws Stopped.
void improve_by_beam(SearchContext& search, bool by_heuristic = false);

}  // namespace taquin
