#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "taquin/errors.hpp"
#include "taquin/goal.hpp"

namespace taquin {

/// Text that is read only once more is said of it. The message is the cause, and then what is missing.
class AmbiguityError : public InputError {
 public:
  enum class Missing : std::uint8_t { shape, columns, move_notation, goal, field };

  AmbiguityError(std::string_view cause, Missing missing);

  [[nodiscard]] std::string_view cause() const { return {what(), cause_length_}; }
  [[nodiscard]] Missing missing() const { return missing_; }

 private:
  std::size_t cause_length_;
  Missing missing_;
};

/// Reads a board such as "1 2 3/4 5 6/7 8 0". Throws InputError, naming the cause.
[[nodiscard]] Board parse_board(std::string_view text, const std::optional<Shape>& shape = std::nullopt);

/// The same for a board that may have alike tiles, letters or stars, such as "RATE/YOUR/MIND/PLA_".
[[nodiscard]] Board parse_faces(std::string_view text, const std::optional<Shape>& shape = std::nullopt);

/// The plain form: "/" between rows, "//" between layers and so on, and "=" for a wall. Letters have no
/// spaces, and "_" as their blank.
[[nodiscard]] std::string format_board(const Board& board);
/// The same for the face in each cell.
[[nodiscard]] std::string format_faces(const Shape& shape, std::span<const Face> faces);

/// What names the move of the tile in `cell`, next to the blank: its face, and if another tile there shows
/// the same, its place, as in 2@5.
[[nodiscard]] std::string format_tile(const Board& board, Cell cell);

/// What a written move names: where the blank goes, where the tile goes, or the tile's number. On a shape
/// that has no directions, moves are read and written as numbers whatever is asked for.
enum class MoveNotation : std::uint8_t { blank, tile, numbers };
inline constexpr std::array<std::string_view, 3> kNotationNames{"blank", "tile", "numbers"};

/// How moves are written.
struct MoveFormat {
  /// `order`, such as "URDL", has the directions that the numbers 0, 1, 2 ... stand for. Throws InputError.
  // NOLINTNEXTLINE(google-explicit-constructor): most formats are only a notation
  MoveFormat(MoveNotation named = MoveNotation::blank, std::string_view order = "");

  MoveNotation notation;
  Moves actions;
};

/// Reads moves that start from `board`. Throws InputError for one that is misspelt or illegal,
/// and LimitError for more than kMaxMoves.
[[nodiscard]] Moves parse_moves(std::string_view text, const Board& board, const MoveFormat& format = {});

/// Moves that may be anyone's guess.
struct PlayedMoves {
  bool is_readable = false;
  std::int64_t length = 0;  ///< of all that were read
  Moves legal;              ///< those before the first illegal one
  std::string reason;       ///< why they are unreadable or illegal

  [[nodiscard]] bool is_legal() const { return is_readable && length == std::ssize(legal); }
};

/// As `parse_moves`, but no text is an error, and none is a comment.
[[nodiscard]] PlayedMoves play_moves(std::string_view text, const Board& board,
                                     const MoveFormat& format = {});

/// The first notation other than `tried` in which the moves take `board` to `goal`, if any does.
[[nodiscard]] std::optional<MoveNotation> notation_that_solves(std::string_view text, const Board& board,
                                                               const Goal& goal, MoveFormat tried);

[[nodiscard]] std::string format_moves(std::span<const Move> moves, const Board& board,
                                       MoveNotation notation = MoveNotation::blank);
/// The same with a count after each run of more than one move, as in R3UL2.
[[nodiscard]] std::string format_slides(std::span<const Move> moves, const Board& board,
                                        MoveNotation notation = MoveNotation::blank);

}  // namespace taquin
