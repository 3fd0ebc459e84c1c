#pragma once

#include "heuristics/table_heuristic.hpp"
#include "solve/tree/search_tree.hpp"

namespace taquin {

/// The tree of a heuristic of tables. A memo holds a PatternState for each term.
class TableTree final : public SearchTree {
 public:
  /// One lookup, with all that reading it takes.
  struct Term {
    Slack::Lanes lanes;
    const PatternIndex* index;
    const std::uint8_t* bytes;
    std::uint16_t sums;
    std::uint16_t offset;                            ///< of its state in a node
    std::array<std::uint8_t, kMaxTableCells> cells;  ///< by cell of the board: that cell in the table

    [[nodiscard]] PatternState& state_in(TreeNode& node) const {
      return *reinterpret_cast<PatternState*>(reinterpret_cast<std::byte*>(&node) + offset);
    }
    [[nodiscard]] PatternState state_in(const TreeNode& node) const {
      return *reinterpret_cast<const PatternState*>(reinterpret_cast<const std::byte*>(&node) + offset);
    }
  };

  TableTree(const Board& root, const Board& target, Guide ahead, Guide behind);

  [[nodiscard]] std::unique_ptr<BatchExpander> expander(const Bounds& bounds,
                                                        std::size_t batch) const override;
  [[nodiscard]] double cost(const TreeNode& node) const override;

  [[nodiscard]] bool has_sums() const override { return true; }
  [[nodiscard]] std::size_t sums() const { return tables_.sums().size(); }
  /// The term of a sum whose pattern holds a tile.
  [[nodiscard]] const Term& term(unsigned tile, unsigned sum) const { return *by_tile_[tile][sum]; }
  /// The same for the one sum that estimates the way back.
  [[nodiscard]] const Term& term_behind(unsigned tile) const { return *behind_by_tile_[tile]; }

 private:
  const Term& add_term(const Lookup& lookup, unsigned sums);

  const TableHeuristic& tables_;
  std::vector<Term> terms_;
  std::array<std::array<const Term*, LookupPlan::kMaxSums>, kMaxTableCells> by_tile_{};
  std::array<const Term*, kMaxTableCells> behind_by_tile_{};
};

}  // namespace taquin
