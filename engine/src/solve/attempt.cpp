#include "solve/attempt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/rule/disorder.hpp"
#include "solve/algorithms.hpp"
#include "solve/incumbent.hpp"
#include "solve/search_resources.hpp"
#include "taquin/machine.hpp"
#include "taquin/notation.hpp"
#include "taquin/report.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

void require_supported(const SolverState& solver, const Shape& shape) {
  const SolveOptions& options = solver.options;
  const std::string name = printable(solver.algorithm.name);
  if (options.weight > 1 && !solver.algorithm.takes_weight)
    throw UnsupportedError(fmt::format("{} takes no weight: use auto, astar or ida", name));
  if (options.weight > 1 && needs_proof(options))
    throw UnsupportedError("a weighted search proves no solution optimal");
  if (options.metric == Metric::single) return;
  const std::string_view metric = name_of(options.metric, kMetricNames);
  if (std::ranges::count(solver.algorithm.metrics, options.metric) == 0)
    throw UnsupportedError(fmt::format("{} does not minimise the metric {}: use auto or ida", name, metric));
  if (options.all) throw UnsupportedError("only the metric single has its solutions listed");
  require_metric_suits(options.metric, shape);
  if (solver.algorithm.uses_heuristic) solver.caches->heuristics.require_admissible();
}

void require_within_reach(const SolverState& solver, const Shape& shape) {
  const Algorithm& algorithm = solver.algorithm;
  const bool needs_tables =
      algorithm.uses_heuristic && solver.caches->heuristics.chosen().family == HeuristicFamily::tables;
  const int most = needs_tables ? std::min(kMaxTableCells, algorithm.max_cells) : algorithm.max_cells;
  if (shape.cells() <= most) return;
  throw LimitError(fmt::format("{} takes at most {} cells, and {} has {}",
                               needs_tables ? "pdb" : algorithm.name, most, shape.name(), shape.cells()));
}

Status run_algorithm(const SolverState& solver, SearchContext& search, const Hints& hints,
                     std::string& reason) {
  if (hints.solution != nullptr) search.offer(*hints.solution);  // before anything can be stopped
  if (hints.least_cost > 0) search.prove_at_least(hints.least_cost);
  const Status status = run_on_board(search, reason, [&] {
    hints.shortens ? run_shortening(search, *hints.solution) : solver.algorithm.run(search);
    if (search.best_length() && (search.is_proved() || !needs_proof(solver.options))) return;
    throw_if_stopped(search.limits());
    throw WrongSolution(fmt::format("{} ended without a {}", printable(solver.algorithm.name),
                                    search.best_length() ? "proof" : "solution"));
  });
  const bool keeps_promise = solver.options.weight == 1 || is_within_weight(search);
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
std::string find_contradiction(const Solution& solution, const SearchResources& resources) {
  std::string fault =
      find_overestimate(resources.latest(Direction::forward), resources.start(), solution.moves);
  if (fault.empty() && resources.latest(Direction::backward) != nullptr)
    fault =
        find_overestimate(resources.latest(Direction::backward), resources.goal(), reversed(solution.moves));
  if (!fault.empty() || solution.cost >= solution.lower_bound) return fault;
  return fmt::format("a solution of {} contradicts the lower bound of {}",
                     count_of(solution.moves.size(), "move"), solution.lower_bound);
}

/// Why the search's lower bound is worth nothing, or nothing if it stands.
std::string find_doubt(const Solution& solution, bool has_moves, const SearchResources& resources) {
  for (const Direction direction : {Direction::forward, Direction::backward}) {
    const SearchHeuristic* heuristic = resources.latest(direction);
    if (heuristic != nullptr && !heuristic->is_admissible()) return "the heuristic may overestimate";
  }
  return has_moves ? find_contradiction(solution, resources) : "";
}

}  // namespace

bool is_within_weight(const SearchContext& search) {
  const std::optional<std::int64_t> cost = search.best_cost();
  return cost && static_cast<double>(*cost) <= search.options().weight * search.lower_bound();
}

Ending ending_of(const std::exception_ptr& failure) {
  try {
    std::rethrow_exception(failure);
  } catch (const Stopped& stopped) {
    if (stopped.reason() == Stop::memory) return {Status::memory, stopped.what()};
    return {stopped.reason() == Stop::interrupted ? Status::interrupted : Status::timeout, ""};
  } catch (const MemoryError& error) {
    return {Status::memory, error.what()};
  } catch (const LimitError& error) {
    return {Status::too_large, error.what()};
  } catch (const UnsupportedError& error) {
    return {Status::unsupported, error.what()};
  } catch (const WrongSolution& error) {
    return {Status::unsolved, error.what()};
  } catch (const std::bad_alloc&) {
    return {Status::memory, "there is no more memory to be had"};
  }
}

Status run_on_board(SearchContext& search, std::string& reason, const std::function<void()>& work) {
  try {
    if (!is_solvable(search.start(), search.goal(), search.limits())) return Status::unsolvable;
    require_supported(search.resources().solver(), search.goal().shape());
    const std::int64_t least =
        manhattan_cost(search.start(), search.goal(), search.options().metric, search.limits());
    search.prove_at_least(static_cast<int>(std::min<std::int64_t>(least, INT32_MAX)));
    require_within_reach(search.resources().solver(), search.goal().shape());
    run_on_threads(search.limits(), work);
    return Status::solved;
  } catch (...) {
    Ending ending = ending_of(std::current_exception());
    reason = std::move(ending.reason);
    return ending.status;
  }
}

Solution attempt(SolverState& solver, const Board& start, const Board& goal, const Limits& limits,
                 Communicator& communicator, const Hints& hints) {
  const Stopwatch stopwatch;
  SearchResources resources(solver, start, goal, limits, communicator);
  Incumbent incumbent(start, goal, solver.options.metric);
  SearchContext search(resources, incumbent);

  Solution solution{.weight = solver.options.weight};
  solution.status = run_algorithm(solver, search, hints, solution.reason);
  solution.table_seconds = resources.table_seconds();
  solution.seconds = std::max(stopwatch.seconds() - solution.table_seconds, 0.0);
  incumbent.move_into(solution);
  solution.optimal = incumbent.is_proved();
  if (!solution.optimal) solution.all.clear();
  if (solution.optimal && solver.options.all && solution.all.empty()) solution.all = {solution.moves};

  SearchResources::Labels& labels = resources.labels();
  solution.algorithm = std::move(labels.algorithm);
  solution.heuristic = std::move(labels.heuristic);
  solution.pruning = labels.pruning;
  solution.direction = labels.direction;
  solution.first_estimate = labels.first_estimate;
  const SearchHeuristic* used = resources.latest(Direction::forward);
  if (used != nullptr) solution.table_bytes = used->table_bytes();
  if (used != nullptr && used->as_tables() != nullptr) {
    for (const Table* table : used->as_tables()->tables()) {
      solution.table_checksums.push_back(table->checksum);
      solution.table_bytes = solution.table_bytes.value_or(0) + table->bytes.size();
    }
  }

  const std::string doubt = find_doubt(solution, incumbent.best_length().has_value(), resources);
  const bool gave_up = solver.options.weight == 1 && solution.status == Status::solved && !solution.optimal &&
                       resources.stop() == Stop::none;
  if (doubt.empty() && gave_up && !labels.early_end.empty())
    solution.reason = "not proved optimal: " + labels.early_end;
  if (doubt.empty()) return solution;
  solution.optimal = false;
  solution.lower_bound = 0;
  solution.all.clear();
  if (needs_proof(solver.options) && solution.status == Status::solved) solution.status = Status::unsupported;
  const bool is_expected = used != nullptr && !used->is_admissible();
  if (solution.reason.empty() && !is_expected) solution.reason = doubt + ", so nothing is proved";
  return solution;
}

}  // namespace taquin
