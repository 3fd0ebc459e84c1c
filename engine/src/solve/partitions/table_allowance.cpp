#include "solve/partitions/table_allowance.hpp"

#include <algorithm>

#include "heuristics/choice/prices.hpp"

namespace taquin {

const TableAllowance::Need& TableAllowance::need_of(const Board& target, CellSet pattern) {
  const auto [found, is_new] = needs_.try_emplace({target.blank(), pattern});
  if (!is_new) return found->second;
  const TableKey key = view_of(target, pattern, TableKind::zero_aware).key;
  const bool is_loaded = cache_->is_loaded(key);
  return found->second = {key.name(), is_loaded ? 0 : Table::estimate_bytes(key),
                          !is_loaded && !cache_->has_file(key)};
}

bool TableAllowance::take(const Board& target, const Partition& partition, double most_built) {
  std::set<std::string> added;
  double held = held_;
  double built = built_;
  for (const CellSet pattern : partition.patterns) {
    const Need& need = need_of(target, pattern);
    if (taken_.contains(need.name) || !added.insert(need.name).second) continue;
    if (need.is_missing && held + prices::kBuildingRoom * need.bytes > memory_) return false;
    held += need.bytes;
    built += need.is_missing ? need.bytes : 0;
  }
  if (held > prices::kShareOfMemory * memory_ || built > std::max(most_built, built_)) return false;
  taken_.merge(added);
  held_ = held;
  built_ = built;
  return true;
}

}  // namespace taquin
