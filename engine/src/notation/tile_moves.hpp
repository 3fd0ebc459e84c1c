#pragma once

#include <boost/container/small_vector.hpp>

#include "taquin/notation.hpp"

// The moves that a tile's face may name.
namespace taquin {

/// Those that take the blank to a cell of which `fits(face, cell)` holds.
template <typename Fits>
[[nodiscard]] auto moves_of_tiles(const Board& board, Fits fits) {
  boost::container::small_vector<Move, kMoves.size()> moves;
  for (const Move move : board.shape().moves()) {
    const std::optional<Cell> cell = board.shape().neighbour(board.blank(), move);
    if (cell && fits(board.face(board[*cell]), *cell)) moves.push_back(move);
  }
  return moves;
}

/// How to name one of several alike tiles beside the blank.
[[nodiscard]] inline std::string hint_for_alike(const Board& board, Move move) {
  const Cell cell = board.shape().neighbour(board.blank(), move).value();
  return "several tiles " + format_face(board.face(board[cell])) +
         " are next to the blank, so add the cell, as in " + format_tile(board, cell);
}

}  // namespace taquin
