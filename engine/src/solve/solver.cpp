#include "taquin/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "board/disorder.hpp"
#include "solve/algorithms.hpp"
#include "solve/workshop.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

void require_solves(const Moves& moves, Board board, const Board& goal) {
  if (!std::ranges::all_of(moves, [&](Move move) { return board.try_move(move); }) || board != goal) {
    throw std::logic_error("a solver's moves do not reach the goal");
  }
}

Status status_of(Stop stop) {
  if (stop == Stop::interrupted) return Status::interrupted;
  return stop == Stop::memory ? Status::memory : Status::timeout;
}

Status run_algorithm(Job& job) {
  if (!is_solvable(job.start, job.goal, job.limits)) return Status::unsolvable;
  const Algorithm& algorithm = job.workshop.algorithm;
  const Shape& shape = job.start.shape();
  job.prove_at_least(static_cast<int>(
      std::min<std::int64_t>(manhattan_distance(job.start, job.goal, job.limits), INT32_MAX - 1)));
  const bool needs_tables =
      algorithm.uses_heuristic && job.workshop.heuristic.family == HeuristicFamily::tables;
  if (const int most = needs_tables ? kMaxTableCells : algorithm.max_cells; shape.cells() > most) {
    job.solution.reason =
        fmt::format("{} takes at most {} cells, and {} has {}", needs_tables ? "pdb" : algorithm.name, most,
                    shape.name(), shape.cells());
    return Status::too_large;
  }
  job.solution.status = Status::solved;
  run_on_threads(job.limits, [&] { algorithm.run(job); });
  return job.solution.status;
}

Status run_to_any_end(Job& job) {
  try {
    return run_algorithm(job);
  } catch (const Stopped& stopped) {
    return status_of(stopped.reason());
  } catch (const MemoryError& error) {
    job.solution.reason = error.what();
    return Status::memory;
  } catch (const LimitError& error) {
    job.solution.reason = error.what();
    return Status::too_large;
  } catch (const std::bad_alloc&) {
    job.solution.reason = "there is no more memory to be had";
    return Status::memory;
  }
}

Solution attempt(Workshop& workshop, const Board& board, const Board& goal, const Limits& limits) {
  const Stopwatch stopwatch;
  Job job(workshop, board, goal, limits);
  Solution& solution = job.solution;
  solution.algorithm = workshop.algorithm.name;
  if (workshop.algorithm.uses_heuristic) solution.heuristic = workshop.options.heuristic;
  solution.status = run_to_any_end(job);
  solution.seconds = std::max(stopwatch.seconds() - solution.table_seconds, 0.0);
  if (solution.heuristic == "auto") solution.heuristic.clear();  // none was needed
  if (solution.status == Status::solved || !solution.moves.empty())
    require_solves(solution.moves, board, goal);
  for (const Moves& moves : solution.all) require_solves(moves, board, goal);
  if (solution.status == Status::solved) {
    if (solution.optimal) solution.lower_bound = static_cast<int>(solution.moves.size());
    solution.optimal = std::ssize(solution.moves) == solution.lower_bound;
  }
  return std::move(solution);
}

}  // namespace

Solver::Solver(SolveOptions options) : workshop_(std::make_shared<Workshop>(std::move(options))) {
  const Algorithm& algorithm = workshop_->algorithm;
  if (workshop_->options.all && !algorithm.lists_all)
    throw InputError(fmt::format("{} cannot list all solutions: use ida", algorithm.name));
  if (workshop_->options.optimal && !algorithm.is_optimal)
    throw InputError(fmt::format("{} cannot prove a solution optimal", algorithm.name));
}

Solution Solver::solve(const Board& board, const Board& goal, const Limits& limits) const {
  Workshop& workshop = *workshop_;
  std::shared_lock beside_others(workshop.memory_turn);
  const std::uint64_t number = ++workshop.searches_begun;
  const bool joined_others = workshop.searches_ended + 1 < number;
  Solution solution = attempt(workshop, board, goal, limits);
  const bool was_alone = !joined_others && workshop.searches_begun == number;
  ++workshop.searches_ended;
  beside_others.unlock();
  if (solution.status != Status::memory || was_alone) return solution;
  const std::unique_lock alone(workshop.memory_turn);
  if (limits.stopped()) return solution;
  return attempt(workshop, board, goal, limits);
}

std::shared_ptr<const Heuristic> Solver::heuristic(const Board& goal, const Limits& limits) const {
  require_searchable(goal.shape());
  std::shared_ptr<const Heuristic> made;
  run_on_threads(limits,
                 [&] { made = Job(*workshop_, goal, goal, limits).estimator(std::uint64_t{1} << 40); });
  return made;
}

}  // namespace taquin
