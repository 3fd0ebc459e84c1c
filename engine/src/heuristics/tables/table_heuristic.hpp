#pragma once

#include <map>

#include "heuristics/search_heuristic.hpp"
#include "heuristics/tables/lookup_plan.hpp"
#include "pdb/store/table_cache.hpp"

namespace taquin {

/// The cell of each tile.
[[nodiscard]] TileArray places_of(Tiles tiles);

using TableSource = std::function<std::shared_ptr<const Table>(const TableKey&)>;

/// One pattern of the goal, as a search reads it.
struct Lookup {
  std::shared_ptr<const Table> table;
  unsigned sums = 0;                                 ///< bit s: it is a term of sum s
  std::array<std::uint8_t, kMaxTableCells> cells{};  ///< by cell of the board: that cell in the table
  std::vector<Tile> tiles;
  /// By ordered pair of neighbours on the board: that edge in the table's steps. Only a heuristic's lookups
  /// have them.
  const std::uint16_t* edges = nullptr;

  Lookup(const TableView& view, std::shared_ptr<const Table> its_table);

  /// `places` gives the cell of each tile.
  [[nodiscard]] PatternState place(const TileArray& places) const;
  /// The same with its value, which takes a walk downhill.
  [[nodiscard]] PatternState start(const TileArray& places) const;
};

/// The maximum over several partitions of the sum of their tables (Korf and Felner, 2002).
class TableHeuristic final : public SearchHeuristic {
 public:
  TableHeuristic(const LookupPlan& plan, const TableSource& tables);
  TableHeuristic(const LookupPlan& plan, TableCache& cache, const Limits& limits)
      : TableHeuristic(plan, [&](const TableKey& pattern) { return cache.get(pattern, limits); }) {}

  /// An additive table forgets the blank's region, so one move can change it by more than 1.
  [[nodiscard]] bool is_consistent() const override { return kind_ == TableKind::zero_aware; }
  [[nodiscard]] std::optional<std::uint64_t> table_bytes() const override;
  [[nodiscard]] std::vector<std::uint64_t> table_checksums() const override;
  [[nodiscard]] const SearchHeuristic& compact() const override { return compact_; }

  /// The memo holds each lookup's PatternState, with its value.
  [[nodiscard]] std::size_t memo_bytes() const override { return lookups_.size() * sizeof(PatternState); }
  int start(Tiles tiles, std::uint8_t* memo) const override;
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override;
  void follow_all(std::span<Child> children) const override;

  [[nodiscard]] TableKind kind() const { return kind_; }
  [[nodiscard]] std::span<const Lookup> lookups() const { return lookups_; }
  [[nodiscard]] std::span<const std::vector<int>> sums() const { return sums_; }
  /// By lookup, with their values.
  [[nodiscard]] std::vector<PatternState> states_of(Tiles tiles) const;
  /// Each once.
  [[nodiscard]] std::vector<const Table*> tables() const;

 private:
  /// Its memo holds only the values, so it ranks a pattern's tiles afresh for each move.
  class Compact final : public SearchHeuristic {
   public:
    explicit Compact(const TableHeuristic& tables) : tables_(tables) {}

    [[nodiscard]] bool is_consistent() const override { return tables_.is_consistent(); }
    [[nodiscard]] std::size_t memo_bytes() const override { return tables_.lookups_.size(); }
    int start(Tiles tiles, std::uint8_t* memo) const override;
    int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override;
    void follow_all(std::span<Child> children) const override;
    [[nodiscard]] int ranking(int estimate, int spread, const std::uint8_t* memo) const override;

   private:
    const TableHeuristic& tables_;
  };

  /// The two kinds of memo, and the lookups that follow a move in either.
  struct WideMemo;
  struct CompactMemo;
  template <typename Kind>
  void follow_in(std::span<Child> children) const;

  template <typename ValueOf>
  [[nodiscard]] int largest_sum(ValueOf value_of) const;

  TableKind kind_ = TableKind::zero_aware;
  std::vector<Lookup> lookups_;
  std::map<decltype(Lookup::cells), std::vector<std::uint16_t>>
      edges_;  ///< shared, so that they take little cache
  std::vector<std::vector<int>> sums_;
  std::array<std::vector<int>, kMaxTableCells> by_tile_;
  Compact compact_{*this};
};

static_assert(LookupPlan::kMaxViews * sizeof(PatternState) <= kMaxMemoBytes);

}  // namespace taquin
