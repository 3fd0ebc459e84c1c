#pragma once

#include "heuristics/manhattan.hpp"

namespace taquin {

/// Manhattan distance, plus two moves for each tile that must step out of its goal line to let others
/// of that line pass (Hansson, Mayer and Yung, 1992).
///
/// On a flat board rows and columns add up, as their sidesteps go different ways. In three dimensions
/// one sidestep can clear two lines at once, so only the largest axis counts. A wall ends a line.
class LinearConflict final : public SearchHeuristic {
 public:
  /// Whether the shape has lines with two ends, outside which no way is as short.
  [[nodiscard]] static bool suits(const Shape& shape) { return !shape.is_graph() && !shape.is_torus(); }

  /// Throws UnsupportedError unless it suits the shape.
  explicit LinearConflict(const Board& goal);

  [[nodiscard]] bool is_consistent() const override { return true; }
  /// The memo holds the sidesteps of each axis.
  [[nodiscard]] std::size_t memo_bytes() const override { return kAllAxes.size(); }
  int start(Tiles tiles, std::uint8_t* memo) const override;
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override;

 private:
  struct Lines {
    int number;  ///< among the axes that have lines
    std::array<CellSet, Topology::kMaxCells> cells_of_line{};
    TileArray line_of_cell{};  ///< a line is named by its first cell
    TileArray line_of_tile{};
    TileArray place_of_tile{};
  };

  /// The sidesteps that a line needs when `tile` is in `cell`, whatever `tiles` has there.
  static int sidesteps(const Lines& lines, Cell line, Tiles tiles, Cell cell, Tile tile);
  [[nodiscard]] int penalty(const std::uint8_t* memo) const;

  Manhattan manhattan_;
  std::vector<Lines> axes_;
};

}  // namespace taquin
