#include "solve/partitions/candidates.hpp"

#include <cmath>
#include <map>

#include "board/packing/combinatorics.hpp"
#include "heuristics/choice/prices.hpp"
#include "heuristics/tables/table_heuristic.hpp"
#include "pdb/tilings.hpp"
#include "solve/options.hpp"
#include "support/memory/memory.hpp"

namespace taquin {
namespace {

constexpr std::size_t kFewestCandidates = 12;

/// Larger tables are too dear to sample. So first come the cuts that keep most of the pairs of tiles together
/// that `picked` does, which samples have chosen.
void sort_by_likeness(std::vector<Partition>& cuts, const Board& target, const TableHeuristic& picked) {
  const std::vector<Cell> homes = target.cells_by_tile();
  std::vector<std::pair<CellSet, int>> patterns;
  for (const Lookup& lookup : picked.lookups()) {
    patterns.emplace_back(0, std::popcount(lookup.sums));
    for (const Tile tile : lookup.tiles) patterns.back().first |= only(homes[tile]);
  }
  std::multimap<int, Partition, std::greater<>> by_likeness;
  for (Partition& cut : cuts) {
    int likeness = 0;
    for (const CellSet own : cut.patterns) {
      for (const auto& [cells, sums] : patterns)
        likeness += sums * static_cast<int>(kBinomial[std::popcount(own & cells)][2]);
    }
    by_likeness.emplace(likeness, std::move(cut));
  }
  std::ranges::transform(by_likeness, cuts.begin(), [](const auto& entry) { return entry.second; });
}

}  // namespace

/// Takes partitions for as long as their tables fit the memory and a budget.
class TableAllowance {
 public:
  TableAllowance(TableCache& cache, double memory) : cache_(&cache), memory_(memory) {}

  /// Returns whether it did. `most_built` bounds `built`.
  bool take(const Board& target, const Partition& partition, double most_built) {
    std::map<std::string, const Need*> added;
    double held = held_;
    double built = built_;
    for (const CellSet pattern : partition.patterns) {
      const Need& need = need_of(target, pattern);
      if (taken_.contains(need.name) || !added.emplace(need.name, &need).second) continue;
      if (need.is_missing && held + prices::kBuildingRoom * need.bytes > memory_) return false;
      held += need.bytes;
      built += need.is_missing ? need.bytes : 0;
    }
    if (held > prices::kShareOfMemory * memory_ || built > std::max(most_built, built_)) return false;
    // Only now, since a true size takes an index.
    double truly_held = truly_held_;
    for (const auto& [name, need] : added)
      truly_held += need->bytes > 0 ? static_cast<double>(cache_->bytes_of(need->key)) : 0;
    if (truly_held > prices::kMostOfMemory * memory_) return false;
    taken_.merge(added);
    held_ = held;
    truly_held_ = truly_held;
    built_ = built;
    return true;
  }

  /// The bytes of the tables taken that the cache lacks.
  [[nodiscard]] double built() const { return built_; }

 private:
  struct Need {
    TableKey key;
    std::string name;
    double bytes;  ///< an estimate; 0 if it is in memory
    bool is_missing;
  };

  const Need& need_of(const Board& target, CellSet pattern) {
    const std::pair place(target.blank(), pattern);
    if (const auto found = needs_.find(place); found != needs_.end()) return found->second;
    const TableKey key = view_of(target, pattern, TableKind::zero_aware).key;
    const bool is_loaded = cache_->is_loaded(key);
    const Need need{key, key.name(), is_loaded ? 0 : Table::estimate_bytes(key),
                    !is_loaded && !cache_->has_file(key)};
    return needs_.emplace(place, need).first->second;
  }

  TableCache* cache_;
  double memory_;
  std::map<std::pair<Cell, CellSet>, Need> needs_;  ///< by the target's blank and the pattern
  std::map<std::string, const Need*> taken_;
  double held_ = 0;
  double truly_held_ = 0;
  double built_ = 0;
};

int Candidates::usual_size() const { return usual_tiles(search_.goal().shape()); }

const Board& Candidates::target(Direction direction) const {
  return direction == Direction::forward ? search_.goal() : search_.start();
}

bool Candidates::is_automatic() const {
  return search_.heuristics().cache().chosen().family == HeuristicFamily::automatic;
}

TableKey Candidates::table_of(int size) const {
  const Board& goal = search_.goal();
  const CellSet open = Topology(goal.shape()).all() ^ only(goal.blank());
  return view_of(goal, grown_pattern(goal.shape(), goal.blank(), open, 0, size), TableKind::zero_aware).key;
}

std::vector<Partition> Candidates::tilings_for(Direction direction, int size) const {
  return tilings(target(direction).shape(), target(direction).blank(), size, 1, search_.limits());
}

TableAllowance Candidates::allowance() const {
  return {search_.heuristics().cache().tables(), static_cast<double>(available_memory(search_.limits()))};
}

TableAllowance Candidates::begin_list() {
  candidates_ = {};
  return allowance();
}

bool Candidates::needs_fewer_patterns(int size) const {
  const Shape& shape = search_.goal().shape();
  return (shape.cells() - 2) / size < (shape.cells() - 2) / usual_tiles(shape);
}

bool Candidates::are_worth_saving(int size, double bytes) const {
  return size <= usual_size() || needs_fewer_patterns(size) ||
         (search_.options().checkpoint && bytes <= prices::kMostBytesSavedToResume);
}

bool Candidates::can_afford(int size, double bytes, double cost) const {
  return prices::is_repaid(
      bytes * (size > usual_size() ? prices::kBuildingALargerByte : prices::kBuildingACandidatesByte),
      is_automatic() ? cost / prices::kCostOfNode : HUGE_VAL,
      has_untimed_tables(search_.options()) ? Limits() : search_.limits(), prices::kTailoringTimeShare);
}

void Candidates::add(Direction direction, const Partition& cut, TableAllowance& tables, double most_built) {
  if (tables.take(target(direction), cut, most_built))
    candidates_[static_cast<std::size_t>(direction)].push_back(cut);
}

void Candidates::add_all(int size, TableAllowance& tables, double most_built) {
  for (const Direction direction : directions_) {
    for (const Partition& cut : tilings_for(direction, size)) add(direction, cut, tables, most_built);
  }
}

bool Candidates::has_enough(const std::vector<Partition>& candidates) const {
  const auto is_larger = [&](CellSet cells) { return std::popcount(cells) > usual_size(); };
  return candidates.size() >= kFewestCandidates || std::ranges::any_of(candidates, [&](const Partition& cut) {
           return std::ranges::any_of(cut.patterns, is_larger);
         });
}

bool Candidates::has_enough() const {
  return std::ranges::any_of(candidates_, [&](const auto& candidates) { return has_enough(candidates); });
}

/// Tables serve later boards too, so `auto` builds them once one search costs as much. Unless time is short,
/// a named heuristic must not depend on what the cache holds, so it takes all of its candidates or none.
bool Candidates::list_usual(double cost, bool may_build, int most_size) {
  size_ = usual_size();
  are_worth_saving_ = true;
  TableAllowance tables = begin_list();
  add_all(size_, tables, HUGE_VAL);
  if (!can_afford(size_, tables.built(), may_build ? cost : 0)) {
    if (!is_automatic()) return false;
    tables = begin_list();
    add_all(size_, tables, 0);
  }
  for (int size = most_size; is_automatic() && size > size_; --size) {
    if (needs_fewer_patterns(size) && search_.heuristics().cache().tables().has_file_like(table_of(size)))
      add_all(size, tables, 0);
  }
  return has_enough();
}

bool Candidates::list_larger(double cost, double most_cost, int least_size, int most_size,
                             const Trees& present) {
  constexpr double kCostOfByte = prices::kBuildingALargerByte * prices::kCostOfNode;
  if (cost < prices::kLeastSecondsForLargerTables * kSecond) return false;
  for (size_ = most_size; size_ > std::max(least_size, usual_size()); --size_) {
    const bool is_one_enough = needs_fewer_patterns(size_);
    const double share = is_one_enough ? prices::kShareForFewerPatterns : prices::kShareForLargerPatterns;
    const double repaid = prices::most_repaid(share * cost / prices::kCostOfNode, search_.limits(),
                                              prices::kTailoringTimeShare) /
                          prices::kBuildingALargerByte;
    const double bytes = Table::estimate_bytes(table_of(size_));
    if (bytes > std::min<double>(repaid, available_memory(search_.limits()))) continue;

    TableAllowance tables = begin_list();
    const auto has_none = [&] { return candidates_[0].empty() && candidates_[1].empty(); };
    const double most_built =
        is_one_enough ? std::min(repaid, most_cost / kCostOfByte) : prices::kMostLargerTables * bytes;
    for (const Direction direction : directions_) {
      const SearchTree* const tree = present[static_cast<std::size_t>(direction)];
      if (tree == nullptr) continue;
      std::vector<Partition> cuts = tilings_for(direction, size_);
      sort_by_likeness(cuts, target(direction), *tree->tables());
      for (const Partition& cut : cuts) add(direction, cut, tables, has_none() ? repaid : most_built);
    }
    if (has_none() || tables.built() > repaid) continue;
    // Saved ones that serve any board have been tried with the usual ones.
    if ((is_one_enough && tables.built() == 0) || tables.built() * kCostOfByte > most_cost) return false;
    are_worth_saving_ = are_worth_saving(size_, tables.built());
    add_all(usual_size(), tables, 0);
    return true;
  }
  return false;
}

bool Candidates::drop_unless_wider(const std::array<Breadth, 2>& picked) {
  for (std::size_t side = 0; side < picked.size(); ++side) {
    const Breadth enough{picked[side].tiles, prices::kWiderChoice * picked[side].candidates};
    if (Breadth::of(candidates_[side]) <= enough) candidates_[side].clear();
  }
  return has_enough();
}

std::optional<double> Candidates::bytes_to_build(const Picks& picks) const {
  TableAllowance tables = allowance();
  for (const Direction direction : directions_) {
    for (const Partition& partition : picks[static_cast<std::size_t>(direction)].partitions) {
      if (!tables.take(target(direction), partition, HUGE_VAL)) return std::nullopt;
    }
  }
  return tables.built();
}

void Candidates::put_first(Direction direction) {
  std::erase(directions_, direction);
  directions_.insert(directions_.begin(), direction);
}

std::vector<Partition> Candidates::take(Direction direction) {
  std::vector<Partition>& own = candidates_[static_cast<std::size_t>(direction)];
  return has_enough(own) ? std::move(own) : std::vector<Partition>();
}

}  // namespace taquin
