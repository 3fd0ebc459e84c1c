#pragma once

#include <map>
#include <set>

#include "pdb/partition.hpp"
#include "pdb/store/table_cache.hpp"

namespace taquin {

/// Takes partitions for as long as their tables fit the memory and a budget.
class TableAllowance {
 public:
  TableAllowance(const TableCache& cache, double memory) : cache_(&cache), memory_(memory) {}

  /// Returns whether it did. `most_built` bounds `built`.
  bool take(const Board& target, const Partition& partition, double most_built);
  /// The bytes of the tables taken that the cache lacks.
  [[nodiscard]] double built() const { return built_; }

 private:
  struct Need {
    std::string name;
    double bytes;  ///< 0 if it is in memory
    bool is_missing;
  };

  const Need& need_of(const Board& target, CellSet pattern);

  const TableCache* cache_;
  double memory_;
  std::map<std::pair<Cell, CellSet>, Need> needs_;  ///< by the target's blank and the pattern
  std::set<std::string> taken_;
  double held_ = 0;
  double built_ = 0;
};

}  // namespace taquin
