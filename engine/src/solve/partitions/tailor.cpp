#include "solve/partitions/tailor.hpp"

#include <cmath>
#include <set>
#include <utility>

#include "heuristics/prices.hpp"
#include "pdb/tilings.hpp"
#include "solve/search.hpp"
#include "support/memory/memory.hpp"

namespace taquin {
namespace {

constexpr std::size_t kTailoredSums = 12;
constexpr std::size_t kFewestCandidates = 12;
constexpr double kMostLargerTables = 32;
constexpr double kCostOfNode = prices::kSecondsPerNode * kSecond;

}  // namespace

const Board& Tailor::target(Direction direction) const {
  return direction == Direction::forward ? search_.goal() : search_.start();
}

bool Tailor::is_automatic() const {
  return search_.heuristics().cache().chosen().family == HeuristicFamily::automatic;
}

TableKey Tailor::table_of(int size) const {
  const Board& goal = search_.goal();
  const CellSet open = Topology(goal.shape()).all() ^ only(goal.blank());
  return view_of(goal, grown_pattern(goal.shape(), goal.blank(), open, 0, size), TableKind::zero_aware).key;
}

std::vector<Partition> Tailor::tilings_for(Direction direction, int size) const {
  return tilings(target(direction).shape(), target(direction).blank(), size, 1, search_.limits());
}

TableAllowance Tailor::begin_list() {
  candidates_ = {};
  return {search_.heuristics().cache().tables(), static_cast<double>(available_memory(search_.limits()))};
}

bool Tailor::needs_fewer_patterns(int size) const {
  const Shape& shape = search_.goal().shape();
  return (shape.cells() - 2) / size < (shape.cells() - 2) / usual_tiles(shape);
}

void Tailor::add(Direction direction, const Partition& cut, TableAllowance& tables, double most_built) {
  if (tables.take(target(direction), cut, most_built))
    candidates_[static_cast<std::size_t>(direction)].push_back(cut);
}

void Tailor::add_all(int size, TableAllowance& tables, double most_built) {
  for (const Direction direction : directions_) {
    for (const Partition& cut : tilings_for(direction, size)) add(direction, cut, tables, most_built);
  }
}

bool Tailor::has_enough(const std::vector<Partition>& candidates) const {
  const auto is_larger = [&](CellSet cells) {
    return std::popcount(cells) > usual_tiles(search_.goal().shape());
  };
  return candidates.size() >= kFewestCandidates || std::ranges::any_of(candidates, [&](const Partition& cut) {
           return std::ranges::any_of(cut.patterns, is_larger);
         });
}

/// Tables serve later boards too, so `auto` builds them once one search costs as much. A named heuristic must
/// not depend on what the cache holds.
bool Tailor::list_usual(bool may_build) {
  size_ = usual_tiles(search_.goal().shape());
  TableAllowance tables = begin_list();
  add_all(size_, tables, HUGE_VAL);
  if (is_automatic() && !prices::is_repaid(tables.built() * prices::kBuildingACandidatesByte,
                                           may_build ? cost_ / kCostOfNode : 0, search_.limits(),
                                           prices::kTailoringTimeShare)) {
    tables = begin_list();
    add_all(size_, tables, 0);
  }
  for (int size = most_size_; is_automatic() && size > size_; --size) {
    if (needs_fewer_patterns(size) && search_.heuristics().cache().tables().has_file_like(table_of(size)))
      add_all(size, tables, 0);
  }
  return std::ranges::any_of(candidates_, [&](const auto& candidates) { return has_enough(candidates); });
}

bool Tailor::list_larger(double most_cost, const Trees& present) {
  constexpr double kCostOfByte = prices::kBuildingALargerByte * kCostOfNode;
  if (cost_ < prices::kLeastSecondsForLargerTables * kSecond) return false;
  const int usual = usual_tiles(search_.goal().shape());
  const double time_left = prices::kTailoringTimeShare * search_.limits().seconds_left() * kSecond;
  for (size_ = most_size_; size_ > std::max(tried_size_, usual); --size_) {
    const bool is_one_enough = needs_fewer_patterns(size_);
    const double share = is_one_enough ? prices::kShareForFewerPatterns : prices::kShareForLargerPatterns;
    const double repaid = std::min(share * cost_, time_left) / kCostOfByte;
    const double bytes = Table::estimate_bytes(table_of(size_));
    if (bytes > std::min<double>(repaid, available_memory(search_.limits()))) continue;

    TableAllowance tables = begin_list();
    const auto has_none = [&] { return candidates_[0].empty() && candidates_[1].empty(); };
    const double most_built =
        is_one_enough ? std::min(repaid, most_cost / kCostOfByte) : kMostLargerTables * bytes;
    for (const Direction direction : directions_) {
      const SearchTree* const tree = present[static_cast<std::size_t>(direction)];
      if (tree == nullptr) continue;
      std::vector<Partition> cuts = tilings_for(direction, size_);
      sort_by_likeness(cuts, target(direction), dynamic_cast<const TableHeuristic&>(*tree->ahead()));
      for (const Partition& cut : cuts) add(direction, cut, tables, has_none() ? repaid : most_built);
    }
    if (has_none() || tables.built() > repaid) continue;
    // Those that are saved have been tried.
    if (tables.built() == 0 || tables.built() * kCostOfByte > most_cost) return false;
    add_all(usual, tables, 0);
    return true;
  }
  return false;
}

bool Tailor::pays(double cost, double most_cost, const Trees& present) {
  if (!search_.heuristics().selector().name().tailored ||
      !prices::is_repaid(prices::kTailoring, cost / kCostOfNode, search_.limits()))
    return false;
  cost_ = cost;
  most_size_ = std::min(most_size_, search_.goal().shape().cells() - 1);
  return (!has_tried() && list_usual(most_cost > 0)) ||
         (is_automatic() && most_cost > 0 && list_larger(most_cost, present));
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
      {&fitting.tree, 1}, kTailoredSums, *bounds.automaton,
      {.population = population, .revisions = 2, .kept_share = 0.65, .seed = seed}, limits);
  const auto tree =
      SearchTree::make(fitting.tree.root, target(fitting.direction), fitting.picker.heuristic(partitions));
  const double cost = cost_of(*tree, bounds);
  if (cost >= fitting.cost) return;
  fitting.cost = cost;
  fitting.best = std::move(partitions);
}

double Tailor::cost_of(const SearchTree& tree, const Bounds& bounds) const {
  constexpr std::size_t kPopulation = 1500;
  return forecast_size(tree, {bounds.length, bounds.automaton}, {kPopulation}, search_.limits()).cost;
}

std::vector<std::pair<Direction, std::vector<Partition>>> Tailor::pick(const Bounds& bounds,
                                                                       const Trees& present,
                                                                       const TableSource& tables) {
  std::vector<Fitting> fittings;
  for (const Direction direction : directions_) {
    const auto side = static_cast<std::size_t>(direction);
    if (!has_enough(candidates_[side])) continue;
    fittings.push_back({direction,
                        {target(direction), std::move(candidates_[side]), false, tables},
                        {direction == Direction::forward ? search_.start() : search_.goal(), bounds.length},
                        present[side] == nullptr ? HUGE_VAL : cost_of(*present[side], bounds)});
    try_again(fittings.back(), bounds,
              static_cast<std::size_t>(std::clamp(12 * cost_ / kSecond, 150.0, 400.0)), 0);
  }
  // Picks from other and larger samples are often a fifth better, which a search that is still long can use.
  constexpr double kCostForEachTry = 100 * kSecond;
  for (std::uint64_t tries = 1; tries <= 3; ++tries) {
    cost_ = std::ranges::min_element(fittings, {}, &Fitting::cost)->cost;
    for (Fitting& fitting : fittings) {
      if (cost_ >= static_cast<double>(tries) * kCostForEachTry && fitting.cost < 4 * cost_)
        try_again(fitting, bounds, 1000, tries << 16);
    }
  }
  std::vector<std::pair<Direction, std::vector<Partition>>> picked;
  for (Fitting& fitting : fittings) {
    if (!fitting.best.empty()) picked.emplace_back(fitting.direction, std::move(fitting.best));
  }
  return picked;
}

std::vector<std::pair<Direction, SearchTree::Guide>> Tailor::heuristics(const Bounds& bounds,
                                                                        const Trees& present) {
  TableCache& cache = search_.heuristics().cache().tables();
  const int usual = usual_tiles(search_.goal().shape());
  // A size that runs out of memory is not tried again.
  const int most_size = std::exchange(most_size_, size_ - 1);
  tried_size_ = std::max(tried_size_, usual);
  std::map<std::string, std::shared_ptr<const Table>> tables;
  const TableSource source = [&](const TableKey& pattern) {
    std::shared_ptr<const Table>& table = tables[pattern.name()];
    if (table) return table;
    const Budget::Pause pause(search_.budget());
    const bool is_shared =
        size_ == usual || needs_fewer_patterns(size_) || cache.has_file(pattern) || cache.is_loaded(pattern);
    return table = is_shared ? cache.borrow(pattern, pause.limits(), Loading::map)
                             : cache.build_unsaved(pattern, pause.limits());
  };
  std::vector<std::pair<Direction, LookupPlan>> plans;
  std::set<std::string> picked;
  for (const auto& [direction, partitions] : pick(bounds, present, source)) {
    plans.emplace_back(direction, LookupPlan(target(direction), partitions, TableKind::zero_aware, false));
    for (const TableKey& pattern : plans.back().second.tables()) picked.insert(pattern.name());
  }
  std::erase_if(tables, [&](const auto& named) { return !picked.contains(named.first); });
  for (auto& [name, table] : tables) {
    if (prices::is_repaid(prices::kCopying, cost_ / kCostOfNode) && cache.has_file(table->key) &&
        2 * table->bytes.size() < available_memory(search_.limits()))
      table = cache.borrow(table->key, Budget::Pause(search_.budget()).limits(), Loading::copy);
  }
  std::vector<std::pair<Direction, SearchTree::Guide>> made;
  made.reserve(plans.size());
  for (const auto& [direction, plan] : plans)
    made.emplace_back(direction, std::make_shared<TableHeuristic>(plan, source));
  most_size_ = most_size;
  tried_size_ = size_;
  return made;
}

}  // namespace taquin
