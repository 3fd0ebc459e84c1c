#pragma once

#include <memory>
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

  /// On a flat board with short lines, each line has a code with a digit for each cell: the place at home of
  /// its tile, if that belongs in the line. A move is then two additions and four lookups.
  struct Codes {
    using Pair = std::array<std::uint32_t, 2>;  ///< by axis

    std::array<Pair, Topology::kMaxCells> lines{};                                    ///< by tile
    std::array<std::array<Pair, Topology::kMaxCells>, Topology::kMaxCells> digits{};  ///< by tile and cell
    std::vector<std::uint8_t> penalties;                                              ///< by code
  };
  /// Null on other boards.
  [[nodiscard]] const Codes* codes() const { return codes_.get(); }
  [[nodiscard]] const Manhattan& manhattan() const { return manhattan_; }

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

  void tabulate_codes(const Board& goal);

  Manhattan manhattan_;
  std::unique_ptr<Codes> codes_;
  std::vector<Lines> axes_;
};

}  // namespace taquin
