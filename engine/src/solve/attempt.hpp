#pragma once

#include <exception>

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

/// How a failure ends the search of one board.
struct Ending {
  Status status;
  std::string reason;  ///< empty where the status says it all
};

/// Throws on a failure that is more than one board's, such as a full disk.
[[nodiscard]] Ending ending_of(const std::exception_ptr& failure);

/// Runs `work` on the search's threads if the board can be solved and is within the solver's reach. Returns
/// how that ended, and gives any cause in `reason`.
[[nodiscard]] Status run_on_board(Search& search, std::string& reason, const std::function<void()>& work);

/// Whether the search has a solution that is proved to cost at most its weight times the least.
[[nodiscard]] bool is_within_weight(const Search& search);

}  // namespace taquin
