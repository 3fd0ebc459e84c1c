#pragma once

#include "heuristics/matching_distance.hpp"
#include "heuristics/tables/exact_distance.hpp"
#include "heuristics/tables/table_heuristic.hpp"

namespace taquin {

/// Tables towards a set, for the tiles that it wants each in one cell. The estimate is the greatest of
/// several: additive tables plus the matching of the other tiles, and, where many cells are free, exact
/// tables of a few tiles each, which also count the moves of all others.
class SetTables final : public SearchHeuristic {
 public:
  struct Plan {
    /// `partition` is a name or a file.
    Plan(const Goal& goal, const std::string& partition, TableKind kind);
    [[nodiscard]] std::vector<TableKey> tables() const;

    std::optional<LookupPlan> additive;
    CellSet in_patterns = 0;
    std::vector<std::pair<Goal, TableView>> stages;
  };

  SetTables(const Goal& goal, const Plan& plan, TableCache& cache, const Limits& limits);

  [[nodiscard]] bool is_consistent() const override { return !additive_ || additive_->is_consistent(); }
  [[nodiscard]] std::optional<std::uint64_t> table_bytes() const override;
  /// Each part has its estimate there, and then its own memo.
  [[nodiscard]] std::size_t memo_bytes() const override { return parts_.back().end; }
  int start(Tiles tiles, std::uint8_t* memo) const override;
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override;

 private:
  struct Part {
    Guide heuristic;
    bool is_added;
    std::size_t end;  ///< of its share of the memo
  };

  /// `estimate(heuristic, its estimate before, its memo)` is asked of each part.
  template <typename Estimate>
  int combine(std::uint8_t* memo, const Estimate& estimate) const;

  Guide additive_;
  std::vector<Part> parts_;
};

}  // namespace taquin
