#pragma once

#include <array>
#include <string>
#include <string_view>

#include "taquin/shape.hpp"

namespace taquin {

/// A size as a file states it.
struct StatedSize {
  Coordinates sides{};   ///< 0 where it says nothing
  int number = 0;        ///< as in "size 4": a side, or a count of cells or tiles
  bool binds = false;    ///< false for a mention among other words, which holds only where it fits
  bool is_bare = false;  ///< as in "4 3", which does not say that the rows come first

  [[nodiscard]] bool has_sides() const { return sides != Coordinates{}; }
  friend bool operator==(const StatedSize&, const StatedSize&) = default;
};

/// What the words of a title, a comment or a label say of a board.
struct Caption {
  bool is_start = false;
  bool is_goal = false;
  bool is_layer = false;
  bool is_named = false;         ///< it has words that mean nothing here, as an id has
  bool is_unsure = false;        ///< its word for a goal, such as "solved", could as well be an id
  bool is_faint = false;         ///< that word stands bare, and could as well be a remark or an end mark
  bool is_comment = false;       ///< a whole line of one, which acts as a title
  bool lists_positions = false;  ///< the numbers are each tile's cell, not each cell's tile
  bool mentions_goal = false;    ///< in words that are not understood
  bool holds_tiles = false;      ///< a comment of several numbers and no word
  bool may_be_blank = false;     ///< a comment with no word, whose mark could be a cell
  std::string goal;              ///< as in "goal: first"
  StatedSize size;

  static Caption of_title(std::string_view text);
  static Caption of_comment(std::string_view text);
  /// Of what stands before the cells of a line.
  static Caption of_label(std::string_view line);

  /// Adds what another says of the same board.
  void merge(const Caption& other);
  /// Whether it marks the goal of a board with that caption.
  [[nodiscard]] bool is_goal_of(const Caption& board) const {
    return is_goal && (!is_unsure || board.is_start || (!board.is_named && !is_comment));
  }
  friend bool operator==(const Caption&, const Caption&) = default;
};

/// The sides of a text that is only a size, such as 3x4 or 3 x 4; else zeros.
[[nodiscard]] Coordinates sides_of(std::string_view text);

/// In titles, labels, comments and the names of fields. All but the first two may also be ids.
inline constexpr auto kGoalWords =
    std::to_array<std::string_view>({"goal", "target", "final", "end", "solved"});
inline constexpr auto kSizeWords =
    std::to_array<std::string_view>({"size", "side", "dim", "dims", "dimension", "dimensions"});

/// The one word that tells in a field's name, if that is of a goal, a start or an axis: "goal" for
/// goalConfig, and "rows" for n_rows. Else it is empty.
[[nodiscard]] std::string sense_of_field(std::string_view name);

}  // namespace taquin
