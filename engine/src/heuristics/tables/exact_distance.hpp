#pragma once

#include "heuristics/search_heuristic.hpp"
#include "pdb/kinds/exact_table.hpp"
#include "pdb/store/table_cache.hpp"

namespace taquin {

/// The true distance. `follow` is for single moves, so it serves only that metric.
class ExactDistance final : public SearchHeuristic {
 public:
  ExactDistance(const Goal& goal, const TableView& view, TableCache& cache, const Limits& limits)
      : table_(goal, view, cache.get(view.key, limits)) {}

  [[nodiscard]] bool is_consistent() const override { return true; }
  [[nodiscard]] std::optional<Moves> way_down(const Board& board) const override {
    return table_.way_down(board);
  }
  [[nodiscard]] std::optional<std::uint64_t> table_bytes() const override { return table_.bytes(); }

  int start(Tiles tiles, std::uint8_t* /*memo*/) const override { return table_.distance(tiles); }
  int follow(Tiles tiles, Cell /*from*/, Cell /*to*/, int before, std::uint8_t* /*memo*/) const override {
    return before - 1 + ((table_.residue(tiles) - before + 1) & 3);
  }

 private:
  ExactTable table_;
};

}  // namespace taquin
