#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "taquin/shape.hpp"

namespace taquin {

/// A tile's number, from 1.
using Tile = int;
inline constexpr Tile kBlank = 0;

/// What is written on a tile: a number, 0 for the blank, or the negated code of a letter or of `*`.
using Face = int;
inline constexpr Face kStar = -'*';

[[nodiscard]] std::string format_face(Face face);

using Moves = std::vector<Move>;
/// No solver gives more moves than this, and no more are read.
inline constexpr std::int64_t kMaxMoves = 200'000'000;

/// The moves that undo `moves`. They turn a backward search's path into a solution.
[[nodiscard]] Moves reversed(Moves moves);

/// The tile in each cell, as a plain array. It holds every tile exactly once. Tiles show their numbers,
/// unless the board has faces.
class Board {
 public:
  /// Throws InputError unless `tiles` holds each of 0 to cells - 1 once.
  Board(Shape shape, std::vector<Tile> tiles);

  /// With the face in each cell. Tiles are numbered in the order of their faces, so boards that show the same
  /// ones agree. A goal's stars may stand for the blank too. Throws InputError unless there is one blank.
  static Board of_faces(Shape shape, std::vector<Face> faces);
  /// The same tiles, with their faces, in other cells.
  [[nodiscard]] Board rearranged(std::vector<Tile> tiles) const;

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

  [[nodiscard]] bool has_faces() const { return faces_ != nullptr; }
  [[nodiscard]] bool has_faces_of(const Board& other) const;
  [[nodiscard]] Face face(Tile tile) const { return faces_ ? (*faces_)[tile] : tile; }
  /// By cell.
  [[nodiscard]] std::vector<Face> faces() const;

  /// Makes the move and returns true, or returns false if the blank would leave the board.
  bool try_move(Move move);
  /// Throws InputError for a move that would leave the board, with the moves before it made.
  void apply(std::span<const Move> moves);
  /// Lifts out what two cells hold and exchanges it, as no legal move can.
  void exchange(Cell a, Cell b);

  friend bool operator==(const Board& a, const Board& b) {
    return a.shape_ == b.shape_ && a.tiles_ == b.tiles_;
  }

 private:
  Shape shape_;
  std::vector<Tile> tiles_;
  Cell blank_ = 0;
  std::shared_ptr<const std::vector<Face>> faces_;  ///< by tile
};

}  // namespace taquin
