#pragma once

#include <cstdint>
#include <vector>

#include "taquin/board.hpp"

namespace taquin {

/// A board of any size on which single tiles are carried about, round cells that are locked.
class TileMover {
 public:
  TileMover(Board start, const Board& goal);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Cell cell_of(Tile tile) const { return cells_[tile]; }
  [[nodiscard]] Moves& moves() { return moves_; }

  void lock(Cell cell) { locked_[cell] = true; }

  /// A move that undoes the last one removes it from the record.
  void move(Move move);
  /// Takes the blank to `target` without disturbing `kept`.
  void bring_blank(Cell target, Cell kept);
  /// Moves a tile one cell.
  void push(Tile tile, Move direction);
  /// Moves a tile by a shortest way, which must hold no locked cell. Turning at every step takes
  /// three moves a cell, and going straight five.
  void carry(Tile tile, Cell target);

 private:
  bool step_towards(Cell target, Cell kept);
  void search_way(Cell target, Cell kept);
  [[nodiscard]] Cell after(Cell cell, Move move) const { return cell + offsets_[static_cast<int>(move)]; }

  Board board_;
  std::vector<Cell> cells_;  ///< by tile, and likewise the next
  std::vector<Cell> homes_;
  std::vector<Coordinates> coordinates_;
  std::vector<bool> locked_;
  std::array<int, kMoves.size()> offsets_{};
  Moves moves_;
  std::vector<std::uint8_t> way_;  ///< during a search, by cell: 1 + the move towards the target
  std::vector<Cell> queue_;
};

}  // namespace taquin
