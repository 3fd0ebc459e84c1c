#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "taquin/board.hpp"

namespace taquin {

/// A goal as a user names it: "last", "first", "snail" or a board.
class Goal {
 public:
  /// Throws InputError for a word that names no goal.
  explicit Goal(std::string_view text = "last");

  /// Throws InputError if the goal does not fit the shape.
  [[nodiscard]] Board on(const Shape& shape) const;
  [[nodiscard]] bool fits(const Shape& shape) const;

  /// The shape of a goal that is written as a board, where the writing shows it.
  [[nodiscard]] std::optional<Shape> shape() const;
  /// The goal's word, or else its board in the plain form.
  [[nodiscard]] std::string name(const Shape& shape) const;
  [[nodiscard]] bool is_word() const;

  friend bool operator==(const Goal&, const Goal&) = default;

 private:
  std::string text_;
};

/// A goal on one shape, with the name that answers give it.
struct NamedGoal {
  Board board;
  std::string name;

  /// Text that a Goal reads as this board: the name if that is the board's usual one, and else its tiles.
  [[nodiscard]] std::string text() const;
};

inline constexpr std::array<std::string_view, 3> kUsualGoals{"last", "first", "snail"};

/// The first of the usual goals that `board` can reach.
[[nodiscard]] std::optional<std::string_view> usual_goal_reached(const Board& board);

}  // namespace taquin
