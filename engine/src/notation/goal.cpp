#include "taquin/goal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

bool is_goal_word(std::string_view text) { return std::ranges::count(kUsualGoals, text) > 0; }

Board board_of_goal(std::string_view text, const Shape& shape) {
  if (text == "last") return Board::blank_last(shape);
  if (text == "first") return Board::blank_first(shape);
  if (text == "snail") return Board::snail(shape);
  try {
    return parse_board(text, shape);
  } catch (const InputError& error) {
    throw InputError(std::string("in the goal, ") + error.what());
  }
}

std::string usual_name_of(const Board& board) {
  for (const std::string_view word : kUsualGoals) {
    if (const auto usual = Goal::if_fits(word, board.shape()); usual && usual->board == board)
      return usual->name;
  }
  return format_board(board);
}

}  // namespace

Goal::Goal(Board target) : board(std::move(target)), name(usual_name_of(board)) {}

Goal::Goal(std::string_view text, const Shape& shape)
    : board(board_of_goal(checked_goal(text), shape)), name(checked_goal(text)) {
  if (!is_goal_word(name)) name = format_board(board);
}

std::optional<Goal> Goal::if_fits(std::string_view text, const Shape& shape) {
  const std::string checked = checked_goal(text);
  try {
    Goal goal(checked, shape);
    return goal.board.shape() == shape ? std::optional(std::move(goal)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::string checked_goal(std::string_view text) {
  std::string plain = lower_case(trim(text));
  if (is_goal_word(plain) || std::ranges::any_of(plain, is_digit)) return plain;
  throw InputError(fmt::format("{} is not a goal: use last, first, snail or a board", quote(text)));
}

std::optional<Shape> shape_of_goal(std::string_view text) {
  const std::string checked = checked_goal(text);
  if (is_goal_word(checked)) return std::nullopt;
  try {
    return parse_board(checked).shape();
  } catch (const InputError&) {
    return std::nullopt;  // a Goal reports any fault, once the shape is known
  }
}

}  // namespace taquin
