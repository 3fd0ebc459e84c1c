#pragma once

#include <array>
#include <vector>

#include "heuristics/search_heuristic.hpp"
#include "pdb/kinds/merged_table.hpp"
#include "pdb/store/table_cache.hpp"

namespace taquin {

// Estimates in the multi-tile metric. A search gets each from scratch.

/// On each axis, the tiles' distances over the most tiles that one slide moves.
class SlideManhattan final : public SearchHeuristic {
 public:
  explicit SlideManhattan(const Board& goal);
  int start(Tiles tiles, std::uint8_t* memo) const override;

 private:
  struct OnAxis {
    int longest_slide;
    TileArray of_cell;  ///< the coordinate
    TileArray of_home;  ///< by tile
  };
  std::vector<OnAxis> axes_;
};

/// The tables of merged tiles, for a board and for its transpose.
class MergedTiles final : public SearchHeuristic {
 public:
  /// For a board whose next slide is along a row, and then for one whose next is along a column.
  struct Side {
    Side(const Board& goal, TableView its_view, TableCache& cache, const Limits& limits);
    [[nodiscard]] ClassBoard board_of(Tiles tiles) const;
    /// It counts a first slide, which the board may do without.
    [[nodiscard]] int entry_of(Tiles tiles) const;

    TableView view;
    MergedIndex index;
    std::shared_ptr<const Table> table;
    TileArray class_of_tile{};
  };

  /// Throws UnsupportedError unless the shape has such tables.
  static std::array<TableView, 2> views_of(const Board& goal);
  MergedTiles(const Board& goal, TableCache& cache, const Limits& limits);

  [[nodiscard]] std::optional<std::uint64_t> table_bytes() const override;
  [[nodiscard]] const std::array<Side, 2>& sides() const { return sides_; }
  [[nodiscard]] static int side_after(Move last) { return axis_of(last) == kColumnAxis ? 1 : 0; }
  int start(Tiles tiles, std::uint8_t* memo) const override;
  [[nodiscard]] int after_slide(Tiles tiles, Move last) const override;

 private:
  std::array<Side, 2> sides_;
};

}  // namespace taquin
