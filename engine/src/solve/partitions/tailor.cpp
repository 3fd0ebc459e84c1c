#include "solve/partitions/tailor.hpp"

#include <cmath>
#include <set>
#include <utility>

#include "heuristics/choice/prices.hpp"
#include "support/memory/memory.hpp"

namespace taquin {

bool Tailor::pays(double cost, double most_cost, const Trees& present) {
  if (!search_.heuristics().name().tailored ||
      !prices::is_repaid(prices::kTailoring, cost / prices::kCostOfNode, search_.limits()))
    return false;
  cost_ = cost;
  most_size_ = std::min(most_size_, search_.goal().shape().cells() - 1);
  return (!has_tried() && candidates_.list_usual(cost, most_cost > 0, most_size_)) ||
         (candidates_.is_automatic() && most_cost > 0 &&
          candidates_.list_larger(cost, most_cost, tried_size_, most_size_, present));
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

std::map<Direction, LookupPlan> Tailor::pick(const Bounds& bounds, const Trees& present,
                                             const TableSource& tables) {
  std::vector<Fitting> fittings;
  for (const Direction direction : directions_) {
    const auto side = static_cast<std::size_t>(direction);
    std::vector<Partition> candidates = candidates_.take(direction);
    if (candidates.empty()) continue;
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
  std::map<Direction, LookupPlan> plans;
  for (const Fitting& fitting : fittings) {
    if (fitting.best.empty()) continue;
    plans.emplace(fitting.direction, LookupPlan(candidates_.target(fitting.direction), fitting.best,
                                                TableKind::zero_aware, false));
  }
  return plans;
}

std::vector<std::pair<Direction, Guide>> Tailor::heuristics(const Bounds& bounds, const Trees& present) {
  TableCache& cache = search_.heuristics().cache().tables();
  // A size that runs out of memory is not tried again.
  const int most_size = std::exchange(most_size_, candidates_.size() - 1);
  tried_size_ = std::max(tried_size_, candidates_.usual_size());
  std::map<std::string, std::shared_ptr<const Table>> tables;
  const TableSource source = [&](const TableKey& pattern) {
    std::shared_ptr<const Table>& table = tables[pattern.name()];
    if (table) return table;
    const auto use = candidates_.are_worth_saving() ? TableCache::Use::mapped : TableCache::Use::unsaved;
    search_.make_tables([&](const Limits& limits) { table = cache.get(pattern, limits, use); });
    return table;
  };
  const std::map<Direction, LookupPlan> plans = pick(bounds, present, source);
  std::set<std::string> picked;
  for (const auto& [direction, plan] : plans) {
    for (const TableKey& pattern : plan.tables()) picked.insert(pattern.name());
  }
  std::erase_if(tables, [&](const auto& named) { return !picked.contains(named.first); });
  for (auto& [name, table] : tables) {
    if (prices::is_repaid(prices::kCopying, cost_ / prices::kCostOfNode) && cache.has_file(table->key) &&
        2 * table->bytes.size() < available_memory(search_.limits()))
      search_.make_tables(
          [&](const Limits& limits) { table = cache.get(table->key, limits, TableCache::Use::copied); });
  }
  std::vector<std::pair<Direction, Guide>> made;
  made.reserve(plans.size());
  for (const auto& [direction, plan] : plans)
    made.emplace_back(direction, std::make_shared<TableHeuristic>(plan, source));
  most_size_ = most_size;
  tried_size_ = candidates_.size();
  return made;
}

}  // namespace taquin
