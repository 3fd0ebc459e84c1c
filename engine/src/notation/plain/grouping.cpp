#include "notation/plain/grouping.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "support/text/characters.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

constexpr std::size_t kLongLine = 9;

/// The first cells at `ahead` or later. Comments may stand before them, and titles if they are of layers.
PlainLine* next_cells(PlainLines& lines, std::size_t& ahead, bool past_any_title = false) {
  constexpr std::size_t kLongestPause = 10'000;  // bounds the memory of looking ahead
  for (const std::size_t start = ahead; ahead - start < kLongestPause; ++ahead) {
    PlainLine* const line = lines.peek(ahead);
    if (line == nullptr || !line->cells.empty()) return line;
    if ((line->is_title || !line->label.empty()) && !past_any_title && !line->captions.front().is_layer)
      break;
  }
  return nullptr;
}

/// Whether a line has as many cells as its numbers need. Those at its ends may be an id and a length.
bool has_enough_cells(std::span<const Token> cells) {
  return cells.size() >= 4 &&
         std::ranges::max(cells.subspan(1, cells.size() - 2), {}, &Token::value).value <= std::ssize(cells);
}

/// Whether a line has a character for each tile, as 732 has over 140 over 586.
bool starts_runs(PlainLines& lines, std::size_t at) {
  const Tokens& cells = lines.peek(at)->cells;
  if (cells.size() > 1 || cells.front().text.size() < 3 || cells.front().in_brackets) return false;
  Tally tally(spell_out(cells.front()));
  const PlainLine* const next = next_cells(lines, ++at);
  if (tally.cells() > 3 && tally.is_complete()) return next == nullptr || next->cells.size() == 1;
  if (next == nullptr || next->cells.size() > 1 ||
      next->cells.front().text.size() != cells.front().text.size())
    return false;
  return tally.cells() > 0 && std::ranges::all_of(spell_out(next->cells.front()), [&](const Token& tile) {
           return tally.continues_with({&tile, 1});
         });
}

/// How well a line's cells make a board, the best last.
enum class Fit : std::uint8_t { none, lacks_shape, wrong_tile, implied_blank, exact };

Fit fit_of(const Tokens& cells, Columns columns, const ShapeHints& hints) {
  Writing writing;
  try {
    if (assemble(board_cells(cells, columns), hints, writing).shape().cells() == 1 && !hints.required)
      return Fit::none;
    return writing.implies_blank ? Fit::implied_blank : Fit::exact;
  } catch (const TileError&) {
    return Fit::wrong_tile;
  } catch (const InputError&) {
    const bool is_flat = columns == Columns() && writing.rows == 1 && !hints.known(std::ssize(cells));
    return is_flat && Tally(cells).is_complete() ? Fit::lacks_shape : Fit::none;
  }
}

/// The columns with which a line fits best. A wrong tile is an error with any, so then the first will do.
std::vector<Columns> readings_of(const PlainLine& line, const ShapeHints& hints) {
  const Fit whole = fit_of(line.cells, {}, hints);
  const bool starts_with_letter = is_letter(line.cells.front().text.front());
  Fit best = whole;
  std::vector<Columns> readings{Columns()};
  for (const Columns columns : std::span(kAllColumns).subspan(1)) {
    // A number may end a label, as in "Puzzle 7", if the line reads in no other way.
    if (columns.id && !line.label.empty() &&
        (best == Fit::exact || line.captions.front().role >= BoardRole::start))
      break;
    const Fit fit = fit_of(line.cells, columns, hints);
    // In "b 1 2 3 0" the letter is an id, and not the blank of a board that needs no moves.
    if (columns.id && fit == Fit::exact && starts_with_letter && line.cells.back().value == 0)
      std::erase(readings, Columns{.length = true});
    if (fit > best) readings.clear();
    if (fit > best || (fit == best && fit > Fit::wrong_tile)) readings.push_back(columns);
    best = std::max(best, fit);
  }
  // A line that has a board's size as it stands is that board, and not a smaller one with no blank written.
  if (best != Fit::exact && whole >= Fit::wrong_tile) return {Columns()};
  // "1 2 3 4 5 6 7 8 9 0" is a board of ten cells, and also one of nine with a length.
  if (whole == Fit::lacks_shape && !starts_with_letter) {
    if (best <= Fit::wrong_tile) return {Columns()};
    readings.insert(readings.begin(), Columns());
  }
  return best >= Fit::wrong_tile ? readings : std::vector<Columns>();
}

/// Whether the line at `at` is a board by itself, so that the next need not be seen.
bool stands_alone(PlainLines& lines, std::size_t at, std::chrono::milliseconds patience) {
  const Tokens& cells = lines.peek(at)->cells;
  const auto is_run = [](const Token& cell) { return cell.is_long() && cell.text.find('.') == kNowhere; };
  const Tally spelt(spell_out(cells));
  if (std::ranges::any_of(cells, is_run) || (cells.size() > 1 && spelt.cells() > 0 && spelt.is_complete()))
    return true;
  // The writer of a pipe may be waiting for the answer.
  const bool marks_rows = has_rows(cells);
  return has_enough_cells(cells) && (marks_rows || cells.size() >= kLongLine) && lines.waiting() == at + 1 &&
         !lines.is_in_brackets() && lines.source().pauses_for(marks_rows ? decltype(patience)() : patience);
}

}  // namespace

Group find_group(PlainLines& lines, std::size_t first, const ShapeHints& hints,
                 std::chrono::milliseconds patience) {
  const bool starts_whole = has_enough_cells(lines.peek(first)->cells);
  const bool is_alone = stands_alone(lines, first, patience);
  const bool are_runs = !is_alone && starts_runs(lines, first);
  Group group;
  Tally& tally = group.tally;
  std::size_t bytes = 0;
  std::size_t at = first;
  for (const PlainLine* line = lines.peek(first); line != nullptr; line = next_cells(lines, ++at)) {
    const Tokens spelt = are_runs ? spell_out(line->cells.front()) : Tokens();
    const bool is_enclosed = group.rows > 0 && lines.peek(group.end - 1)->ends_in_brackets;
    // Brackets keep a line in the group even if it spells no tiles.
    const Tokens& row = are_runs && !(is_enclosed && spelt.empty()) ? spelt : line->cells;
    if (group.rows > 0 && !is_enclosed && (row.empty() || !tally.continues_with(row))) break;
    // After a whole board, a row of another width starts a larger one, and so does a size such as 4 or 4 4.
    const bool is_whole = tally.cells() >= 4 && (tally.is_complete() || (group.rows == 1 && starts_whole));
    const bool is_apart = tally.has_blank() && (row.front().gap > Gap::line || row.size() == 1);
    if (is_whole && !is_enclosed &&
        (std::abs(std::ssize(row) - group.width) > (is_apart ? 0 : 1) ||
         (row.size() == 2 && row[0].value == row[1].value)))
      break;
    tally.add(row);
    group.end = at + 1;
    ++group.rows;
    group.width = std::max<std::int64_t>(group.width, std::ssize(row));
    group.places += std::ssize(row);
    bytes +=
        line->text.size() + sizeof(PlainLine) / 4;  // so that the limit bounds the memory of short rows too
    if (group.places > Shape::kMaxCells + 2 || (bytes > kMaxTextBytes && group.rows > 1))
      throw LimitError(fmt::format("the board passes the limit of {} cells and {} MiB",
                                   format_count(Shape::kMaxCells), kMaxTextBytes >> 20));
    if (!line->ends_in_brackets && (is_alone || (hints.required && tally.cells() >= hints.required->cells())))
      break;
  }
  return group;
}

std::vector<int> numbers_apart(PlainLines& lines, const Group& own, const ShapeHints& hints) {
  const PlainLine& front = *lines.peek();
  if (front.cells.size() > 5 || !front.label.empty() || own.is_sound() || has_rows(front.cells) ||
      (hints.required && std::ssize(front.cells) >= hints.required->cells()))
    return {};
  std::vector<int> numbers;
  for (const Token& cell : front.cells) {
    if (lower_case(cell.text) == "x" && (&cell - front.cells.data()) % 2 == 1) continue;  // as in 3 x 4
    if (cell.kind != Token::Kind::number || cell.in_brackets || cell.is_long()) return {};
    numbers.push_back(cell.value);
  }
  if (numbers.size() > 3 || starts_runs(lines, 0)) return {};
  if (std::ranges::max(numbers) == 0 && front.number > 1) return {0};
  std::size_t at = 1;
  const PlainLine* const next = next_cells(lines, at, true);
  if (next == nullptr || numbers.size() == 1)
    return next != nullptr || front.number > 1 ? numbers : std::vector<int>();
  const Group board = find_group(lines, at, hints);
  const bool fits = std::accumulate(numbers.begin(), numbers.end(), 1.0, std::multiplies()) ==
                    static_cast<double>(board.places);
  const bool is_unlike_rows = std::abs(board.width - std::ssize(front.cells)) > 1;
  const bool is_size = board.is_sound() ? fits || is_unlike_rows || numbers.front() == numbers.back()
                                        : (is_unlike_rows && (fits || has_enough_cells(next->cells))) ||
                                              next->cells.front().is_long();
  return is_size && std::ranges::min(numbers) > 0 ? numbers : std::vector<int>();
}

Tokens board_cells(Tokens cells, Columns columns) {
  if (std::cmp_less_equal(cells.size(), (columns.id ? 1 : 0) + (columns.length ? 1 : 0)))
    throw InputError(fmt::format("the line is not {}", columns.text()));
  if (columns.length) {
    const Token length = cells.back();
    if (length.kind != Token::Kind::number || length.value < 0 || length.in_brackets ||
        length.gap == Gap::slash)
      throw InputError(fmt::format("{} is not a length", quote(length.text)));
    cells.pop_back();
    cells.back().empty_after = cells.back().empty_after || length.empties_before > 0;
  }
  if (columns.id) {
    const bool is_inside =
        cells[1].gap == Gap::slash || (cells[0].in_brackets && cells[1].gap < Gap::bracket);
    if (cells.front().kind == Token::Kind::wall || is_inside) throw InputError("the line has no id");
    cells.erase(cells.begin());
  }
  return cells;
}

Columns choose_columns(PlainLines& lines, const ShapeHints& hints) {
  constexpr std::size_t kLinesConsulted = 20;
  std::vector<Columns> readings = readings_of(*lines.peek(), hints);
  for (std::size_t ahead = 1; readings.size() > 1 && ahead <= kLinesConsulted; ++ahead) {
    const PlainLine* const later = next_cells(lines, ahead);
    if (later == nullptr) break;
    const std::vector<Columns> its = readings_of(*later, hints);
    if (its.size() == 1 && std::ranges::count(readings, its.front()) > 0) readings = its;
  }
  if (readings.size() <= 1) return readings.empty() ? Columns() : readings.front();
  throw AmbiguityError(fmt::format("the line reads as {} and as {}", readings[0].text(), readings[1].text()),
                       AmbiguityError::Missing::columns);
}

std::string Columns::text() const {
  return fmt::format("{}board{}", id ? "id," : "", length ? ",length" : "");
}

Columns Columns::parse(std::string_view text) {
  const auto* const found = std::ranges::find(kAllColumns, text, &Columns::text);
  if (found != kAllColumns.end()) return *found;
  throw InputError(
      fmt::format("the columns are board, id,board, board,length or id,board,length, not {}", quote(text)));
}

}  // namespace taquin
