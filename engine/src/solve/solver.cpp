#include "taquin/solver.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "board/graphs/paths.hpp"
#include "solve/attempt.hpp"
#include "solve/option_checks.hpp"
#include "solve/proof/prover.hpp"
#include "support/parallel/stream.hpp"

namespace taquin {
namespace {

/// Roughly the most that a board and its solution take, while they are made, kept and written.
double bytes_in_flight(const Shape& shape) {
  const double sides = shape.is_line() ? 1 : sum_of_sides(shape);
  return shape.cells() * (64 + 5 * sides);
}

/// Fewer than usual if their solutions would fill the memory.
std::size_t boards_at_once(const Shape& shape, const Limits& limits) {
  const auto most = static_cast<double>(kOpenPerThread * thread_count());
  if (shape.cells() <= kMaxSearchCells) return static_cast<std::size_t>(most);
  const double fitting = static_cast<double>(available_memory(limits)) / 3 / bytes_in_flight(shape);
  return static_cast<std::size_t>(std::clamp(fitting, 1.0, most));
}

}  // namespace

Solver::Solver(SolveOptions options) : Solver(std::move(options), {}) {}

Solver::Solver(SolveOptions options, std::map<std::string, std::string> default_partitions)
    : state_(std::make_shared<SolverState>(std::move(options), std::move(default_partitions))) {
  require_sound(*state_);
}

Solution Solver::solve(const Board& board, const Goal& goal, const Limits& limits,
                       Communicator& communicator) const {
  if (communicator.size() == 1) return solve(board, goal, limits);
  if (!communicator.leads()) {
    Search search(*state_, board, goal, limits, communicator);
    search.aim();
    run_on_threads(limits, [&] { Prover::help(search); });
    return {};
  }
  try {
    Solution solution = attempt(*state_, board, goal, limits, communicator);
    Prover::dismiss(communicator);
    return solution;
  } catch (const Error&) {
    Prover::dismiss(communicator);
    throw;
  }
}

Solution Solver::shorten(const Board& board, const Moves& moves, const Limits& limits) const {
  if (!algorithm().shortens)
    throw InputError(
        fmt::format("{} does not shorten moves: {}", algorithm().name,
                    state_->options.custom_algorithm ? "set its member `shortens`" : "use auto"));
  if (!has_unit_costs(state_->options))
    throw InputError("moves are shortened in the metric single, with no weight");
  Board end = board;
  end.apply(moves);
  return attempt(*state_, board, end, limits, Communicator::alone(), {.solution = &moves, .shortens = true});
}

void Solver::remove_checkpoint(const Board& board, const Goal& goal) const {
  if (!state_->options.checkpoint) return;
  const std::filesystem::path folder = checkpoint_folder(state_->options, board, goal);
  taquin::remove_checkpoint(folder);
  std::error_code ignored;  // any other file keeps its folder
  std::filesystem::remove(folder / Checkpoint::kLockName, ignored);
  std::filesystem::remove(folder, ignored);
}

Solution Solver::solve(const Board& board, const Goal& goal, const Limits& limits) const {
  SolverState& state = *state_;
  std::shared_lock beside_others(state.memory_turn);
  const std::uint64_t number = ++state.searches_begun;
  const bool joined_others = state.searches_ended + 1 < number;
  Solution solution = attempt(state, board, goal, limits);
  const bool was_alone = !joined_others && state.searches_begun == number;
  ++state.searches_ended;
  beside_others.unlock();
  if (solution.status != Status::memory || was_alone) return solution;
  const std::unique_lock alone(state.memory_turn);
  if (limits.stopped()) return solution;
  return attempt(state, board, goal, limits);
}

void Solver::solve_many(const std::function<std::optional<Instance>()>& next,
                        const std::function<void(const Instance&, const Solution&)>& on_solution,
                        const Limits& limits, std::optional<double> seconds_each) const {
  const auto solve_one = [&](const Instance& instance, const Limits& own) {
    return solve(instance.board, *instance.goal, own);
  };
  run_on_threads(limits, [&] {
    // A board that is larger than those of this round waits for the next, which has fewer open at once.
    for (std::optional<Instance> waiting = next(); waiting;) {
      const Shape shape = waiting->board.shape();
      const auto next_of_round = [&]() -> std::optional<Instance> {
        if (!waiting) waiting = next();
        if (!waiting || bytes_in_flight(waiting->board.shape()) > bytes_in_flight(shape)) return std::nullopt;
        waiting->require_goal();
        return std::exchange(waiting, std::nullopt);
      };
      stream<Instance>(next_of_round, solve_one, on_solution, limits,
                       {.seconds_each = seconds_each, .most_open = boards_at_once(shape, limits)});
    }
  });
}

std::vector<Solution> Solver::solve_many(std::span<const Board> boards, const Goal& goal,
                                         const Limits& limits, std::optional<double> seconds_each) const {
  const auto named_goal = std::make_shared<const Goal>(goal);
  std::vector<Solution> solutions;
  solutions.reserve(boards.size());
  std::size_t given = 0;
  const auto next = [&]() -> std::optional<Instance> {
    if (given == boards.size()) return std::nullopt;
    const Board& board = boards[given++];
    return Instance{std::to_string(given), board, named_goal};
  };
  solve_many(
      next, [&](const Instance&, const Solution& solution) { solutions.push_back(solution); }, limits,
      seconds_each);
  return solutions;
}

std::shared_ptr<const IncrementalHeuristic> Solver::incremental_heuristic(const Goal& goal,
                                                                          const Limits& limits) const {
  std::shared_ptr<const IncrementalHeuristic> made;
  run_on_threads(limits, [&] {
    const auto caches = state_->caches_for(goal.shape());
    require_metric_suits(state_->options.metric, goal.shape());
    require_heuristic_suits_metric(*state_);
    made = HeuristicSelector(caches->heuristics, goal).forward(HeuristicSelector::kEndless, limits);
  });
  return made;
}

std::string Solver::heuristic_name(const Shape& shape) const {
  const HeuristicCache& heuristics = state_->caches->heuristics;
  return heuristics.label(heuristics.ladder(shape).back(), shape);
}

void Solver::require_heuristic_fits(const Goal& goal) const {
  const HeuristicName& name = state_->caches->heuristics.chosen();
  if (name.has_plan() && !name.partition.empty() && goal.shape().cells() <= kMaxTableCells &&
      goal.shape().is_bipartite())
    static_cast<void>(name.plan(goal.board));
}

const Algorithm& Solver::algorithm() const { return state_->algorithm; }

}  // namespace taquin
