#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "taquin/notation.hpp"

namespace taquin {

/// The directions in the order of their numbers, in which best moves are listed too.
inline constexpr std::array kActions{Move::up, Move::down, Move::left, Move::right, Move::front, Move::back};

/// Moves on whole arrays of boards, as a model's actions are: small numbers. Where the shape has directions
/// they are U D L R, and F B on three sides. Elsewhere move k takes the blank to its k-th neighbour, in the
/// order of the cells.
///
/// An array has its boards one after another, each with an unsigned entry of 1, 2, 4 or 8 bytes for each
/// cell. Only the blank, 0, and walls, -1, are looked at. Each function throws InputError, naming the board,
/// unless that has one blank and the shape's walls.
class ArrayMoves {
 public:
  static constexpr int kIllegal = -1;

  /// `with_walls` says that a board also has an entry for each wall.
  explicit ArrayMoves(const Shape& shape, bool with_walls = false);

  /// How many moves there are.
  [[nodiscard]] int size() const { return size_; }
  /// The entries of a board.
  [[nodiscard]] std::size_t width() const { return width_; }
  /// The entry to which a move takes a blank, or kIllegal.
  [[nodiscard]] int after(std::size_t blank, int move) const { return targets_[blank * size_ + move]; }
  /// What a legal move is called elsewhere.
  [[nodiscard]] Move move_of(std::size_t blank, int move) const { return moves_[blank * size_ + move]; }

  /// An answer for each board and move.
  template <std::unsigned_integral Entry>
  void legal(std::span<const Entry> boards, std::span<bool> answers) const;
  /// Makes a move on each board. An illegal one is an InputError too, unless the board `stays` as it is.
  template <std::unsigned_integral Entry>
  void step(std::span<const Entry> boards, std::span<const std::int64_t> moves, bool stays,
            std::span<Entry> next) const;
  /// A board for each board and move. An illegal move leaves its board as it is.
  template <std::unsigned_integral Entry>
  void children(std::span<const Entry> boards, std::span<Entry> next, std::span<bool> are_legal) const;
  /// As `play_moves`, for a list of such numbers, or of the format's `actions` or tiles. A number that stands
  /// for no move is an illegal one.
  [[nodiscard]] PlayedMoves play(std::span<const std::int64_t> numbers, Board board,
                                 const MoveFormat& format = {}) const;

 private:
  int size_ = 0;
  std::size_t width_;
  std::vector<int> walls_;  ///< their entries, if boards have any
  std::vector<int> targets_;
  std::vector<Move> moves_;
};

}  // namespace taquin
