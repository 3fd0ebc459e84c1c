#pragma once

#include "solve/solver_state.hpp"

namespace taquin {

/// Runs the solver's algorithm on one board, and says what its result is worth.
[[nodiscard]] Solution attempt(SolverState& solver, const Board& start, const Board& goal,
                               const Limits& limits);

}  // namespace taquin
