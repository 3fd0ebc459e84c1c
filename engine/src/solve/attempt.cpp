#include "solve/attempt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "solve/algorithms.hpp"
#include "solve/ending.hpp"
#include "solve/option_checks.hpp"
#include "taquin/field.hpp"
#include "taquin/front_end/machine.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

/// Null if the search has all that the options ask for.
const char* what_is_lacking(const Search& search) {
  if (!search.best_length()) return "a solution";
  if (!search.is_proved() && needs_proof(search.options())) return "a proof";
  return search.is_list_cut() ? "the whole list" : nullptr;
}

Status run_algorithm(const SolverState& solver, Search& search, const Hints& hints, std::string& reason) {
  if (hints.solution != nullptr) search.offer(*hints.solution);  // before anything can be stopped
  if (hints.shortens) drop_loops(search, *hints.solution);
  if (hints.least_cost > 0) search.prove_at_least(hints.least_cost);
  const Status status = run_on_board(search, reason, [&] {
    hints.shortens ? run_shortening(search, solver.algorithm) : solver.algorithm.run(search);
    const char* const lack = what_is_lacking(search);
    if (lack == nullptr) return;
    throw_if_stopped(search.limits());
    throw WrongSolution(fmt::format("{} ended without {}", printable(solver.algorithm.name), lack));
  });
  const bool keeps_promise = solver.options.weight == 1 || search.is_within_weight();
  const bool is_enough =
      !solver.options.all && (search.is_proved() || !solver.options.optimal) && keeps_promise;
  return status == Status::timeout && search.best_length() && is_enough ? Status::solved : status;
}

/// An estimate that is above what remains of a path to the heuristic's target, in words. The built-in
/// heuristics are tested instead.
std::string find_overestimate(const SearchHeuristic* heuristic, Board board, const Moves& path) {
  if (heuristic == nullptr || heuristic->is_built_in()) return "";
  for (std::size_t at = 0;; board.try_move(path[at++])) {
    const int estimate = heuristic->estimate({tile_array(board).data(), board.tiles().size()});
    if (std::cmp_greater(estimate, path.size() - at)) {
      return fmt::format("the heuristic overestimates: it gives {} for {}, which takes at most {}", estimate,
                         format_board(board), count_of(path.size() - at, "move"));
    }
    if (at == path.size()) return "";
  }
}

/// How a solution contradicts the search that found it, if it does.
std::string find_contradiction(const Solution& solution, const Search& search) {
  std::string fault =
      find_overestimate(search.heuristics().latest(Direction::forward), search.start(), solution.moves);
  if (fault.empty() && search.heuristics().latest(Direction::backward) != nullptr)
    fault = find_overestimate(search.heuristics().latest(Direction::backward), search.goal(),
                              reversed(solution.moves));
  if (!fault.empty() || solution.cost >= solution.lower_bound) return fault;
  return fmt::format("a solution of {} contradicts the lower bound of {}",
                     count_of(solution.moves.size(), "move"), solution.lower_bound);
}

/// Why the search's lower bound is worth nothing, or nothing if it stands.
std::string find_doubt(const Solution& solution, const Search& search) {
  for (const Direction direction : {Direction::forward, Direction::backward}) {
    const SearchHeuristic* heuristic = search.heuristics().latest(direction);
    if (heuristic != nullptr && !heuristic->is_admissible()) return "the heuristic may overestimate";
  }
  return search.best_length() ? find_contradiction(solution, search) : "";
}

}  // namespace

Status run_on_board(Search& search, std::string& reason, const std::function<void()>& work) {
  try {
    if (!search.aim()) return Status::unsolvable;
    require_supported(search.solver(), search.wanted());
    const std::int64_t least =
        manhattan_cost(search.start(), search.wanted(), search.options().metric, search.limits());
    search.prove_at_least(static_cast<int>(std::min<std::int64_t>(least, INT32_MAX)));
    require_within_reach(search.solver(), search.goal().shape());
    run_on_threads(search.limits(), work);
    return Status::solved;
  } catch (...) {
    Ending ending = ending_of(std::current_exception());
    reason = std::move(ending.reason);
    return ending.status;
  }
}

Solution attempt(SolverState& solver, const Board& start, const Goal& goal, const Limits& limits,
                 Communicator& communicator, const Hints& hints) {
  Search search(solver, start, goal, limits, communicator);
  std::string reason;
  const Status status = run_algorithm(solver, search, hints, reason);
  Solution solution = search.take_solution();
  solution.status = status;
  solution.reason = std::move(reason);

  const std::string doubt = find_doubt(solution, search);
  const bool gave_up = solver.options.weight == 1 && status == Status::solved && !solution.optimal &&
                       !search.limits().stopped();
  if (doubt.empty() && gave_up && !search.notes().early_end.empty())
    solution.reason = "not proved optimal: " + search.notes().early_end;
  if (doubt.empty()) return solution;
  solution.optimal = false;
  solution.lower_bound = 0;
  solution.all.clear();
  if (needs_proof(solver.options) && solution.status == Status::solved) solution.status = Status::unsupported;
  const SearchHeuristic* const used = search.heuristics().latest(Direction::forward);
  const bool is_expected = used != nullptr && !used->is_admissible();
  if (solution.reason.empty() && !is_expected) solution.reason = doubt + ", so nothing is proved";
  return solution;
}

}  // namespace taquin
