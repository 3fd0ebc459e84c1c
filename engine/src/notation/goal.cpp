#include "taquin/goal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"
#include "taquin/parity.hpp"

namespace taquin {

Goal::Goal(std::string_view text) : text_(lower_case(trim(text))) {
  if (!is_word() && std::ranges::none_of(text_, is_digit)) {
    throw InputError(fmt::format("{} is not a goal: use last, first, snail or a board", quote(text)));
  }
}

bool Goal::is_word() const { return std::ranges::find(kUsualGoals, text_) != kUsualGoals.end(); }

Board Goal::on(const Shape& shape) const {
  if (text_ == "last") return Board::blank_last(shape);
  if (text_ == "first") return Board::blank_first(shape);
  if (text_ == "snail") return Board::snail(shape);
  try {
    return parse_board(text_, shape);
  } catch (const InputError& error) {
    throw InputError(std::string("in the goal, ") + error.what());
  }
}

bool Goal::fits(const Shape& shape) const {
  try {
    return on(shape).shape() == shape;
  } catch (const InputError&) {
    return false;
  }
}

std::optional<Shape> Goal::shape() const {
  if (is_word()) return std::nullopt;
  try {
    return parse_board(text_).shape();
  } catch (const InputError&) {
    return std::nullopt;  // `on` reports any fault, once the shape is known
  }
}

std::string Goal::name(const Shape& shape) const { return is_word() ? text_ : format_board(on(shape)); }

std::string NamedGoal::text() const {
  const bool is_usual =
      std::ranges::find(kUsualGoals, name) != kUsualGoals.end() && Goal(name).fits(board.shape());
  return is_usual && Goal(name).on(board.shape()) == board ? name : format_board(board);
}

std::optional<std::string_view> usual_goal_reached(const Board& board) {
  for (const std::string_view name : kUsualGoals) {
    const Goal goal(name);
    if (goal.fits(board.shape()) && is_solvable(board, goal.on(board.shape()))) return name;
  }
  return std::nullopt;
}

}  // namespace taquin
