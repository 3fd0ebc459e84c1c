#pragma once

#include "heuristics/tables/table_heuristic.hpp"
#include "pdb/kinds/pattern_steps.hpp"
#include "solve/tree/search_tree.hpp"

namespace taquin {

/// The tree of a heuristic of tables. A memo holds a PatternEntry for each term.
class TableTree final : public SearchTree {
 public:
  /// One lookup, with all that reading it takes.
  struct alignas(64) Term {
    Slack::Lanes lanes;
    const std::uint8_t* bytes;
    const PatternIndex* index;
    const PatternSteps* stepper;
    PatternSteps::Step* steps;
    const std::uint16_t* edges;
    std::uint16_t words;
    std::uint16_t sums;
    std::uint16_t offset;  ///< of its entry in a node
    std::uint16_t number;

    [[nodiscard]] PatternEntry& entry_in(TreeNode& node) const {
      return *reinterpret_cast<PatternEntry*>(reinterpret_cast<std::byte*>(&node) + offset);
    }
    [[nodiscard]] PatternEntry entry_in(const TreeNode& node) const {
      return *reinterpret_cast<const PatternEntry*>(reinterpret_cast<const std::byte*>(&node) + offset);
    }
  };

  using Tables = std::shared_ptr<const TableHeuristic>;

  TableTree(const Board& root, const Board& target, const Tables& ahead, const Tables& behind);

  [[nodiscard]] std::unique_ptr<BatchExpander> expander(const Bounds& bounds,
                                                        std::size_t batch) const override;
  [[nodiscard]] double cost(const TreeNode& node) const override;

  [[nodiscard]] const TableHeuristic* tables() const override { return &tables_; }
  [[nodiscard]] std::size_t sums() const { return tables_.sums().size(); }
  [[nodiscard]] std::size_t edges() const { return terms_.front().stepper->edges(); }
  [[nodiscard]] const Term* terms() const { return terms_.data(); }
  /// The term of a sum whose pattern holds a tile.
  [[nodiscard]] const Term& term(unsigned tile, unsigned sum) const { return terms_[by_tile_[tile][sum]]; }
  /// The same for the one sum that estimates the way back.
  [[nodiscard]] const Term& term_behind(unsigned tile) const { return terms_[behind_by_tile_[tile]]; }
  /// The same for some sums, as a bit for each term's number.
  [[nodiscard]] std::uint64_t terms_of(unsigned tile, unsigned sums) const {
    return terms_of_tile_[tile] & (terms_of_sums_[0][sums & 0xFF] | terms_of_sums_[1][sums >> 8]);
  }

 private:
  /// Returns its number.
  std::uint8_t add_term(const Lookup& lookup, unsigned sums, PatternState state,
                        std::vector<PatternEntry>& entries);

  const TableHeuristic& tables_;
  std::vector<Term> terms_;
  double cost_of_sum_;
  std::array<std::array<std::uint8_t, LookupPlan::kMaxSums>, kMaxTableCells> by_tile_{};
  std::array<std::uint8_t, kMaxTableCells> behind_by_tile_{};
  std::array<std::uint64_t, kMaxTableCells> terms_of_tile_{};
  std::array<std::array<std::uint64_t, 256>, 2> terms_of_sums_{};  ///< by each byte of a set of sums
};

}  // namespace taquin
