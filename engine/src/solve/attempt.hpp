#pragma once

#include "solve/solver_state.hpp"

namespace taquin {

/// One try at one board, which any limit may cut short. Only rank 0 makes it. With `given` moves,
/// it shortens those.
[[nodiscard]] Solution attempt(SolverState& solver, const Board& start, const Board& goal,
                               const Limits& limits, Communicator& communicator = Communicator::alone(),
                               const Moves* given = nullptr);

/// Runs `work` on the search's threads if the board can be solved and is within the solver's reach. Returns
/// how that ended, and gives any cause in `reason`.
[[nodiscard]] Status run_on_board(SearchContext& search, std::string& reason,
                                  const std::function<void()>& work);

}  // namespace taquin
