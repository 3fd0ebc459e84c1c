#include "notation/import/line_readings.hpp"

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

bool has_separator_in_first_word(std::string_view text) {
  const std::size_t end = text.find_first_of(" \t");
  return end != kNowhere && text.find_first_of(",;|:") < end - 1;
}

}  // namespace

ReadLine read_line(std::string_view text, Columns columns, const ShapeHints& hints, BoardParser& parser) {
  const auto read = [&](IdEnd id_end) -> ReadLine {
    BoardLine parts = cut_line(text, columns, id_end);
    Board board = parser.parse(parts.board, hints);
    if (board.shape().cells() == 1 && !hints.required && columns != Columns())
      throw InputError("one cell is no board");
    return {std::move(parts.id), std::move(board), parts.length};
  };
  try {
    return read(IdEnd::separator);
  } catch (const InputError&) {
    if (!columns.id || !has_separator_in_first_word(trim(text))) throw;
    try {
      return read(IdEnd::space);
    } catch (const InputError&) {
      return read(IdEnd::separator);  // for its error
    }
  }
}

std::vector<Columns> readings_of(std::string_view text, const ShapeHints& hints) {
  std::vector<Columns> with_blank;
  std::vector<Columns> with_implied_blank;
  std::vector<Columns> with_wrong_tile;
  BoardParser parser;
  for (const Columns columns : kAllColumns) {
    try {
      const ReadLine line = read_line(text, columns, hints, parser);
      // In "b 1 2 3 0" the letter is an id, and not the blank of a board that needs no moves.
      if (line.length == 0 && !columns.id && !with_blank.empty() && is_letter(trim(text).front())) continue;
      (parser.blank_was_implied() ? with_implied_blank : with_blank).push_back(columns);
    } catch (const TileError&) {
      if (parser.cells() > 1 && with_wrong_tile.empty()) with_wrong_tile = {columns};
    } catch (const InputError&) {
      continue;
    }
  }
  if (!with_blank.empty()) return with_blank;
  // A line that has a board's size as it stands is likelier that board than a smaller one with no blank
  // written.
  for (const auto& readings : {with_implied_blank, with_wrong_tile}) {
    if (!readings.empty() && readings.front() == Columns()) return {Columns()};
  }
  return with_implied_blank.empty() ? with_wrong_tile : with_implied_blank;
}

}  // namespace taquin
