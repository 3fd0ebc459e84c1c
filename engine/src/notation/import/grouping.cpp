#include "notation/import/grouping.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

using Kind = Statement::Kind;

/// The next row, if only layout and the titles of layers stand before it.
const Statement* next_row(StatementReader& statements, std::size_t& ahead) {
  const Statement* statement = next_content(statements, ahead);
  while (statement != nullptr && statement->kind == Kind::title && statement->says().is_layer)
    statement = next_content(statements, ++ahead);
  return statement != nullptr && statement->kind == Kind::cells ? statement : nullptr;
}

/// Whether a line has as many cells as its numbers need. Those at its ends may be an id and a length.
bool has_enough_cells(const Statement& row) {
  const std::span<const int> values = row.values;
  return values.size() >= 4 && std::ranges::max(values.subspan(1, values.size() - 2)) <= std::ssize(values);
}

/// Whether a line is surely a whole board, so that a pipe need not be asked for the next.
bool stands_alone(StatementReader& statements, std::size_t at, const ShapeHints& hints) {
  constexpr std::size_t kLongLine = 9;
  constexpr std::chrono::milliseconds kPatience(300);
  const Statement& row = *statements.peek(at);
  const auto cells = std::max(row.values.size(), row.characters.size());
  if (row.characters.size() >= kLongLine || row.text.find('\n') != std::string::npos) return true;
  if (hints.required && std::cmp_greater_equal(cells, hints.required->cells())) return true;
  if (row.values.size() + row.words <= 3 &&
      std::ranges::count_if(row.text, is_digit) >= std::ptrdiff_t{kLongLine})
    return true;
  if (!has_enough_cells(row)) return false;
  return row.has_row_marks || row.words > 0 ||
         (cells >= kLongLine && statements.waiting() == at + 1 && statements.lines().pauses_for(kPatience));
}

/// Whether the lone token at `at` is a row of one-character tiles, as in 732 over 140 over 586.
bool starts_runs(StatementReader& statements, std::size_t at) {
  const std::vector<int>& first = statements.peek(at)->characters;
  if (first.size() < 3) return false;
  Tally tally;
  tally.add(first);
  const Statement* next = next_row(statements, ++at);
  if (tally.is_complete() && first.size() > 3) return next == nullptr || next->values.size() <= 1;
  return next != nullptr && next->characters.size() == first.size() &&
         std::ranges::find_first_of(first, next->characters) == first.end();
}

/// Whether the front statement's one number is apart from the cells that start at `next`.
bool is_lone_number(StatementReader& statements, std::size_t next, const ShapeHints& hints) {
  const Statement& row = *statements.peek(next);
  if (row.width() > 2 || row.characters.size() > 3 || starts_runs(statements, next)) return true;
  // It may begin a list with a number a line, or be a row of two with a hole. A size or a count spoils
  // either.
  const Group board = find_group(statements, 0, hints);
  const bool is_list = board.rows == board.cells && board.cells >= 4;
  const bool has_hole =
      !std::ranges::all_of(statements.peek()->text, is_digit) && board.cells == 2 * board.rows - 1;
  const bool is_first_row = board.is_complete && (is_list || (has_hole && board.rows > 1));
  return !is_first_row;
}

/// Whether the front statement's two or three numbers are the sides of the board that starts at `next`.
bool gives_sides(StatementReader& statements, std::size_t next, const ShapeHints& hints) {
  const std::vector<int>& sides = statements.peek()->values;
  const Statement& row = *statements.peek(next);
  const auto width = row.width();
  const bool could_be_row = width == std::ssize(sides);
  if (std::ranges::min(sides) < (sides.size() == 3 ? 2 : 1) || (could_be_row && sides.back() != width))
    return false;
  const Group board = find_group(statements, next, hints);
  const bool fits = std::accumulate(sides.begin(), sides.end(), 1.0, std::multiplies()) ==
                    static_cast<double>(board.cells + board.walls);
  if (could_be_row) return fits && board.is_complete;
  // A row beside one with a hole differs from it by a cell, but holds no number twice.
  if (std::abs(width - std::ssize(sides)) == 1 && sides.front() != sides.back())
    return fits && board.is_complete;
  return board.is_complete || fits || (width > 4 && has_enough_cells(row));
}

}  // namespace

const Statement* next_content(StatementReader& statements, std::size_t& ahead) {
  constexpr std::size_t kLongestPause = 10'000;  // bounds the memory of looking ahead
  for (const std::size_t start = ahead; ahead - start < kLongestPause; ++ahead) {
    const Statement* statement = statements.peek(ahead);
    if (statement == nullptr || statement->kind >= Kind::title) return statement;
  }
  return statements.peek(ahead);
}

bool has_content(StatementReader& statements, std::size_t ahead) {
  constexpr std::chrono::milliseconds kPatience(50);
  constexpr std::size_t kFarthest = 100;
  for (; ahead < kFarthest; ++ahead) {
    if (ahead >= statements.waiting() && statements.lines().pauses_for(kPatience)) return false;
    const Statement* statement = statements.peek(ahead);
    if (statement == nullptr || statement->kind >= Kind::title) return statement != nullptr;
  }
  return false;
}

bool stand_side_by_side(StatementReader& statements) {
  const std::size_t half = statements.peek()->values.size() / 2;
  Tally left;
  Tally right;
  for (std::size_t at = 0; half > 1 && has_content(statements, at); ++at) {
    const std::span<const int> row = next_content(statements, at)->values;
    if (row.size() / 2 != half) break;
    left.add(row.first(half));
    right.add(row.last(half));
    if (left.cells() >= 4 && left.is_complete() && right.is_complete()) return true;
  }
  return false;
}

Group find_group(StatementReader& statements, std::size_t first, const ShapeHints& hints) {
  constexpr std::size_t kRowBytes = 52;  // so that the limit bounds the memory of short rows too
  const bool is_alone = stands_alone(statements, first, hints);
  const bool runs = is_alone ? statements.peek(first)->characters.size() > 3 : starts_runs(statements, first);
  const auto tiles_of = [&](const Statement& row) -> std::span<const int> {
    return runs ? row.characters : row.values;
  };
  Tally tally;
  Group group;
  std::ptrdiff_t width = 0;
  std::size_t bytes = 0;
  std::size_t at = first;
  for (const Statement* row = statements.peek(first); row != nullptr; row = next_row(statements, ++at)) {
    const std::span<const int> tiles = tiles_of(*row);
    if (group.rows > 0 && !tally.continues_with(tiles)) break;
    // After a whole board, a row of another width starts a larger one, and so does a size such as 4 or 4 4.
    const auto difference = std::abs(std::ssize(tiles) + row->walls - width);
    const bool is_apart = tally.has_blank() && (at > group.end || tiles.size() + row->walls == 1);
    const bool is_square = tiles.size() == 2 && tiles[0] == tiles[1];
    if (group.cells >= 4 && tally.is_complete() && (difference > (is_apart ? 0 : 1) || is_square)) break;
    tally.add(tiles);
    width = std::max(width, std::ssize(tiles) + row->walls);
    group = {at + 1, group.rows + 1, tally.cells(), group.walls + row->walls, tally.is_complete()};
    bytes += row->text.size() + row->remark.size() + kRowBytes;
    if (group.cells > Shape::kMaxCells + 2 || (bytes > kMaxTextBytes && !is_alone)) {
      throw LimitError(fmt::format("{}:{}: the board passes the limit of {} cells and {} MiB",
                                   statements.lines().name(), row->line, format_count(Shape::kMaxCells),
                                   kMaxTextBytes >> 20));
    }
    if (is_alone || (hints.required && group.cells >= hints.required->cells())) break;
  }
  return group;
}

bool is_header(StatementReader& statements, const ShapeHints& hints) {
  const Statement& front = *statements.peek();
  const std::vector<int>& numbers = front.values;
  if (numbers.empty() || numbers.size() > 3 || front.words + front.walls > 0 || front.has_row_marks)
    return false;
  if (numbers.size() > 1 && std::ranges::max(numbers) == 0) return true;
  // With no shape given, a short run of digits is told from a count by what follows it.
  if ((numbers.size() > 1 || !hints.required || hints.required->cells() == 1) &&
      stands_alone(statements, 0, hints))
    return false;
  if (starts_runs(statements, 0)) return false;
  std::size_t at = 1;
  const Statement* next = next_content(statements, at);
  while (next != nullptr && next->kind == Kind::title) next = next_content(statements, ++at);
  if (next == nullptr || next->kind != Kind::cells) return numbers == std::vector{0} && front.line > 1;
  return numbers.size() == 1 ? is_lone_number(statements, at, hints) : gives_sides(statements, at, hints);
}

}  // namespace taquin
