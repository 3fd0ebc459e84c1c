#include <fmt/format.h>

#include <algorithm>

#include "board/goal_boards.hpp"
#include "notation/board/scanner.hpp"
#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/goal.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

constexpr std::string_view kTilesPrefix = "tiles:";

Board stars_but_for(std::string_view list, const Shape& shape) {
  require_set_fits(shape);
  std::vector<Face> faces(shape.cells(), kStar);
  for (const std::string_view item : split(list, ',')) {
    const auto range = parse_range(trim(item));
    if (!range || range->low < 0 || range->high < range->low || range->high >= shape.cells())
      throw InputError(fmt::format("tiles: takes a list such as 1-3,5 of tiles up to {}, and not {}",
                                   shape.cells() - 1, quote(item)));
    for (auto tile = static_cast<Tile>(range->low); tile <= range->high; ++tile)
      faces[(tile + shape.cells() - 1) % shape.cells()] = tile;
  }
  return Board::of_faces(shape, std::move(faces));
}

/// With a star in each free cell.
Board written_board(std::string_view text, const Shape& shape) {
  if (text == "last") return Board::blank_last(shape);
  if (text == "first") return Board::blank_first(shape);
  if (text == "snail") return Board::snail(shape);
  try {
    return text.starts_with(kTilesPrefix) ? stars_but_for(text.substr(kTilesPrefix.size()), shape)
                                          : parse_faces(text, shape);
  } catch (const InputError& error) {
    throw InputError(std::string("in the goal, ") + error.what());
  }
}

/// The numbers from 0, if the goal names only such, each once. Else its own faces, stars and all.
Board tiles_implied_by(const Board& written) {
  std::vector<Face> faces = written.faces();
  faces[written.blank()] = kBlank;
  std::vector<Face> named = faces;
  std::erase(named, kStar);
  std::ranges::sort(named);
  const bool are_numbers = named.front() >= 0 && named.back() < std::ssize(faces) &&
                           std::ranges::adjacent_find(named) == named.end();
  return are_numbers ? Board::blank_last(written.shape())
                     : Board::of_faces(written.shape(), std::move(faces));
}

/// Says what a board with faces would have to be, for a goal that has none.
[[noreturn]] void refuse_faces(const Board& start) {
  const std::vector<Face> faces = start.faces();
  if (std::ranges::min(faces) < kStar) throw TileError("a board of letters needs a goal of the same letters");
  if (std::ranges::min(faces) == kStar)
    throw TileError("there are two blanks, if * is one; as any tile it needs a goal with free cells");
  static_cast<void>(Board(start.shape(), faces));
  throw std::logic_error("a board has faces that are only its numbers");
}

Goal goal_of(std::string text, const Shape& shape, const Board* start) {
  Board written = written_board(text, shape);
  if (start != nullptr && start->has_faces()) {
    if (!written.has_faces()) refuse_faces(*start);
    const std::vector<Face> faces = start->faces();
    if (std::ranges::count(faces, kStar) == 1 && start->face(kBlank) == kBlank &&
        !tiles_implied_by(*start).has_faces())
      refuse_faces(*start);
  }
  if (!is_goal_word(text) && !text.starts_with(kTilesPrefix)) text = format_board(written);
  Goal goal = written.has_faces()
                  ? Goal(written.faces(), start != nullptr ? *start : tiles_implied_by(written))
                  : Goal(std::move(written));
  goal.name = std::move(text);
  return goal;
}

}  // namespace

bool is_goal_word(std::string_view text) { return std::ranges::count(kUsualGoals, lower_case(text)) > 0; }

Goal::Goal(Board target) : board(std::move(target)) {
  if (board.has_faces()) {
    *this = Goal(board.faces(), board);
    return;
  }
  const Shape& its = shape();
  const bool may_be_snail = its.layers() == 1 && its.has_directions() && its.walls().empty();
  name = board == Board::blank_last(its)              ? "last"
         : board == Board::blank_first(its)           ? "first"
         : may_be_snail && board == Board::snail(its) ? "snail"
                                                      : format_board(board);
}

Goal::Goal(std::span<const Face> faces, Board start) : board(std::move(start)) {
  want(faces);
  name = format_faces(shape(), faces);
}

Goal::Goal(std::string_view text, const Shape& shape) : Goal(goal_of(checked_goal(text), shape, nullptr)) {}

Goal::Goal(std::string_view text, const Board& start)
    : Goal(goal_of(checked_goal(text), start.shape(), &start)) {}

std::optional<Goal> Goal::if_fits(std::string_view text, const Shape& shape) {
  const std::string checked = checked_goal(text);
  try {
    Goal goal(checked, shape);
    return goal.shape() == shape ? std::optional(std::move(goal)) : std::nullopt;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::string checked_goal(std::string_view text) {
  text = trim(text);
  std::string lower = lower_case(text.substr(0, kMaxSetCells * 8));
  if (is_goal_word(lower) || lower.starts_with(kTilesPrefix)) return lower;
  if (text.find_first_of("0123456789_.*/") != kNowhere) return std::string(text);
  throw InputError(
      fmt::format("{} is not a goal: use last, first, snail, tiles:LIST or a board", quote(text)));
}

std::optional<Shape> shape_of_goal(std::string_view text) {
  const std::string checked = checked_goal(text);
  if (is_goal_word(checked) || checked.starts_with(kTilesPrefix)) return std::nullopt;
  try {
    return parse_faces(checked).shape();
  } catch (const InputError&) {
    return std::nullopt;  // a Goal reports any fault, once the shape is known
  }
}

std::optional<Shape> shape_for_boards(std::string_view goal) {
  const std::optional<Shape> shape = shape_of_goal(goal);
  return shape && has_rows(scan(goal, /*stars_are_cells=*/true)) ? shape : std::nullopt;
}

bool allows_faces(std::string_view text) {
  return !text.empty() && !is_goal_word(trim(text).substr(0, 6)) && !is_whole_board(text);
}

}  // namespace taquin
