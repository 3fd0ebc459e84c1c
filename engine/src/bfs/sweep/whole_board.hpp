#pragma once

#include "bfs/sweep/chunk_space.hpp"
#include "taquin/board.hpp"

namespace taquin {

/// Translates between boards and arrangements of all their tiles. Tiles are numbered by their order in
/// the goal, so an order's inversions are the board's.
class WholeBoard {
 public:
  explicit WholeBoard(const Board& goal);

  [[nodiscard]] const Board& goal() const { return goal_; }
  [[nodiscard]] Arrangement arrangement(const Board& board) const;
  [[nodiscard]] Board board(const Arrangement& arrangement) const;

 private:
  Board goal_;
  std::vector<Tile> tile_by_number_;
};

}  // namespace taquin
