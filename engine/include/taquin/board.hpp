#pragma once

#include <span>
#include <vector>

#include "taquin/shape.hpp"

namespace taquin {

/// A tile's number, from 1.
using Tile = int;
inline constexpr Tile kBlank = 0;

using Moves = std::vector<Move>;
/// No solver gives more moves than this, and no more are read.
inline constexpr std::int64_t kMaxMoves = 200'000'000;

/// The moves that undo `moves`. They turn a backward search's path into a solution.
[[nodiscard]] Moves reversed(Moves moves);

/// The tile in each cell, as a plain array. It holds every tile exactly once.
class Board {
 public:
  /// Throws InputError unless `tiles` holds each of 0 to cells - 1 once.
  Board(Shape shape, std::vector<Tile> tiles);

  static Board blank_last(const Shape& shape);   ///< 1 2 ... 0
  static Board blank_first(const Shape& shape);  ///< 0 1 2 ...
  static Board snail(const Shape& shape);        ///< clockwise from the top left; flat, with no walls
  /// The tiles in reading order, with the blank in the given cell.
  static Board in_order(const Shape& shape, Cell blank);

  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] std::span<const Tile> tiles() const { return tiles_; }
  [[nodiscard]] Tile operator[](Cell cell) const { return tiles_[cell]; }
  [[nodiscard]] Cell blank() const { return blank_; }
  /// The cell of each tile, the blank first.
  [[nodiscard]] std::vector<Cell> cells_by_tile() const;

  /// Makes the move and returns true, or returns false if the blank would leave the board.
  bool try_move(Move move);
  /// Throws InputError for a move that would leave the board, with the moves before it made.
  void apply(std::span<const Move> moves);
  /// Lifts out what two cells hold and exchanges it, as no legal move can.
  void exchange(Cell a, Cell b);

  friend bool operator==(const Board&, const Board&) = default;

 private:
  Shape shape_;
  std::vector<Tile> tiles_;
  Cell blank_ = 0;
};

}  // namespace taquin
