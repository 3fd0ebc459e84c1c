#pragma once

#include <vector>

#include "heuristics/manhattan.hpp"
#include "pdb/partition.hpp"
#include "support/memory/huge_buffer.hpp"

namespace taquin {

/// For a metric with prices: the weighted Manhattan distance, plus for each pattern the cheapest detours by
/// which its tiles pass each other. Prices may depend on the tiles' numbers, so these tables are small and
/// are not saved.
class CostTables final : public SearchHeuristic {
 public:
  /// Of the default partition.
  [[nodiscard]] static Partition partition_for(const Board& goal);
  /// Throws LimitError and Stopped.
  CostTables(const Board& goal, const Partition& partition, Metric metric, const Limits& limits);

  [[nodiscard]] bool is_consistent() const override { return true; }
  [[nodiscard]] std::optional<std::uint64_t> table_bytes() const override;
  /// It holds each pattern's entry.
  [[nodiscard]] std::size_t memo_bytes() const override { return tables_.size() * sizeof(std::uint32_t); }
  int start(Tiles tiles, std::uint8_t* memo) const override;
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override;

 private:
  Manhattan manhattan_;
  /// Half the cost of the detours. An entry has a digit for each tile, which is its cell.
  std::vector<HugeBuffer<std::uint8_t>> tables_;
  TileArray table_of_tile_{};
  std::array<std::uint32_t, Topology::kMaxCells> digit_of_tile_{};  ///< its worth; 0 for a tile of no pattern
};

}  // namespace taquin
