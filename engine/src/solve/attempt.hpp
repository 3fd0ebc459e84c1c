#pragma once

#include "solve/search.hpp"

namespace taquin {

/// What is known of a board beforehand.
struct Hints {
  const Moves* solution = nullptr;
  int least_cost = 0;
  bool shortens = false;  ///< in place of running the algorithm
};

/// One try at one board, which any limit may cut short. Only rank 0 makes it.
[[nodiscard]] Solution attempt(SolverState& solver, const Board& start, const Goal& goal,
                               const Limits& limits, Communicator& communicator = Communicator::alone(),
                               const Hints& hints = {});

/// Runs `work` on the search's threads if the board can be solved and is within the solver's reach. Returns
/// how that ended, and gives any cause in `reason`.
[[nodiscard]] Status run_on_board(Search& search, std::string& reason, const std::function<void()>& work);

}  // namespace taquin
