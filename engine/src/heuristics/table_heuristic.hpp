#pragma once

#include "heuristics/search_heuristic.hpp"
#include "pdb/partition.hpp"
#include "pdb/table_cache.hpp"

namespace taquin {

/// Which patterns to look up for a goal, and which sums to take the maximum of.
struct LookupPlan {
  static constexpr std::size_t kMaxSums = 16;
  static constexpr std::size_t kMaxViews = 40;

  /// Mirror images are added for as long as the limits allow. Throws LimitError if the partitions pass them.
  LookupPlan(const Board& goal, const std::vector<Partition>& partitions, TableKind kind, bool mirror);

  /// The tables that the views read, each once.
  [[nodiscard]] std::vector<Pattern> patterns() const;

  std::vector<PatternView> views;
  std::vector<std::vector<int>> sums;  ///< indexes into `views`
};

/// One pattern of the goal, as a search reads it.
struct Lookup {
  std::shared_ptr<const Table> table;
  unsigned sums = 0;                               ///< bit s: it is a term of sum s
  std::array<CellSet, kMaxTableCells> cell_bit{};  ///< by cell of the board: that cell in the table
  std::vector<Tile> tiles;

  /// `cells` gives the cell of each tile.
  [[nodiscard]] PatternState place(const TileArray& cells) const;
};

/// The maximum over several partitions of the sum of their tables (Korf and Felner, 2002).
class TableHeuristic final : public SearchHeuristic {
 public:
  TableHeuristic(const LookupPlan& plan, TableCache& cache, const Limits& limits);

  /// An additive table forgets the blank's region, so one move can change it by more than 1.
  [[nodiscard]] bool is_consistent() const override { return kind_ == TableKind::zero_aware; }
  /// The memo holds the value of each lookup.
  [[nodiscard]] std::size_t memo_bytes() const override { return lookups_.size(); }
  int start(Tiles tiles, std::uint8_t* memo) const override;
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override;

  [[nodiscard]] int ranking(int estimate, int spread, const std::uint8_t* memo) const override;

  [[nodiscard]] TableKind kind() const { return kind_; }
  [[nodiscard]] std::span<const Lookup> lookups() const { return lookups_; }
  [[nodiscard]] std::span<const std::vector<int>> sums() const { return sums_; }
  /// The lookups whose pattern holds a tile.
  [[nodiscard]] std::span<const int> lookups_of(Tile tile) const { return by_tile_[tile]; }
  [[nodiscard]] std::vector<std::uint64_t> checksums() const;

 private:
  [[nodiscard]] int largest_sum(const std::uint8_t* values) const;

  TableKind kind_ = TableKind::zero_aware;
  std::vector<Lookup> lookups_;
  std::vector<std::vector<int>> sums_;
  std::array<std::vector<int>, kMaxTableCells> by_tile_;
};

/// The cell of each tile.
[[nodiscard]] TileArray cells_of(Tiles tiles);

}  // namespace taquin
