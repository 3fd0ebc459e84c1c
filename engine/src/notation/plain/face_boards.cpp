#include "notation/plain/face_boards.hpp"

#include <algorithm>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// A line as a row, or a whole board, whatever its words were taken for.
struct FaceRow {
  std::string_view label;
  Tokens tokens;  ///< as they are written
  Tokens cells;   ///< with runs spelt out; none if there are words

  explicit FaceRow(std::string_view text) {
    text = trim(text);
    std::size_t end = text.rfind(':');
    // A word may be the id of a board whose rows are marked.
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    if (end == kNowhere && word.size() > 1 && is_letter(word.front()) &&
        word.find_first_of("/,") == kNowhere && text.find('/') != kNowhere)
      end = word.size();
    if (end != kNowhere) label = trim(text.substr(0, end));
    tokens = scan(text.substr(end + 1), true);
    if (tokens.empty()) return;
    // A whole board may have an id and a length.
    std::span<const Token> own = tokens;
    const auto is_column = [&](const Token& token) {
      return own.size() > 1 && token.kind == Token::Kind::number;
    };
    cells = spell_letters(own);
    if (cells.empty() && is_column(own.front())) cells = spell_letters(own = own.subspan(1));
    if (cells.empty() && is_column(own.back())) cells = spell_letters(own = own.first(own.size() - 1));
    if (!cells.empty() && (own.size() == tokens.size() || has_letters())) return;
    cells = spell_out(tokens);
    if (cells.empty() && std::ranges::count(tokens, Token::Kind::word, &Token::kind) == 0) cells = tokens;
  }

  FaceRow(const PlainLine& line, const FaceContext& context)
      : FaceRow(line.uncut.empty() ? line.text : line.uncut) {
    if (label.empty() && line.uncut.empty()) label = line.label;
    if (line.is_title && label.empty() && !is_row_despite_its_word(line, context)) cells.clear();
    for (Token& token : tokens) token.line = line.number;
  }

  /// "Goal" is a title, unless it stands below one, has a blank, or could be a row of the present goal.
  [[nodiscard]] bool is_row_despite_its_word(const PlainLine& line, const FaceContext& context) const {
    if (context.is_below_title ||
        (blanks() > 0 && (has_rows(cells) || (context.is_expected && line.text.find('_') != kNowhere))))
      return true;
    // Any other word is a row, unless the goal has quite other letters.
    if (line.captions.front().role < BoardRole::start) {
      return blanks() > 0 || has_rows(cells) || context.goal.find('*') != kNowhere ||
             spell_letters(scan(context.goal)).empty() || is_spelt_like(line.text, context.goal);
    }
    const auto is_foreign = [&](const Token& cell) {
      return cell.value < kStar && context.goal.find(cell.text) == kNowhere;
    };
    const std::string_view top_row = context.goal.substr(0, context.goal.find('/'));
    const bool fits_stars = context.goal.find('*') != kNowhere &&
                            spell_letters(scan(top_row, /*stars_are_cells=*/true)).size() == cells.size();
    return allows_faces(context.goal) && (fits_stars || std::ranges::none_of(cells, is_foreign));
  }

  [[nodiscard]] bool has_letters() const { return std::ranges::min(cells, {}, &Token::value).value < kStar; }
  [[nodiscard]] std::int64_t blanks() const {
    return std::ranges::count_if(cells,
                                 [](const Token& cell) { return cell.value == kBlank && cell.text != "*"; });
  }
  /// No board has both letters and numbers.
  [[nodiscard]] bool is_word_beside(const FaceRow& numbers) const {
    return !cells.empty() && has_letters() &&
           std::ranges::any_of(numbers.cells, [](const Token& cell) { return cell.value > 0; });
  }
  [[nodiscard]] bool is_above(const FaceRow& next) const {
    return !has_rows(cells) && next.cells.size() == cells.size() && next.label.empty() &&
           !has_rows(next.cells);
  }
};

/// Those of one width with nothing between them. Where they have several blanks, so many boards share them.
std::vector<FaceRow> rows_of_board(PlainLines& lines, const std::optional<Shape>& shape,
                                   const FaceContext& context) {
  constexpr std::size_t kMostRows = 256;
  std::vector<FaceRow> rows{FaceRow(*lines.peek(), context)};
  const auto width = std::ssize(rows.front().cells);
  if (width == 0) return {};
  std::int64_t blanks = rows.front().blanks();
  while (!has_rows(rows.front().cells) &&
         (shape ? std::ssize(rows) * width < shape->places() : rows.size() < kMostRows)) {
    const PlainLine* const line = lines.peek(rows.size());
    if (line == nullptr) break;
    FaceRow row(*line, {context.goal, context.is_expected, context.is_below_title && blanks == 0});
    const int rules = line->text.find('|') == kNowhere ? 0 : 1;
    const bool parts_title = lines.peek()->is_title ? rows.front().is_word_beside(row)
                                                    : line->is_title && row.is_word_beside(rows.front());
    if (parts_title || !rows.back().is_above(row) ||
        (!shape && line->number > lines.peek(rows.size() - 1)->number + 1 + rules))
      break;
    blanks += row.blanks();
    row.tokens.front().gap = Gap::line;
    rows.push_back(std::move(row));
  }
  if (!shape && blanks > 1 && std::ssize(rows) % blanks == 0 && std::ssize(rows) / blanks * width >= 4)
    rows.erase(rows.begin() + std::ssize(rows) / blanks, rows.end());
  return rows;
}

bool is_board(const std::vector<FaceRow>& rows, const ShapeHints& hints) {
  Tokens cells;
  for (const FaceRow& row : rows) cells.insert(cells.end(), row.tokens.begin(), row.tokens.end());
  // So is one that has a fault, if it can be nothing else.
  const bool has_blank = std::ranges::any_of(rows, &FaceRow::blanks);
  const bool is_surely = std::ranges::any_of(rows, &FaceRow::has_letters) &&
                         (rows.size() > 1 || std::ranges::count(cells, Gap::slash, &Token::gap) > 0);
  if (!is_surely && rows.size() == 1 && rows.front().has_letters() && rows.front().blanks() != 1)
    return false;
  for (const Columns columns : std::span(kAllColumns).first(rows.size() == 1 ? kAllColumns.size() : 1)) {
    try {
      return assemble(board_cells(cells, columns), hints).has_faces();
    } catch (const TileError&) {
      if (is_surely) return true;
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch)
      // It may have other columns.
    }
  }
  return is_surely && has_blank;
}

bool is_before_goal(PlainLines& lines, std::size_t end) {
  if (lines.waiting() <= end && lines.source().pauses_for({})) return false;
  const PlainLine* const next = lines.peek(end);
  return next != nullptr && std::ranges::any_of(next->captions, [](const Caption& caption) {
           return caption.role >= BoardRole::faint_goal || !caption.goal.empty();
         });
}

}  // namespace

bool is_spelt_like(std::string_view title, std::string_view goal) {
  const auto own =
      std::ranges::count_if(title, [&](char c) { return is_letter(c) && goal.find(c) != kNowhere; });
  return own >= 2 && 4 * own >= 3 * std::ranges::count_if(title, is_letter) &&
         !spell_letters(scan(goal)).empty();
}

bool may_start_face_board(const PlainLine& line, std::string_view next, const FaceContext& context) {
  const FaceRow row(line, context);
  return !row.cells.empty() && (row.is_above(FaceRow(next)) || is_board({row}, {.allows_faces = true}));
}

std::optional<Group> take_face_board(PlainLines& lines, ShapeHints hints, const FaceContext& context) {
  hints.allows_faces = true;
  std::vector<FaceRow> rows = rows_of_board(lines, hints.required, context);
  if (rows.empty()) return std::nullopt;
  const std::string label(rows.front().label);
  const Caption caption = Caption::of(label);
  const bool has_goal =
      context.is_expected || caption.role >= BoardRole::start || is_before_goal(lines, rows.size());
  if (!has_goal || !is_board(rows, hints)) return std::nullopt;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    PlainLine& line = *lines.peek(at);
    line.captions.erase(line.captions.begin(), line.captions.end() - (line.comment ? 1 : 0));
    line.cells = std::move(rows[at].tokens);
    line.is_title = false;
    line.label = at == 0 ? label : "";
    if (!line.label.empty()) line.captions.insert(line.captions.begin(), caption);
  }
  const auto count = std::ssize(rows);
  const auto width = std::ssize(rows.front().cells);
  return Group{.end = rows.size(), .rows = count, .width = width, .places = count * width};
}

}  // namespace taquin
