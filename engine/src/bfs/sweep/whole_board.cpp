#include "bfs/sweep/whole_board.hpp"

#include <algorithm>

namespace taquin {

WholeBoard::WholeBoard(const Board& goal)
    : goal_(goal), tile_by_number_(goal.tiles().begin(), goal.tiles().end()) {
  std::erase(tile_by_number_, kBlank);
}

Arrangement WholeBoard::arrangement(const Board& board) const {
  Arrangement arrangement{.occupied = (only(board.shape().cells()) - 1) ^ only(board.blank()),
                          .blank = board.blank()};
  for (const Cell cell : CellsOf(arrangement.occupied)) {
    arrangement.order.push_back(
        static_cast<int>(std::ranges::find(tile_by_number_, board[cell]) - tile_by_number_.begin()));
  }
  return arrangement;
}

Board WholeBoard::board(const Arrangement& arrangement) const {
  std::vector<Tile> tiles(goal_.shape().cells(), kBlank);
  int slot = 0;
  for (const Cell cell : CellsOf(arrangement.occupied))
    tiles[cell] = tile_by_number_[arrangement.order.tiles[slot++]];
  return {goal_.shape(), std::move(tiles)};
}

}  // namespace taquin
