#pragma once

#include <string>
#include <vector>

#include "board/topology.hpp"
#include "taquin/tables.hpp"

namespace taquin {

/// What a table holds: the moves that the tiles of some cells need to get back to them.
struct Pattern {
  Shape shape;
  CellSet cells;
  Cell blank;  ///< any cell of the blank's region in the goal serves, and a canonical pattern has the lowest
  TableKind kind;

  [[nodiscard]] int tiles() const { return std::popcount(cells); }
  /// Such as "4x4-zero-aware-cells-0-1-4-blank-2".
  [[nodiscard]] std::string name() const;

  friend bool operator==(const Pattern&, const Pattern&) = default;
};

/// How some tiles of a goal are looked up in the table of a canonical pattern.
struct PatternView {
  Pattern pattern;
  std::vector<Cell> table_cell;  ///< by cell of the board
  std::vector<Tile> tiles;       ///< in the order of their cells in the pattern
};

/// Patterns that are turned or mirrored images of each other get the same canonical pattern.
/// Throws LimitError past kMaxTableCells or kMaxPatternTiles.
[[nodiscard]] PatternView view_of(const Board& goal, CellSet cells, TableKind kind);

}  // namespace taquin
