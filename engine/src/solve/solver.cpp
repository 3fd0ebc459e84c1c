#include "taquin/solver.hpp"

#include <fmt/format.h>

#include <mutex>

#include "solve/attempt.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {

Solver::Solver(SolveOptions options) : state_(std::make_shared<SolverState>(std::move(options))) {
  const Algorithm& chosen = state_->algorithm;
  if (chosen.name.empty() || !chosen.run) throw InputError("an algorithm needs a name and a function to run");
  if (state_->options.all && !chosen.lists_all)
    throw InputError(fmt::format("{} cannot list all solutions: use ida", chosen.name));
  if (state_->options.optimal && !chosen.is_optimal)
    throw InputError(fmt::format("{} cannot prove a solution optimal", chosen.name));
}

Solution Solver::solve(const Board& board, const Board& goal, const Limits& limits) const {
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
  std::exception_ptr failure;
  const auto next_task = [&]() -> OrderedTask {
    std::shared_ptr<const Instance> instance;
    try {
      if (auto given = next()) instance = std::make_shared<Instance>(*std::move(given));
    } catch (const Error&) {
      failure = std::current_exception();
    }
    if (!instance) return nullptr;
    return [&, instance](const Limits& shared) {
      Solution solution =
          solve(instance->board, instance->goal->board, seconds_each ? shared.within(*seconds_each) : shared);
      return [&on_solution, instance, solution = std::move(solution)] { on_solution(*instance, solution); };
    };
  };
  run_on_threads(limits, [&] { run_side_by_side(limits, next_task); });
  if (failure) std::rethrow_exception(failure);
}

std::vector<Solution> Solver::solve_many(std::span<const Board> boards, const Board& goal,
                                         const Limits& limits, std::optional<double> seconds_each) const {
  const auto named_goal = std::make_shared<const NamedGoal>(NamedGoal{goal});
  std::vector<Solution> solutions;
  solutions.reserve(boards.size());
  auto board = boards.begin();
  solve_many(
      [&] {
        return board == boards.end() ? std::nullopt : std::optional(Instance{"", *board++, named_goal});
      },
      [&](const Instance&, const Solution& solution) { solutions.push_back(solution); }, limits,
      seconds_each);
  return solutions;
}

std::shared_ptr<const Heuristic> Solver::heuristic(const Board& goal, const Limits& limits) const {
  return incremental_heuristic(goal, limits);
}

std::shared_ptr<const IncrementalHeuristic> Solver::incremental_heuristic(const Board& goal,
                                                                          const Limits& limits) const {
  std::shared_ptr<const IncrementalHeuristic> made;
  run_on_threads(limits, [&] {
    made = HeuristicSelector(state_->heuristics, goal).forward(HeuristicSelector::kEndless, limits);
  });
  return made;
}

std::string Solver::heuristic_name(const Shape& shape) const {
  return state_->heuristics.label(state_->heuristics.ladder(shape).back(), shape);
}

void Solver::require_heuristic_fits(const Board& goal) const {
  const HeuristicName& name = state_->heuristics.chosen();
  if (!name.partition.empty() && goal.shape().cells() <= kMaxTableCells) static_cast<void>(name.plan(goal));
}

const Algorithm& Solver::algorithm() const { return state_->algorithm; }

}  // namespace taquin
