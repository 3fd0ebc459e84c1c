#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "taquin/board.hpp"

// Where no shape is known yet, a goal is text as on the command line: one of the usual words, or a board.
namespace taquin {

inline constexpr std::array<std::string_view, 3> kUsualGoals{"last", "first", "snail"};

/// The board to reach, with the name that results give it.
struct Goal {
  /// Named by the first usual word that means it, or else by its tiles.
  explicit Goal(Board target);
  /// Named as it is written. Throws InputError unless the text is a goal of that shape.
  Goal(std::string_view text, const Shape& shape);
  /// The same, or nothing for a goal that the shape cannot have.
  static std::optional<Goal> if_fits(std::string_view text, const Shape& shape);

  Board board;
  std::string name;  ///< it reads back as this goal
};

/// The text, trimmed and in lower case. Throws InputError for a word that names no goal.
[[nodiscard]] std::string checked_goal(std::string_view text);
/// The shape of a goal that is written as a board, where the writing shows it.
[[nodiscard]] std::optional<Shape> shape_of_goal(std::string_view text);

}  // namespace taquin
