#pragma once

#include "solve/solver_state.hpp"

// Which options go together. What no board could mend is bad input, and the rest is a board's status.
namespace taquin {

/// These two throw InputError. `lack` says what an algorithm without such a proof cannot do.
void require_sound(const SolverState& solver);
void require_planned_proof(const SolverState& solver, std::string_view lack);
/// These two throw UnsupportedError.
void require_heuristic_suits_metric(const SolverState& solver);
void require_supported(const SolverState& solver, const Goal& goal);
/// Throws LimitError.
void require_within_reach(const SolverState& solver, const Shape& shape);

}  // namespace taquin
