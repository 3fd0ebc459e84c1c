#pragma once

#include "solve/solver_state.hpp"

// Which options go together. What no board could mend is bad input, and the rest is a board's status.
namespace taquin {

/// Throws InputError.
void require_sound(const SolverState& solver);
/// These two throw UnsupportedError.
void require_heuristic_suits_metric(const SolverState& solver);
void require_supported(const SolverState& solver, const Goal& goal);
/// Throws LimitError.
void require_within_reach(const SolverState& solver, const Shape& shape);

}  // namespace taquin
