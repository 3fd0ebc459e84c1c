#include "solve/partitions/tailor.hpp"

#include <cmath>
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
  const Picks& given = search_.heuristics().picks();
  takes_over_ = picks_.tried_size < given.tried_size && given.tried_size <= most_size_ &&
                candidates_.can_take_over(given, cost, most_cost > 0);
  return takes_over_ || (!has_tried() && candidates_.list_usual(cost, most_cost > 0, most_size_)) ||
         (candidates_.is_automatic() && most_cost > 0 &&
          candidates_.list_larger(cost, most_cost, picks_.tried_size, most_size_, present));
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

std::vector<std::vector<Partition>> Tailor::pick(const Bounds& bounds, const Trees& present,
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
  std::vector<std::vector<Partition>> better(directions_.size());
  for (Fitting& fitting : fittings)
    better[static_cast<std::size_t>(fitting.direction)] = std::move(fitting.best);
  return better;
}

void Tailor::keep(const std::vector<std::vector<Partition>>& better) {
  picks_.tried_size = candidates_.size();
  for (std::size_t side = 0; side < better.size(); ++side) {
    if (!better[side].empty()) picks_.partitions[side] = better[side];
  }
  // Picks that this run has no room or time for may serve the next.
  if (Picks& given = search_.heuristics().picks(); given.tried_size <= picks_.tried_size) given = picks_;
}

std::vector<std::pair<Direction, Guide>> Tailor::heuristics(const Bounds& bounds, const Trees& present) {
  TableCache& cache = search_.heuristics().cache().tables();
  // A size that runs out of memory is not tried again.
  const int most_size = std::exchange(most_size_, candidates_.size() - 1);
  if (!takes_over_) picks_.tried_size = std::max(picks_.tried_size, candidates_.usual_size());
  std::map<std::string, std::shared_ptr<const Table>> tables;
  const TableSource source = [&](const TableKey& pattern) {
    std::shared_ptr<const Table>& table = tables[pattern.name()];
    if (table) return table;
    const auto use = candidates_.are_worth_saving() ? TableCache::Use::mapped : TableCache::Use::unsaved;
    search_.make_tables([&](const Limits& limits) { table = cache.get(pattern, limits, use); });
    return table;
  };
  const auto better = takes_over_ ? search_.heuristics().picks().partitions : pick(bounds, present, source);
  std::map<Direction, LookupPlan> plans;
  std::map<std::string, std::shared_ptr<const Table>> picked;
  for (const Direction direction : directions_) {
    const std::vector<Partition>& partitions = better[static_cast<std::size_t>(direction)];
    if (partitions.empty()) continue;
    const LookupPlan plan(candidates_.target(direction), partitions, TableKind::zero_aware, false);
    for (const TableKey& pattern : plan.tables()) picked.emplace(pattern.name(), source(pattern));
    plans.emplace(direction, plan);
  }
  tables = std::move(picked);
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
  keep(better);
  return made;
}

}  // namespace taquin
