#include "solve/attempt.hpp"
#include "solve/beam/beam.hpp"
#include "solve/ida/subtrees.hpp"
#include "solve/option_checks.hpp"
#include "solve/proof/iterative_deepening.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

/// Measured on the first nodes of the walk, with one thread.
double seconds_per_node(Search& search, const Walk& walk) {
  constexpr double kEnoughSeconds = 0.05;
  for (std::uint64_t nodes = kOwnCheckInterval;; nodes *= 4) {
    Iteration iteration(search, walk.tree->costs(), {walk.bounds.length, Iteration::Wanted::none});
    iteration.end_after(nodes);
    Walked walked;
    const Stopwatch stopwatch;
    walk_subtrees(walk, std::vector<Moves>(1), {}, iteration, walked);
    if (!walked.finished.empty() || stopwatch.seconds() >= kEnoughSeconds)
      return stopwatch.seconds() / static_cast<double>(iteration.counts().expanded + 1);
  }
}

/// What only refines a forecast gets at most half of the time that is left.
void refine(Search& search, const std::function<void()>& part) {
  if (!search.limits().deadline) return part();
  search.run_within(search.limits().seconds_left() / 2, part);
}

/// Beams as a search would send them, for about two seconds at most.
int quick_bound(Search& search, Planner& planner) {
  constexpr double kMostCost = 1.5 * kSecond;
  WideningBeams beams(search, planner);
  bool had_time = false;
  refine(search, [&] {
    while (!search.is_proved() && beams.next().cost <= kMostCost && !beams.are_exhausted() &&
           !beams.have_done_enough())
      beams.run_next();
    // Those beams follow the estimate, which towards a set may be level for many moves.
    if (!search.is_proved() && !search.wanted().is_plain()) {
      offer_first_solution(search);
      search.run_within(kMostCost / kSecond, [&] { improve_by_beam(search); });
    }
    had_time = !search.limits().stopped();
  });
  if (const std::optional<int> best = search.best_length()) return *best - search.cost_step();
  if (!had_time) throw Stopped(Stop::timeout);
  throw LimitError("a quick beam finds no solution, so the forecast must be given a bound");
}

/// Beams go by length. For other costs, searches with falling weights get the two seconds. If they find
/// nothing, or the forecast itself has a weight, the bound is that of the iteration which they reached.
int quick_bound_by_weights(Search& search) {
  const MoveCosts& costs = search.costs();
  const std::vector<double> weights =
      costs.has_weight() ? std::vector{search.options().weight} : std::vector{2.0, 1.5, 1.2, 1.1};
  int reached = 0;
  refine(search, [&] {
    for (const double weight : weights) {
      IterativeDeepening ida(search, weight);
      search.run_within(2.0 / static_cast<double>(weights.size()), [&] { ida.run(); });
      reached = ida.last_bound();
    }
  });
  const int parts = costs.priority(1, 0);
  if (costs.has_weight()) return (reached + parts - 1) / parts;
  return search.best_cost() ? static_cast<int>(search.best_cost().value_or(0)) - search.cost_step()
                            : search.lower_bound();
}

void record(Forecast& forecast, const Search& search, const Planner& planner, const Plan& plan) {
  forecast.algorithm = planner.algorithm(plan.stored.has_value());
  forecast.heuristic = search.heuristics().label();
  forecast.direction = plan.walk.direction;
  forecast.expanded = plan.size().expanded;
  forecast.seconds = plan.size().cost / kSecond / thread_count();
}

/// At the speed of the main forecast, so that the two compare.
void record_if_shorter(Forecast& forecast, const Plan& plan) {
  forecast.expanded_if_shorter = plan.size().expanded;
  forecast.seconds_if_shorter = plan.size().expanded * forecast.seconds / std::max(forecast.expanded, 1.0);
}

void fill_in(Forecast& forecast, Search& search, const ForecastOptions& options) {
  const MoveCosts& costs = search.costs();
  Planner planner(search, costs);
  planner.expect(HeuristicSelector::kEndless);
  const int asked = options.bound     ? *options.bound
                    : costs.is_unit() ? quick_bound(search, planner)
                                      : quick_bound_by_weights(search);
  const int odd = costs.has_weight() ? 0 : (asked ^ search.lower_bound()) & (search.cost_step() - 1);
  const int bound = costs.priority(asked - odd, 0);
  const int shorter = bound - costs.priority(2, 0);
  record(forecast, search, planner, planner.pilot(bound));  // in case the time runs out
  forecast.bound = asked;
  if (!options.bound && !costs.has_weight()) forecast.assumed_length = search.best_cost();
  const bool may_be_shorter = forecast.assumed_length >= search.lower_bound() + 2;
  if (may_be_shorter) record_if_shorter(forecast, planner.pilot(shorter));
  refine(search, [&] {
    while (planner.invest(bound, /*most_cost=*/0)) continue;
  });
  const Plan& plan = planner.plan(bound);
  const bool has_root = bound >= costs.priority(0, plan.walk.tree->estimate());
  record(forecast, search, planner, plan);
  if (has_root) forecast.seconds = forecast.expanded * seconds_per_node(search, plan.walk) / thread_count();
  if (may_be_shorter) record_if_shorter(forecast, planner.plan(shorter));
  if (!options.check) return;
  const Stopwatch stopwatch;
  forecast.real_expanded = has_root ? Prover(search, planner, false).run(plan, Iteration::Wanted::none) : 0;
  forecast.real_seconds = stopwatch.seconds();
}

}  // namespace

Forecast Solver::forecast(const Board& board, const Goal& goal, const ForecastOptions& options,
                          const Limits& limits) const {
  require_planned_proof(*state_, "has no forecast");
  Search search(*state_, board, goal, limits);
  Forecast forecast;
  forecast.status = run_on_board(search, forecast.reason, [&] { fill_in(forecast, search, options); });
  return forecast;
}

}  // namespace taquin
