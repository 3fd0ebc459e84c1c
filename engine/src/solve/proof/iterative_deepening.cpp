#include "solve/proof/iterative_deepening.hpp"

#include <fmt/format.h>

#include <utility>

#include "heuristics/choice/prices.hpp"
#include "taquin/field.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {

IterativeDeepening::IterativeDeepening(Search& search)
    : search_(search),
      planner_(search, search.costs(), [this] { prover_.checkpoint().save_unless_quick(); }),
      prover_(search, planner_, true) {}

IterativeDeepening::IterativeDeepening(Search& search, double weight)
    : search_(search),
      planner_(search, {search.start(), search.options().metric, weight}),
      prover_(search, planner_, false) {}

void IterativeDeepening::run() {
  search_.notes().pruning = planner_.pruning();
  if (!std::exchange(has_begun_, true)) {
    const int before = search_.lower_bound();
    prover_.checkpoint().resume();
    is_next_unknown_ = search_.lower_bound() > before && !planner_.costs().has_weight();
    if (search_.generated() == 0) search_.count(0, 1);  // the root counts once, as in Korf (1985)
  }
  const auto credit_any_find = [&, offered = search_.best_cost()] {
    if (search_.best_cost() != offered) take_credit();
  };
  try {
    while (!is_done()) {
      step();
      prover_.checkpoint().save_if_due();
    }
  } catch (const LimitError&) {
    credit_any_find();
    prover_.checkpoint().save();
    throw;
  }
  credit_any_find();
  prover_.checkpoint().save_unless_quick();
}

void IterativeDeepening::take_credit() { search_.notes().credit(planner_.algorithm(has_met_)); }

bool IterativeDeepening::goes_by_length() const {
  return planner_.costs().is_unit() && planner_.method() != ProofMethod::textbook;
}

bool IterativeDeepening::is_done() {
  if (search_.options().all) return search_.is_list_whole();
  return prover_.highest_bound() < prover_.state().least || search_.is_proved();
}

void IterativeDeepening::step() {
  if (const auto& open = prover_.state().open) {
    iterate(planner_.plan_for(open->bound, open->direction, static_cast<double>(search_.generated())));
  } else if (is_next_unknown_) {
    forecast_next();
  } else if (!goes_by_length()) {
    leap();
  } else if (next_nodes_ < std::max(prices::kLargeIteration, beams_.spent().expanded / 4) ||
             search_.options().all || !planner_.has_tables()) {
    deepen();
  } else {
    find_or_prove();
  }
}

/// No earlier iteration says how large the one at a resumed lower bound is.
void IterativeDeepening::forecast_next() {
  const int bound = prover_.state().least + prover_.state().leap;
  planner_.expect(0);
  while (planner_.invest(bound)) continue;
  next_nodes_ = planner_.plan(bound).size().expanded;
  is_next_unknown_ = false;
}

void IterativeDeepening::deepen() {
  if (planner_.expect(static_cast<std::uint64_t>(next_nodes_))) next_nodes_ /= prices::kGainOfRung;
  const int bound = search_.lower_bound();
  if (planner_.has_tables() && beams_.spent().expanded == 0 && planner_.method() != ProofMethod::meet &&
      !search_.options().all)
    beams_.run_one(bound, next_nodes_ / prices::kGrowth / 2);
  if (is_done()) return;
  iterate(next_nodes_ < prices::kLargeIteration ? planner_.guess(bound, next_nodes_) : planner_.plan(bound));
}

/// The next bound is the least priority that was cut off. Where priorities are many that adds few nodes, so
/// the bound leaps past it.
void IterativeDeepening::leap() {
  if (planner_.expect(static_cast<std::uint64_t>(next_nodes_))) next_nodes_ /= prices::kGainOfRung;
  const SearchTree& tree = *planner_.tree(Direction::forward);
  const bool is_textbook = planner_.method() == ProofMethod::textbook;
  if (!is_textbook && walk_down_if_exact(search_, tree.ahead().get())) return;
  ProofState& state = prover_.state();
  state.least = std::max(state.least, planner_.costs().priority(0, tree.estimate()));
  if (is_done()) return;
  const double last = next_nodes_ / prices::kLeapingGrowth;
  const int bound = std::min(state.least + state.leap, prover_.highest_bound());
  iterate(planner_.guess(bound, next_nodes_));
  const double nodes = next_nodes_ / prices::kLeapingGrowth;
  if (is_textbook || planner_.costs().joins_slides() || state.least <= bound) return;
  if (nodes < 2 * last) state.leap = std::max(state.leap * 3 / 2, state.leap + 2);
  if (nodes > 4 * last) state.leap = state.leap * 2 / 3;
}

void IterativeDeepening::find_or_prove() {
  const int proof_bound = beams_.bound();
  const bool trusts_beams = beams_.have_done_enough();
  if (!trusts_beams && !beams_.are_exhausted() && beams_.next().cost <= planner_.cost_of_time_left() / 2) {
    // After a second of beams the best solution is near enough to the shortest to say what the proof repays.
    if (beams_.has_solution() && beams_.spent().cost >= kSecond &&
        planner_.invest(proof_bound, prices::kLargerTablesToBeams * beams_.spent().cost))
      return;
    planner_.expect(static_cast<std::uint64_t>(beams_.next().expanded));
    beams_.run_next();
    return;
  }
  // Beams that were cut short may be far off, and then rising bounds are safer.
  const int bound = highest_bound_in_time(trusts_beams ? proof_bound : search_.lower_bound());
  if (!planner_.invest(bound)) iterate(planner_.plan(bound));
}

/// An iteration that is cut short proves nothing. So unless there is time to spare, a far smaller one comes
/// first.
int IterativeDeepening::highest_bound_in_time(int bound) {
  const double left = planner_.cost_of_time_left();
  double cost = planner_.plan(bound).size().cost;
  if (cost <= left / 3) return bound;
  for (; bound > search_.lower_bound() && cost > left / 10; bound -= 2) cost /= prices::kGrowth;
  return bound;
}

void IterativeDeepening::iterate(const Plan& plan) {
  has_met_ = plan.stored.has_value();
  search_.notes().direction = plan.walk.direction;
  last_bound_ = plan.bound();
  announce(plan);
  const std::uint64_t expanded =
      prover_.run(plan, search_.options().all ? Iteration::Wanted::all : Iteration::Wanted::first);
  if (is_done()) take_credit();
  if (goes_by_length() && search_.lower_bound() <= plan.bound()) return;
  next_nodes_ = (goes_by_length() ? prices::kGrowth : prices::kLeapingGrowth) *
                std::max(static_cast<double>(expanded), plan.is_guess ? 0 : plan.size().expanded / 2);
}

void IterativeDeepening::announce(const Plan& plan) const {
  const SolveOptions& options = search_.options();
  if (search_.proof_method() != ProofMethod::any || !goes_by_length() || !search_.limits().on_progress ||
      !needs_proof(options) || plan.size().cost < kSecond)
    return;
  const std::optional<int> best = search_.best_length();
  search_.limits().notify(
      fmt::format("{}trying {} by {} {} with {}: about {} expansions",
                  best ? fmt::format("found {}; ", count_of(*best, "move")) : "", plan.bound(),
                  planner_.algorithm(has_met_), name_of(plan.walk.direction, kDirectionNames),
                  printable(search_.heuristics().label()), format_estimate(plan.size().expanded)));
}

bool walk_down_if_exact(Search& search, const SearchHeuristic* heuristic) {
  std::optional<Moves> moves = heuristic != nullptr ? heuristic->way_down(search.start()) : std::nullopt;
  if (!moves) return false;
  search.offer(*std::move(moves));
  const auto cost = static_cast<int>(search.best_cost().value());
  search.count(cost, 0);
  search.notes().first_estimate = cost;
  search.prove_at_least(cost);
  return true;
}

}  // namespace taquin
