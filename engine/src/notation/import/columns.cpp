#include "notation/import/columns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text/characters.hpp"
#include "support/text/csv.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

constexpr std::string_view kGaps = " \t,;|:";

bool starts_with_letter(std::string_view text) { return !text.empty() && is_letter(text.front()); }

/// An id is quoted, or is a label as in "Puzzle 1:", "start =" or "array(", or else is the first field.
std::size_t id_length(std::string_view line) {
  if (line.starts_with('"') && line.find('"', 1) != kNowhere) return line.find('"', 1) + 1;
  static constexpr CharacterSet kLabelMarks(":=(");
  if (starts_with_letter(line) && kLabelMarks.first_in(line) != kNowhere) {
    const std::size_t label =
        std::min({line.find(": "), line.find(":\t"), line.find(" ="), line.find("=["), line.find("={")});
    if (label != kNowhere) return label;
    if (const std::size_t mark = line.find_first_of(":="); mark != kNowhere) {
      if (const Caption caption = Caption::of_label(line); caption.is_start || caption.is_goal) return mark;
    }
    if (const std::size_t call = line.find("(["); call < line.find(' ')) return call;
  }
  return std::min(line.find_first_of(kGaps), line.size());
}

/// Drops one separator from the front, and no more: a second one may stand for an empty cell.
void skip_separator(std::string_view& text, bool is_wall_next) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  if (!text.empty() && (kGaps.find(text.front()) != kNowhere || (text.front() == '=' && !is_wall_next)))
    text.remove_prefix(1);
  if (const std::size_t call = text.find("(["); starts_with_letter(trim(text)) && call != kNowhere)
    text.remove_prefix(call);
}

/// A line of a file, cut into its columns.
struct BoardLine {
  std::string id;
  std::string_view board;
  std::optional<int> length;
};

/// An id such as a,1 holds a separator, and a = after a space may be a wall.
enum class IdEnd : std::uint8_t { separator, space };

BoardLine cut_line(std::string_view line, Columns columns, IdEnd id_end) {
  BoardLine parts;
  if (columns.id) {
    line.remove_prefix(std::min(line.find_first_not_of(kGaps), line.size()));
    const std::string_view written =
        line.substr(0, id_end == IdEnd::space ? line.find_first_of(" \t") : id_length(line));
    const bool is_inside_board = written.find('/') != kNowhere || (written.find_first_of("[{") == 0 &&
                                                                   written.find_first_of("]}") == kNowhere);
    if (written.empty() || written == "=" || (is_inside_board && !written.starts_with('"')))
      throw InputError("the line has no id");
    parts.id = written.starts_with('"') || written.starts_with('\'') ? split_record(written, '\n').front()
                                                                     : std::string(written);
    line.remove_prefix(written.size());
    skip_separator(line, id_end == IdEnd::space);
  }
  if (columns.length) {
    line = line.substr(0, line.find_last_not_of(kGaps) + 1);
    const std::size_t gap = line.find_last_of(kGaps);
    parts.length = parse_length(line.substr(gap + 1));
    line = line.substr(0, gap + 1);
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    if (!line.empty() && kGaps.find(line.back()) != kNowhere) line.remove_suffix(1);
  }
  parts.board = line;
  return parts;
}

bool has_separator_in_first_word(std::string_view text) {
  const std::size_t end = text.find_first_of(" \t");
  return end != kNowhere && text.find_first_of(",;|:") < end - 1;
}

}  // namespace

std::string Columns::text() const {
  return fmt::format("{}board{}", id ? "id," : "", length ? ",length" : "");
}

Columns Columns::parse(std::string_view text) {
  for (const Columns columns : kAllColumns) {
    if (columns.text() == text) return columns;
  }
  throw InputError(
      fmt::format("the columns are board, id,board, board,length or id,board,length, not {}", quote(text)));
}

Instance read_line(std::string_view text, Columns columns, const ShapeHints& hints, BoardParser& parser) {
  const auto read = [&](IdEnd id_end) -> Instance {
    BoardLine parts = cut_line(text, columns, id_end);
    Board board = parser.parse(parts.board, hints);
    if (board.shape().cells() == 1 && !hints.required && columns != Columns())
      throw InputError("one cell is no board");
    return {std::move(parts.id), std::move(board), nullptr, parts.length};
  };
  try {
    return read(IdEnd::separator);
  } catch (const InputError&) {
    if (!columns.id || (!has_separator_in_first_word(trim(text)) && text.find(" =") == kNowhere)) throw;
    try {
      return read(IdEnd::space);
    } catch (const TileError&) {
      if (text.find(" =") != kNowhere) throw;
      return read(IdEnd::separator);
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
      const Instance line = read_line(text, columns, hints, parser);
      // In "b 1 2 3 0" the letter is an id, and not the blank of a board that needs no moves.
      if (line.known_length == 0 && !columns.id && !with_blank.empty() && is_letter(trim(text).front()))
        continue;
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
  if (!with_implied_blank.empty()) return with_implied_blank;
  // One that holds each tile once lacks only its shape.
  Tally whole;
  whole.add(tiles_in(text).value_or(std::vector<int>()));
  return whole.has_blank() && whole.is_complete() ? std::vector{Columns()} : with_wrong_tile;
}

int parse_length(std::string_view text) {
  std::string_view digits = trim(text);
  if (digits.size() > 2 && digits.front() == '"' && digits.back() == '"')
    digits = digits.substr(1, digits.size() - 2);
  if (digits.ends_with(" moves")) digits = trim(digits.substr(0, digits.rfind(' ')));
  if (digits.ends_with(".0")) digits.remove_suffix(2);
  const auto length = parse_integer(digits);
  if (!length || *length < 0) throw InputError(fmt::format("{} is not a length", quote(text)));
  return *length;
}

}  // namespace taquin
