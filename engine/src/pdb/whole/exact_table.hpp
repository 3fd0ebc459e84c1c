#pragma once

#include <memory>

#include "bfs/sweep/chunk_space.hpp"
#include "pdb/whole/whole_table.hpp"
#include "taquin/heuristic.hpp"
#include "taquin/metric.hpp"

namespace taquin {

inline constexpr int kMaxExactCells = 14;

/// Every board's distance from one goal, modulo 4. That tells which neighbours are nearer, so a walk downhill
/// gives the rest. Where each move changes the parity, only bit 1 is stored.
class ExactTable {
 public:
  /// Throws LimitError past kMaxExactCells.
  static WholeView view_of(const Board& goal, Metric metric);
  ExactTable(const Board& goal, const WholeView& view, std::shared_ptr<const WholeTable> table);

  /// For a board that can reach the goal.
  [[nodiscard]] int residue(Tiles tiles) const;
  /// A cheapest solution. Throws FileError if the table has no way down.
  [[nodiscard]] Moves way_down(Board board) const;
  [[nodiscard]] const Board& goal() const { return goal_; }
  [[nodiscard]] Metric metric() const { return metric_; }
  [[nodiscard]] std::uint64_t bytes() const { return table_->bytes.size(); }

 private:
  Board goal_;
  Metric metric_;
  std::shared_ptr<const WholeTable> table_;
  ChunkSpace space_;
  std::vector<Cell> board_cell_;  ///< by cell of the table
  std::vector<int> numbers_;      ///< by tile: its place in the order of the table's goal
};

[[nodiscard]] double exact_table_bytes(const WholeKey& key);
[[nodiscard]] HugeBuffer<std::uint8_t> build_exact_table(const WholeKey& key, const Limits& limits);

}  // namespace taquin
