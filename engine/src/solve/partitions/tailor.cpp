#include "solve/partitions/tailor.hpp"

#include <cmath>
#include <set>

#include "heuristics/prices.hpp"
#include "pdb/tilings.hpp"
#include "solve/search.hpp"
#include "support/memory/memory.hpp"

namespace taquin {
namespace {

constexpr std::size_t kTailoredSums = 12;
constexpr std::size_t kFewestCandidates = 12;
constexpr double kCostOfNode = prices::kSecondsPerNode * kSecond;

/// Asks `get` once for each table.
TableSource remembering(TableSource get) {
  return [get = std::move(get),
          known = std::map<std::string, std::shared_ptr<const Table>>()](const TableKey& pattern) mutable {
    std::shared_ptr<const Table>& table = known[pattern.name()];
    if (!table) table = get(pattern);
    return table;
  };
}

}  // namespace

const Board& Tailor::target(Direction direction) const {
  return direction == Direction::forward ? search_.goal() : search_.start();
}

double Tailor::list_candidates(bool may_build) {
  const TableCache& cache = search_.heuristics().cache().tables();
  const double room = static_cast<double>(available_memory(search_.limits())) * 2 / 3;
  std::set<std::string> tables;
  double bytes = 0;
  double missing_bytes = 0;
  for (const Direction direction : directions_) {
    std::map<CellSet, bool> known;
    const auto can_be_had = [&](CellSet cells) {
      const auto [found, is_new] = known.try_emplace(cells, true);
      if (!is_new) return found->second;
      const TableKey pattern = view_of(target(direction), cells, TableKind::zero_aware).key;
      if (tables.contains(pattern.name()) || cache.is_loaded(pattern)) return true;
      const double size = Table::estimate_bytes(pattern);
      const bool is_missing = !cache.has_file(pattern);
      if (bytes + size > room || (is_missing && !may_build)) return found->second = false;
      tables.insert(pattern.name());
      bytes += size;
      missing_bytes += is_missing ? size : 0;
      return true;
    };
    std::vector<Partition>& candidates = candidates_[static_cast<std::size_t>(direction)];
    candidates = tilings(target(direction).shape(), target(direction).blank(), 1, search_.limits());
    std::erase_if(candidates,
                  [&](const Partition& cut) { return !std::ranges::all_of(cut.patterns, can_be_had); });
  }
  return missing_bytes * prices::kBuildingACandidatesByte;
}

bool Tailor::pays(double cost, Building building) {
  const double nodes = cost / kCostOfNode;
  if (!search_.heuristics().selector().name().tailored ||
      !prices::is_repaid(prices::kTailoring, nodes, search_.limits()))
    return false;
  cost_ = cost;
  // Tables serve later boards too, so `auto` builds them once one search costs as much. A named heuristic
  // must not depend on what the cache holds.
  const double price = list_candidates(true);
  const bool is_named = search_.heuristics().cache().chosen().family != HeuristicFamily::automatic;
  const double saving = building == Building::never ? 0 : nodes;
  if (!is_named && !prices::is_repaid(price, saving, search_.limits(), prices::kTailoringTimeShare))
    list_candidates(false);
  return std::ranges::any_of(candidates_, [](const auto& list) { return list.size() >= kFewestCandidates; });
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

std::vector<std::pair<Direction, std::vector<Partition>>> Tailor::pick(
    const Bounds& bounds, const std::array<const SearchTree*, 2>& present, const TableSource& tables) {
  std::vector<Fitting> fittings;
  for (const Direction direction : directions_) {
    const auto side = static_cast<std::size_t>(direction);
    if (candidates_[side].size() < kFewestCandidates) continue;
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

std::vector<std::pair<Direction, SearchTree::Guide>> Tailor::heuristics(
    const Bounds& bounds, const std::array<const SearchTree*, 2>& present) {
  const auto tables = [&](Loading loading) {
    return remembering([this, loading](const TableKey& pattern) {
      return search_.heuristics().cache().tables().borrow(pattern, Budget::Pause(search_.budget()).limits(),
                                                          loading);
    });
  };
  TableSource mapped = tables(Loading::map);
  const auto picked = pick(bounds, present, mapped);
  // Only a long search repays copies. The other tables go first, to make room.
  const TableSource kept =
      prices::is_repaid(prices::kCopying, cost_ / kCostOfNode) ? tables(Loading::copy) : std::move(mapped);
  mapped = nullptr;
  std::vector<std::pair<Direction, SearchTree::Guide>> made;
  made.reserve(picked.size());
  for (const auto& [direction, partitions] : picked) {
    made.emplace_back(direction,
                      std::make_shared<TableHeuristic>(
                          LookupPlan(target(direction), partitions, TableKind::zero_aware, false), kept));
  }
  return made;
}

}  // namespace taquin
