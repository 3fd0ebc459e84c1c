#pragma once

#include <vector>

#include "pdb/partition.hpp"
#include "pdb/table_key.hpp"

namespace taquin {

/// Which patterns to look up for a goal, and which sums to take the maximum of.
struct LookupPlan {
  static constexpr std::size_t kMaxSums = 16;
  static constexpr std::size_t kMaxViews = 40;

  /// Mirror images are added for as long as the limits allow. Throws LimitError if the partitions pass them.
  LookupPlan(const Board& goal, const std::vector<Partition>& partitions, TableKind kind, bool mirror);

  /// The tables that the views read, each once.
  [[nodiscard]] std::vector<TableKey> tables() const;

  std::vector<TableView> views;
  std::vector<std::vector<int>> sums;  ///< indexes into `views`
};

}  // namespace taquin
