#pragma once

#include <string>
#include <vector>

#include "board/graphs/topology.hpp"
#include "board/symmetry.hpp"
#include "taquin/goal.hpp"
#include "taquin/tables.hpp"

namespace taquin {

inline constexpr int kMaxExactCells = 14;

/// What a table holds: the moves that the tiles of some cells need to get back to them.
struct TableKey {
  Shape shape;
  CellSet cells;  ///< all but the blank's, unless it is a pattern
  Cell blank;     ///< the lowest cell of the blank's region in the goal
  TableKind kind;
  /// An exact table with whole distances. It is several times as large.
  bool is_deep = false;
  /// For an exact table towards a set: the kind that each cell wants, a line's end, and the kinds of all
  /// tiles. Both are written as boards.
  std::string set;

  /// Of an exact table, on its own shape.
  [[nodiscard]] Goal goal() const;
  /// Whether it is a pattern database, and so has a PatternIndex.
  [[nodiscard]] bool is_pattern() const { return kind <= TableKind::additive; }
  [[nodiscard]] int tiles() const { return std::popcount(cells); }
  /// Such as "4x4-zero-aware-cells-0-1-4-blank-2" or "4x3-exact-blank-11".
  [[nodiscard]] std::string name() const;

  friend bool operator==(const TableKey&, const TableKey&) = default;
};

/// Of the table for a set that is so described. Throws InputError.
[[nodiscard]] TableKey key_of_set(const Shape& shape, TableKind kind, std::string set);

/// How some tiles of a goal are looked up. Goals and patterns that are turned or mirrored images of each
/// other get the same key.
struct TableView {
  TableKey key;
  std::vector<Cell> table_cell;  ///< by cell of the board
  std::vector<Tile> tiles;       ///< in the order of their cells in the table
};

/// Of a pattern. Throws LimitError past kMaxTableCells or kMaxPatternTiles.
[[nodiscard]] TableView view_of(const Board& goal, CellSet cells, TableKind kind);
/// Of all tiles. `turn` takes the goal's shape to the table's.
[[nodiscard]] TableView view_of(const Goal& goal, const Symmetry& turn, TableKind kind);

}  // namespace taquin
