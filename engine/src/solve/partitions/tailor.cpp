#include "solve/partitions/tailor.hpp"

#include <cmath>
#include <set>

#include "pdb/tilings.hpp"
#include "solve/search_resources.hpp"
#include "support/memory/memory.hpp"

namespace taquin {
namespace {

constexpr std::size_t kTailoredSums = 12;
constexpr std::size_t kFewestCandidates = 12;
/// As SearchTree::cost counts: picking takes about three seconds, and halves the search.
constexpr double kLeastCostToTailor = 7e9;
constexpr double kCostOfBuildingAByte = 30;

/// Asks `get` once for each table.
TableSource remembering(TableSource get) {
  return [get = std::move(get),
          known = std::map<std::string, std::shared_ptr<const Table>>()](const Pattern& pattern) mutable {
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
  const TableCache& cache = search_.resources().solver().heuristics.tables();
  const double room = static_cast<double>(available_memory(search_.limits())) * 2 / 3;
  std::set<std::string> tables;
  double bytes = 0;
  double missing_bytes = 0;
  for (const Direction direction : directions_) {
    std::map<CellSet, bool> known;
    const auto can_be_had = [&](CellSet cells) {
      const auto [found, is_new] = known.try_emplace(cells, true);
      if (!is_new) return found->second;
      const Pattern pattern = view_of(target(direction), cells, TableKind::zero_aware).pattern;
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
  return missing_bytes * kCostOfBuildingAByte;
}

bool Tailor::pays(double cost, Building building) {
  SearchResources& resources = search_.resources();
  if (!resources.selector().name().tailored || cost < kLeastCostToTailor) return false;
  cost_ = cost;
  const double time_left = search_.limits().deadline ? resources.seconds_left() * 1e9 : HUGE_VAL;
  if (time_left < 2 * kLeastCostToTailor) return false;
  // Tables serve later boards too, so `auto` builds them once one search costs as much. A named heuristic
  // must not depend on what the cache holds.
  const double price = list_candidates(true);
  const bool is_named = resources.solver().heuristics.chosen().family != HeuristicFamily::automatic;
  if (!is_named && price > (building == Building::never ? 0 : std::min(cost, time_left / 3)))
    list_candidates(false);
  return std::ranges::any_of(candidates_, [](const auto& list) { return list.size() >= kFewestCandidates; });
}

std::vector<Partition> Tailor::pick(Direction direction, const Bounds& bounds, const SearchTree* present,
                                    const TableSource& tables) {
  std::vector<Partition>& candidates = candidates_[static_cast<std::size_t>(direction)];
  if (candidates.size() < kFewestCandidates) return {};
  const Limits& limits = search_.limits();
  const PartitionPicker picker(target(direction), std::move(candidates), false, tables);
  const PartitionPicker::Case tree{direction == Direction::forward ? search_.start() : search_.goal(),
                                   bounds.length};
  const auto population = static_cast<std::size_t>(std::clamp(cost_ / 8e7, 150.0, 1000.0));
  const auto cost_of = [&](const SearchTree& tried) {
    return forecast_size(tried, {bounds.length, bounds.automaton}, {4 * population}, limits).cost;
  };
  std::vector<Partition> best;
  double least = present == nullptr ? HUGE_VAL : cost_of(*present);
  // Picks from other samples differ by a third or so, which a long search can use.
  const auto tries = static_cast<std::uint64_t>(std::clamp(cost_ / 1e11, 1.0, 4.0));
  for (std::uint64_t tried = 0; tried < tries; ++tried) {
    auto partitions = picker.pick(
        {&tree, 1}, kTailoredSums, *bounds.automaton,
        {.population = population, .revisions = 2, .kept_share = 0.65, .seed = tried << 16}, limits);
    const double cost =
        cost_of(*SearchTree::make(tree.root, target(direction), picker.heuristic(partitions)));
    if (cost >= least) continue;
    least = cost;
    best = std::move(partitions);
  }
  return best;
}

std::vector<std::pair<Direction, SearchTree::Guide>> Tailor::heuristics(
    const Bounds& bounds, const std::array<const SearchTree*, 2>& present) {
  const auto tables = [&](Loading loading) {
    return remembering([this, loading](const Pattern& pattern) {
      return search_.resources().borrow_table(pattern, loading);
    });
  };
  std::vector<std::pair<Direction, std::vector<Partition>>> picked;
  TableSource mapped = tables(Loading::map);
  for (const Direction direction : directions_) {
    auto partitions = pick(direction, bounds, present[static_cast<std::size_t>(direction)], mapped);
    if (!partitions.empty()) picked.emplace_back(direction, std::move(partitions));
  }
  // Only a long search repays copies. The other tables go first, to make room.
  constexpr double kLeastCostToCopy = 6e10;
  const TableSource kept = cost_ < kLeastCostToCopy ? std::move(mapped) : tables(Loading::copy);
  mapped = nullptr;
  std::vector<std::pair<Direction, SearchTree::Guide>> made;
  for (const auto& [direction, partitions] : picked) {
    made.emplace_back(direction,
                      std::make_shared<TableHeuristic>(
                          LookupPlan(target(direction), partitions, TableKind::zero_aware, false), kept));
  }
  return made;
}

}  // namespace taquin
