#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"

// Where no shape is known yet, a goal is text as on the command line: one of the usual words, tiles:LIST, or
// a board, which may have alike tiles, letters, and * for any tile.
namespace taquin {

inline constexpr std::array<std::string_view, 3> kUsualGoals{"last", "first", "snail"};
/// Whether it is one of those, in either case.
[[nodiscard]] bool is_goal_word(std::string_view text);

/// The most cells of a goal that has faces or free cells.
inline constexpr int kMaxSetCells = 4096;

/// The boards to reach, with the name that results give them. A plain goal is one board, and any other a set.
///
/// Tiles that the goal cannot tell apart are of one kind, which the lowest of them stands for. The blank is a
/// kind of its own.
class Goal {
 public:
  /// What a free cell wants.
  static constexpr Tile kAny = -1;

  /// The boards that look like this one, which has a blank. It is named by the first usual word that means
  /// it, or else by its tiles.
  Goal(Board target);  // NOLINT(google-explicit-constructor): a board is the plain case
  /// For boards that have the tiles of `start`, with the face that each cell wants, or kStar. Throws
  /// InputError if those lack one.
  Goal(std::span<const Face> faces, Board start);
  /// The same for a text, and named as it is written.
  Goal(std::string_view text, const Board& start);
  /// For boards with the tiles that it names, and any others in its free cells. Throws InputError unless the
  /// text is a goal of that shape.
  Goal(std::string_view text, const Shape& shape);
  /// The same, or nothing for a goal that the shape cannot have.
  static std::optional<Goal> if_fits(std::string_view text, const Shape& shape);

  [[nodiscard]] const Shape& shape() const { return board.shape(); }
  [[nodiscard]] bool is_plain() const { return wanted_.empty(); }
  [[nodiscard]] Tile kind_of(Tile tile) const { return is_plain() ? tile : kinds_[tile]; }
  /// A kind, or kAny.
  [[nodiscard]] Tile wanted_in(Cell cell) const { return is_plain() ? board[cell] : wanted_[cell]; }
  [[nodiscard]] bool accepts(Tile tile, Cell cell) const {
    return wanted_in(cell) == kAny || wanted_in(cell) == kind_of(tile);
  }
  /// A cell whose tile it does not accept, on a board of its shape. The look starts at `first`.
  [[nodiscard]] std::optional<Cell> unmet_cell(const Board& other, Cell first = 0) const;
  [[nodiscard]] bool is_met_by(const Board& other) const;
  [[nodiscard]] bool has_free_blank() const { return wanted_in(board.blank()) == kAny; }
  /// By kind: how many tiles it has.
  [[nodiscard]] std::vector<int> kind_sizes() const;
  /// Throws InputError unless a board has its shape and its tiles.
  void require_suits(const Board& start) const;

  Board board;       ///< one that meets it
  std::string name;  ///< it reads back as this goal

 private:
  void want(std::span<const Face> faces);

  std::vector<Tile> kinds_;   ///< by tile
  std::vector<Tile> wanted_;  ///< by cell
};

/// The text trimmed, and a word in lower case. Throws InputError for a word that names no goal.
[[nodiscard]] std::string checked_goal(std::string_view text);
/// The shape of a goal that is written as a board, where its rows or its count of cells show it.
[[nodiscard]] std::optional<Shape> shape_of_goal(std::string_view text);
/// The same by its rows alone, since a goal in one row suits boards of any shape.
[[nodiscard]] std::optional<Shape> shape_for_boards(std::string_view goal);
/// Whether a goal is written so that its boards may have alike tiles or letters.
[[nodiscard]] bool allows_faces(std::string_view text);

}  // namespace taquin
