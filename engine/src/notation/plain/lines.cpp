#include "notation/plain/lines.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <utility>

#include "notation/records/record.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

constexpr std::size_t kLongestLabel = 200;

bool is_word(const Token& token) { return token.kind == Token::Kind::word; }

/// After a word, as in "Seed: 1234", it is no board, though its digits could be tiles.
bool is_short_number(std::string_view text) { return text.size() <= 6 && parse_integer(text); }

/// A board in one word, such as 73214x586, is no title, even if it is misspelt.
bool looks_like_run(const Token& token) {
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(token.text, is_digit));
  if (!token.is_long()) return digits >= 3 && !is_short_number(token.text) && is_whole_board(token.text);
  return token.text.size() <= 18 && 2 * digits > token.text.size() && token.text.find('.') == kNowhere;
}

/// The words that a line starts with, up to the first four cells in a row.
struct LeadingWords {
  int words = 0;
  int cells = 0;
  std::size_t last = 0;  ///< where the last starts
  bool has_board = false;
  bool all_have_digits = false;

  [[nodiscard]] bool are_most() const {
    return !has_board && (cells <= 3 ? 2 * words > cells : words >= cells);
  }
};

LeadingWords leading_words(std::string_view text, bool may_be_dated) {
  const Tokens tokens = scan(text.substr(0, kLongestLabel));
  // 3x3 is a size, and no row with a blank.
  if (tokens.size() == 1 && is_word(tokens[0]) && !tokens[0].is_long() &&
      tokens[0].text.find_first_of("xX") != kNowhere)
    return {.words = 1, .last = tokens[0].column};
  LeadingWords found{.has_board = std::ranges::count_if(text.substr(0, kLongestLabel), is_digit) > 1 &&
                                  !spell_out(tokens).empty()};
  for (int in_a_row = 0; const Token& token : tokens) {
    const bool is_year = token.value >= 1900 && token.value < 2100 && (may_be_dated || found.words > 0);
    if (found.has_board && !is_year) break;
    if (is_year || (is_word(token) && !looks_like_run(token))) {
      // A date and a time have five more numbers.
      found = {found.words + (is_year ? 5 : 1), found.cells, static_cast<std::size_t>(token.column)};
      in_a_row = is_year ? -2 : 0;
    } else if (token.kind != Token::Kind::wall) {
      ++found.cells;
      found.has_board = ++in_a_row == 4 || looks_like_run(token);
    }
  }
  found.all_have_digits = tokens.size() > 1 && std::ranges::all_of(tokens, [](const Token& token) {
                            return std::ranges::any_of(token.text, is_digit);
                          });
  return found;
}

/// The words before a line's cells, with a mark that soon follows, as in "Puzzle 1:" and "int board[3][3] =".
std::size_t label_length(std::string_view text, const LeadingWords& lead) {
  static const RE2 kToMark(R"([ *)\]"]*[:=]|[^:=/]{0,16}(?::\s|:$|= *[\[{(]))", RE2::Latin1);
  constexpr std::string_view kFieldEnds = " \t,;|:=([{)";
  const std::size_t first = std::min(text.find_first_not_of(" \t,;|\"("), text.size() - 1);
  const std::string_view field =
      text.substr(first, kLongestLabel).substr(0, text.find_first_of(kFieldEnds, first) - first);
  std::size_t end = std::min(text.find_first_of(kFieldEnds, std::max(lead.last, first)), text.size());
  // An id such as 3-a has no word, but no other field is like it.
  const bool is_odd = field.find_first_of("-\"", 1) < field.size() - 1 && field.find('/') == kNowhere &&
                      lead.has_board && text.find('-', end) == kNowhere &&
                      text.find_first_of(" \t", end + 1) != kNowhere && !text.starts_with('"');
  if (is_odd && lead.words == 0) return end;
  // A row with a misspelt tile starts with a number. A label that does so ends in a colon.
  if (!is_letter(text[first]) && std::ranges::none_of(scan(field), is_word) &&
      (lead.words == 0 || !text.substr(end).starts_with(": ")))
    return 0;
  if (lead.words > 0 && text.starts_with('"')) end = std::max(end, text.find('"', 1) + 1);
  // The last number of "W=8 H=2" is no tile.
  if (text.find('=') < end && text.substr(end).starts_with('='))
    end = std::min(text.find_first_not_of("0123456789", end + 1), text.size());
  const std::size_t mark = text.substr(0, end + 20).find_first_of(":=", end);
  if (re2::StringPiece rest(text.data() + end, text.size() - end);
      mark != kNowhere && RE2::Consume(&rest, kToMark))
    return mark + 1;
  return lead.words == 0 ? 0 : end + (text.substr(end).starts_with(')') ? 1 : 0);
}

bool is_spaced_letters(std::string_view text) {
  const Tokens tokens = scan(text, /*stars_are_cells=*/true);
  return spell_letters(tokens).size() == tokens.size();
}

/// Moves the first `end` characters of a line's text to its label.
void cut_label(PlainLine& line, std::size_t end, Caption caption) {
  std::string& text = line.text;
  // The game ids of Simon Tatham's Fifteen, as 4x3:1,2,3,..., have the width first.
  const bool is_game_id =
      is_digit(trim(text).front()) && text[end - 1] == ':' && trim(text).find(' ') == kNowhere;
  if (Coordinates& sides = caption.size.sides; is_game_id && sides[kLayerAxis] == 1)
    std::swap(sides[kRowAxis], sides[kColumnAxis]);
  // Among single letters, = is a wall.
  const bool is_marked = text[end - 1] == ':' || (text[end - 1] == '=' && !is_spaced_letters(text));
  if (!is_marked && caption.role < BoardRole::start && line.uncut.empty()) line.uncut = text;
  line.captions.push_back(std::move(caption));
  const std::size_t first = text.find_first_not_of(" \t,;|\"");
  line.label = text.substr(first, text.find_last_not_of(" \t:=\"", end - 1) + 1 - first);
  // One separator goes with the label. A second may stand for an empty cell.
  const std::size_t next = text.find_first_not_of(' ', end);
  if (next != kNowhere && next == text.find_first_of(",;|\t", end)) end = next + 1;
  std::fill_n(text.begin(), end, ' ');
}

/// What a line says, if it is a title: words with few numbers, a banner, a size or a shape. Else it has
/// `cells`, after its `label`.
std::optional<Caption> title_in(std::string_view text, const LeadingWords& lead, const Caption& label,
                                std::string_view cells) {
  const bool is_banner = lead.words > 0 && trim(text).starts_with("---") && trim(text).ends_with("---");
  // "Size: 2 x 2 x 4" has as many numbers as a row, and so may a list of walls.
  const bool may_be_size = lead.words > 0 && (text.find(" x ") != kNowhere || text.find("walls") != kNowhere);
  if (!is_banner && !may_be_size && (lead.has_board || lead.words == 0)) return std::nullopt;
  Caption title = Caption::of(text);
  if (!title.shape.empty()) return title;
  const bool opens_list = cells.size() < text.size() && cells.find_first_of("[{") != kNowhere &&
                          cells.find_first_of("]}") == kNowhere;
  const bool starts_row = opens_list || (label.role >= BoardRole::start && lead.cells > 1);
  const bool is_size = title.size.binds && !label.size.has_sides();
  if (!is_banner && !is_size && (starts_row || !lead.are_most())) return std::nullopt;
  const bool is_number = label.role < BoardRole::start && is_short_number(trim(cells));
  return is_number || !is_whole_board(cells) ? std::optional(title) : std::nullopt;
}

/// Makes a title or a label of a line's words, if it has any.
void cut_words(PlainLine& line, bool is_preamble, bool has_ids) {
  if (const std::size_t bold = line.text.find("**"); bold != kNowhere && is_letter(line.text[bold + 2])) {
    line.uncut = line.text;
    boost::erase_all(line.text, "**");
  }
  const std::string_view text = line.text;
  if (text.find("tiles:") != kNowhere && !Caption::of(text).goal.empty()) {
    line.is_title = true;
    return line.captions.push_back(Caption::of(text));
  }
  const LeadingWords lead = leading_words(text, is_preamble);
  if (lead.words + lead.cells == 0 && !lead.has_board) return;
  const std::size_t end = label_length(text, lead);
  Caption label = end > 0 ? Caption::of(text.substr(0, end)) : Caption();
  const std::optional<Caption> title = title_in(text, lead, label, text.substr(end));
  line.may_be_board =
      title && end > 0 && is_short_number(trim(text.substr(end))) && is_whole_board(text.substr(end));
  if (title && !(has_ids && line.may_be_board)) {
    // Below a row, "l2 l3 l4" is a row that is misspelt.
    const bool is_like_row = !is_preamble && lead.all_have_digits && lead.words <= 4;
    line.is_title = !is_like_row || title->size.has_sides() || !title->shape.empty();
    if (line.is_title) line.captions.push_back(*title);
  } else if (end > 0) {
    cut_label(line, end, std::move(label));
  }
}

/// The first word of a line, if many cells follow and it can be nothing but their id.
std::string_view one_word_id(std::string_view text) {
  static constexpr CharacterSet kOfId("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-");
  const std::string_view word = text.substr(0, text.find(' '));
  if (word.size() <= 4 || std::ranges::count_if(word, is_letter) < 2 || std::ranges::count(text, ' ') <= 8 ||
      !std::ranges::all_of(word, [](char c) { return kOfId.has(c); }) || !Caption::says_nothing(word))
    return "";
  const Token token = token_of(word);
  return is_word(token) && !looks_like_run(token) ? word : "";
}

/// Whether the `rest` of a line is a comment, where the text `before` it is none.
bool is_comment(std::string_view before, std::string_view rest) {
  const std::string_view words = trim(before);
  // "Case #1" has no comment. `//` also parts layers, and `%` may be in an id.
  if (rest.starts_with('#'))
    return rest.size() < 2 || !is_digit(rest[1]) || words.empty() || !is_letter(words.back());
  if (!rest.starts_with('%') && !rest.starts_with("//")) return false;
  if (words.empty()) return trim(rest).find_first_not_of('/') != kNowhere;
  return is_space(before.back()) && std::ranges::any_of(scan(rest.substr(1, 40)), is_word);
}

}  // namespace

void PlainLines::cut_comments(std::string_view written, PlainLine& line) {
  const auto add_comment = [&](std::string_view text) {
    if (!line.comment) line.comment.emplace();
    (*line.comment += ' ') += text.substr(std::min(text.find_first_not_of("\"#%/"), text.size()));
  };
  const std::string_view whole = trim(written);
  if (!in_block_comment_ && whole.starts_with("```")) return;
  // A spreadsheet may put a comment in quotes.
  if (!in_block_comment_ && whole.starts_with("\"#") &&
      whole.find_last_not_of(" \t,;\"") < whole.find('"', 1))
    return add_comment(whole);
  while (!written.empty()) {
    if (in_block_comment_) {
      const std::size_t end = written.find("*/");
      add_comment(written.substr(0, end));
      in_block_comment_ = end == kNowhere;
      written.remove_prefix(in_block_comment_ ? written.size() : end + 2);
      continue;
    }
    static constexpr CharacterSet kMarks("#%/\"");
    const std::size_t mark = std::min(kMarks.first_in(written), written.size());
    line.text += written.substr(0, mark);
    written.remove_prefix(mark);
    if (is_comment(line.text, written)) return add_comment(written);
    in_block_comment_ = written.starts_with("/*") && (line.text.empty() || is_space(line.text.back()));
    // No comment starts inside quotes.
    const std::size_t quoted = written.starts_with('"') ? written.find('"', 1) : kNowhere;
    const std::string_view kept = written.substr(0, quoted == kNowhere ? 1 : quoted + 1);
    if (!in_block_comment_) line.text += kept;
    written.remove_prefix(in_block_comment_ ? 2 : kept.size());
  }
}

/// Most lines are only cells, or have a one-word id or a label like an earlier one, and then their words need
/// no weighing.
bool PlainLines::cut_as_before(std::string_view written, PlainLine& line) const {
  static constexpr CharacterSet kOnlyCells("0123456789 ,/\t;[]{}");
  static constexpr CharacterSet kOfRun("0123456789abcdefABCDEF");
  if (!any_cells_ || in_block_comment_ || written.empty()) return false;
  const auto known = std::ranges::find_if(labels_, [&](const auto& label) {
    return written.front() == label.first.front() && written.starts_with(label.first);
  });
  const std::string_view label =
      known == labels_.end()
          ? one_word_id(written)
          : written.substr(0, written.find_first_not_of("0123456789", known->first.size()));
  const bool has_label = !label.empty();
  const std::string_view cells =
      written.substr(label.size() + (has_label && written.substr(label.size()).starts_with(':') ? 1 : 0));
  if (has_label && (cells.size() < 16 || !is_space(cells.front()))) return false;
  const bool is_run = cells.size() == 16 && std::ranges::all_of(cells, [](char c) { return kOfRun.has(c); });
  if (!is_run && (trim(cells).starts_with("//") ||
                  !std::ranges::all_of(cells, [](char c) { return kOnlyCells.has(c); })))
    return false;
  if (has_label) line.captions.push_back(known == labels_.end() ? Caption{BoardRole::other} : known->second);
  std::fill_n((line.text = written).begin(), has_label ? written.size() - cells.size() + 1 : 0, ' ');
  line.label = label;
  return true;
}

void PlainLines::remember_label(const PlainLine& line) {
  constexpr std::size_t kMostLabels = 16;
  const Caption& caption = line.captions.front();
  const std::string stem = line.label.substr(0, line.label.find_last_not_of("0123456789") + 1);
  if (stem.empty() || caption.size.has_sides() || caption.size.number != 0) return;
  if (labels_.size() == kMostLabels) labels_.pop_back();
  labels_.emplace_front(stem, caption);
}

bool PlainLines::read() {
  const auto written = source_.next();
  if (!written) return false;
  PlainLine& line = queue_.emplace_back(static_cast<int>(source_.number()));
  try {
    if (!cut_as_before(*written, line)) {
      cut_comments(*written, line);
      if (line.comment) legend_.cut_from(*line.comment, source_.name(), line.number);
      if (std::ranges::count_if(line.text, is_letter) >= 3)
        legend_.cut_from(line.text, source_.name(), line.number);
      if (trim(line.text).starts_with("(define"))
        throw InputError("this is PDDL, which is not read: write the tiles row by row");
      if (!scanner_.is_in_brackets()) cut_words(line, !any_cells_, has_ids_);
      if (!line.label.empty()) remember_label(line);
    }
    line.cells.reserve(std::min(line.text.size() * 2 / 5 + 3, std::size_t{1} << 10));
    // A title parts layers as an empty line does, and a comment parts nothing.
    if (line.is_title || !line.comment || !trim(line.text).empty())
      scanner_.scan(line.is_title ? std::string_view() : line.text, line.number, line.cells);
    line.ends_in_brackets = scanner_.is_in_brackets();
    if (line.comment) line.captions.push_back(Caption::of(*line.comment));
  } catch (const Error&) {
    rethrow_at(source_.name(), line.number);
  }
  any_cells_ = any_cells_ || !line.cells.empty();
  // A line with no cells may close the brackets of those before it.
  for (auto earlier = queue_.rbegin() + 1;
       line.cells.empty() && !line.ends_in_brackets && earlier != queue_.rend(); ++earlier) {
    if (!std::exchange(earlier->ends_in_brackets, false) || !earlier->cells.empty()) break;
  }
  // A rule of stars may be a row of a goal.
  if (line.cells.empty() && line.captions.empty() && line.text.find('*') != kNowhere)
    line.captions.emplace_back();
  if (line.cells.empty() && line.captions.empty()) queue_.pop_back();
  return true;
}

PlainLine* PlainLines::peek(std::size_t ahead) {
  while (queue_.size() <= ahead) {
    if (!read()) return nullptr;
  }
  return &queue_[ahead];
}

}  // namespace taquin
