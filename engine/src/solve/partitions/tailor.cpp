#include "solve/partitions/tailor.hpp"

#include <cmath>
#include <utility>

#include "heuristics/choice/prices.hpp"
#include "solve/partitions/held_tables.hpp"

namespace taquin {
namespace {

/// In tiles.
int largest_pattern_of(const Picks& picks) {
  return std::max(Breadth::of(picks[0].partitions), Breadth::of(picks[1].partitions)).tiles;
}

}  // namespace

bool Tailor::pays(double cost, double most_cost, const Trees& present) {
  if (!search_.heuristics().name().tailored ||
      !prices::is_repaid(prices::kTailoring, cost / prices::kCostOfNode, search_.limits()))
    return false;
  cost_ = cost;
  most_size_ = std::min(most_size_, search_.goal().shape().cells() - 1);
  const auto is_wider = [&] {
    if (candidates_.drop_unless_wider(taken_over_)) return true;
    tried_size_ = candidates_.size();
    return false;
  };
  return (tried_size_ == 0 && candidates_.list_usual(cost, most_cost > 0, most_size_) && is_wider()) ||
         (candidates_.is_automatic() && most_cost > 0 &&
          candidates_.list_larger(cost, most_cost, tried_size_, most_size_, present) && is_wider());
}

/// The best partitions so far for one direction.
struct Tailor::Fitting {
  Direction direction;
  PartitionPicker picker;
  PartitionPicker::Case tree;
  double cost;
  std::vector<Partition> best;  ///< empty while none beats the heuristic that the search has
};

void Tailor::try_again(Fitting& fitting, const Bounds& bounds, std::size_t population,
                       std::uint64_t seed) const {
  const Limits& limits = search_.limits();
  auto partitions = fitting.picker.pick(
      {&fitting.tree, 1}, prices::kTailoredSums, *bounds.automaton,
      {.population = population, .revisions = 2, .kept_share = 0.65, .seed = seed}, limits);
  const auto tree = SearchTree::make(fitting.tree.root, candidates_.target(fitting.direction),
                                     fitting.picker.heuristic(partitions));
  const double cost = cost_of(*tree, bounds);
  if (cost >= fitting.cost) return;
  fitting.cost = cost;
  fitting.best = std::move(partitions);
}

double Tailor::cost_of(const SearchTree& tree, const Bounds& bounds) const {
  return forecast_size(tree, {bounds.length, bounds.automaton}, {prices::kJudgingSample}, search_.limits())
      .cost;
}

Picks Tailor::pick(const Bounds& bounds, const Trees& present, const TableSource& tables) {
  Picks picks;
  std::vector<Fitting> fittings;
  for (const Direction direction : candidates_.directions()) {
    const auto side = static_cast<std::size_t>(direction);
    std::vector<Partition> candidates = candidates_.take(direction);
    if (candidates.empty()) continue;
    picks[side].breadth = Breadth::of(candidates);
    fittings.push_back({direction,
                        {candidates_.target(direction), std::move(candidates), false, tables},
                        {direction == Direction::forward ? search_.start() : search_.goal(), bounds.length},
                        present[side] == nullptr ? HUGE_VAL : cost_of(*present[side], bounds)});
    try_again(fittings.back(), bounds,
              static_cast<std::size_t>(std::clamp(prices::kSampleForEachSecond * cost_ / kSecond,
                                                  prices::kLeastFirstSample, prices::kMostFirstSample)),
              0);
  }
  for (std::uint64_t tries = 1; tries <= prices::kMostLaterPicks; ++tries) {
    cost_ = std::ranges::min_element(fittings, {}, &Fitting::cost)->cost;
    for (Fitting& fitting : fittings) {
      if (cost_ >= static_cast<double>(tries) * prices::kSecondsForEachPick * kSecond &&
          fitting.cost < prices::kHopelessDirection * cost_)
        try_again(fitting, bounds, prices::kLaterSample, tries << 16);
    }
  }
  for (Fitting& fitting : fittings)
    picks[static_cast<std::size_t>(fitting.direction)].partitions = std::move(fitting.best);
  return picks;
}

Tailor::Heuristics Tailor::heuristics_of(const Picks& picks, HeldTables& tables, double cost) const {
  std::map<Direction, LookupPlan> plans;
  for (const Direction direction : candidates_.directions()) {
    const std::vector<Partition>& partitions = picks[static_cast<std::size_t>(direction)].partitions;
    if (!partitions.empty())
      plans.try_emplace(direction, candidates_.target(direction), partitions, TableKind::zero_aware, false);
  }
  tables.keep_only(plans, cost);
  Heuristics made;
  made.reserve(plans.size());
  for (const auto& [direction, plan] : plans)
    made.emplace_back(direction, std::make_shared<TableHeuristic>(plan, std::ref(tables)));
  return made;
}

void Tailor::keep(const Picks& picks) {
  for (std::size_t side = 0; side < picks.size(); ++side) {
    Pick& own = own_[side];
    own.breadth = std::max(own.breadth, picks[side].breadth);
    if (!picks[side].partitions.empty()) own.partitions = picks[side].partitions;
    // A pick that this run has no room or time for may serve the next.
    if (Pick& widest = search_.heuristics().picks()[side]; widest.breadth <= own.breadth) widest = own;
  }
}

Tailor::Heuristics Tailor::heuristics(const Bounds& bounds, const Trees& present) {
  // A size that runs out of memory is not tried again.
  const int most_size = std::exchange(most_size_, candidates_.size() - 1);
  tried_size_ = std::max(tried_size_, candidates_.usual_size());
  HeldTables tables(search_, candidates_.are_worth_saving());
  const Picks picks = pick(bounds, present, std::ref(tables));
  Heuristics made = heuristics_of(picks, tables, cost_);
  most_size_ = most_size;
  tried_size_ = candidates_.size();
  keep(picks);
  return made;
}

Picks Tailor::to_take_over() const {
  Picks wider;
  for (const Direction direction : candidates_.directions()) {
    const auto side = static_cast<std::size_t>(direction);
    const Pick& given = search_.heuristics().picks()[side];
    const bool is_allowed =
        candidates_.is_automatic() || Breadth::of(given.partitions).tiles <= candidates_.usual_size();
    if (is_allowed && !given.partitions.empty() && given.breadth > own_[side].breadth) wider[side] = given;
  }
  return wider;
}

bool Tailor::can_take_over(double cost, bool may_build) const {
  const Picks picks = to_take_over();
  const int tiles = largest_pattern_of(picks);
  if (!search_.heuristics().name().tailored || lacks_room_to_take_over_ || tiles == 0) return false;
  const std::optional<double> bytes = candidates_.bytes_to_build(picks);
  return bytes && candidates_.can_afford(tiles, *bytes, may_build ? cost : 0);
}

Tailor::Heuristics Tailor::take_over(const Bounds& bounds, double cost, const Trees& present) try {
  const Picks picks = to_take_over();
  HeldTables tables(search_,
                    candidates_.are_worth_saving(largest_pattern_of(picks),
                                                 candidates_.bytes_to_build(picks).value_or(HUGE_VAL)));
  Heuristics made = heuristics_of(picks, tables, cost);
  // The search may have been resumed with a stronger heuristic.
  std::erase_if(made, [&](const auto& taken) {
    const auto& [direction, heuristic] = taken;
    const SearchTree* const rival = present[static_cast<std::size_t>(direction)];
    return rival != nullptr &&
           cost_of(*rival, bounds) <
               cost_of(*SearchTree::make(rival->root(), rival->target(), heuristic), bounds);
  });
  for (std::size_t side = 0; side < picks.size(); ++side)
    taken_over_[side] = std::max(taken_over_[side], picks[side].breadth);
  keep(picks);
  return made;
} catch (const MemoryError&) {
  lacks_room_to_take_over_ = true;
  throw;
}

}  // namespace taquin
