#include "solve/proof/iterative_deepening.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "solve/algorithms.hpp"
#include "solve/cost/cost_deepening.hpp"
#include "solve/search_resources.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/report.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

/// An iteration is about this many times the one before.
constexpr double kGrowth = 6;
/// From this size on an iteration is worth a forecast.
constexpr double kLargeIteration = 3e5;

}  // namespace

void label_with(SearchContext& search, const Plan& plan) {
  SearchResources::Labels& labels = search.resources().labels();
  labels.algorithm = plan.stored ? "meet" : "ida";
  labels.direction = plan.walk.direction;
  labels.pruning = search.options().pruning;
}

void IterativeDeepening::run() {
  search_.resources().labels().pruning = search_.options().pruning;
  if (!std::exchange(has_begun_, true)) {
    is_next_unknown_ = prover_.resume();
    if (search_.generated() == 0) search_.count(0, 1);  // the root counts once, as in Korf (1985)
  }
  try {
    while (!search_.is_proved()) step();
  } catch (const LimitError&) {
    prover_.checkpoint().save(prover_.open());
    throw;
  }
  prover_.checkpoint().save_unless_quick(std::nullopt);
}

void IterativeDeepening::step() {
  if (const auto& open = prover_.open()) {
    iterate(planner_.plan_for(open->bound, open->direction));
  } else if (is_next_unknown_) {
    forecast_next();
  } else if (next_nodes_ < std::max(kLargeIteration, scouts_.spent().expanded / 4) || search_.options().all ||
             !planner_.has_tables()) {
    deepen();
  } else {
    find_or_prove();
  }
}

/// No earlier iteration says how large the one at a resumed lower bound is.
void IterativeDeepening::forecast_next() {
  planner_.expect(0);
  while (planner_.invest(search_.lower_bound())) continue;
  next_nodes_ = planner_.plan(search_.lower_bound()).size().expanded;
  is_next_unknown_ = false;
}

void IterativeDeepening::deepen() {
  // A stronger heuristic shrinks the tree about a hundredfold.
  if (planner_.expect(static_cast<std::uint64_t>(next_nodes_))) next_nodes_ /= 100;
  const int bound = search_.lower_bound();
  if (planner_.has_tables() && scouts_.spent().expanded == 0 && method_ != ProofMethod::meet &&
      !search_.options().all)
    scouts_.run_one(bound, next_nodes_ / kGrowth / 2);
  if (search_.is_proved()) return;
  iterate(next_nodes_ < kLargeIteration ? planner_.guess(bound, next_nodes_) : planner_.plan(bound));
}

void IterativeDeepening::find_or_prove() {
  const int proof_bound = scouts_.bound();
  const bool trusts_scouts = scouts_.have_done_enough();
  if (!trusts_scouts && !scouts_.are_exhausted() && scouts_.next().cost <= cost_of_time_left() / 2) {
    // After a second of scouts the best solution is near enough to the shortest to say what the proof repays.
    if (scouts_.has_solution() && scouts_.spent().cost >= kSecond && planner_.invest(proof_bound)) return;
    planner_.expect(static_cast<std::uint64_t>(scouts_.next().expanded));
    scouts_.run_next();
    prover_.checkpoint().save_if_due(std::nullopt);
    return;
  }
  // Scouts that were cut short may be far off, and then rising bounds are safer.
  const int bound = highest_bound_in_time(trusts_scouts ? proof_bound : search_.lower_bound());
  if (!planner_.invest(bound)) iterate(planner_.plan(bound));
}

/// An iteration that is cut short proves nothing. So unless there is time to spare, a far smaller one comes
/// first.
int IterativeDeepening::highest_bound_in_time(int bound) {
  const double left = cost_of_time_left();
  double cost = planner_.plan(bound).size().cost;
  if (cost <= left / 3) return bound;
  for (; bound > search_.lower_bound() && cost > left / 10; bound -= 2) cost /= kGrowth;
  return bound;
}

double IterativeDeepening::cost_of_time_left() const {
  if (!search_.limits().deadline) return HUGE_VAL;
  return search_.resources().seconds_left() * kSecond * thread_count() *
         search_.resources().communicator().size();
}

void IterativeDeepening::iterate(const Plan& plan) {
  label_with(search_, plan);
  const SolveOptions& options = search_.options();
  if (method_ == ProofMethod::any && options.on_notice && needs_proof(options) &&
      plan.size().cost >= kSecond) {
    const std::optional<int> best = search_.best_length();
    const SearchResources::Labels& labels = search_.resources().labels();
    options.on_notice(fmt::format(
        "{}trying {} by {} {} with {}: about {:.2g} expansions",
        best ? fmt::format("found {}; ", count_of(*best, "move")) : "", plan.bound(), labels.algorithm,
        name_of(plan.walk.direction, kDirectionNames), printable(labels.heuristic), plan.size().expanded));
  }
  const std::uint64_t expanded =
      prover_.run(plan, options.all ? Iteration::Wanted::all : Iteration::Wanted::first);
  if (search_.lower_bound() > plan.bound())
    next_nodes_ =
        kGrowth * std::max(static_cast<double>(expanded), plan.is_guess ? 0 : plan.size().expanded / 2);
}

void run_ida(SearchContext& search) {
  if (!has_unit_costs(search.options())) return CostDeepening(search, false).run();
  IterativeDeepening(search, ProofMethod::ida).run();
}

void run_meet(SearchContext& search) { IterativeDeepening(search, ProofMethod::meet).run(); }

}  // namespace taquin
