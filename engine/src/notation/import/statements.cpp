#include "notation/import/statements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/erase.hpp>
#include <utility>

#include "support/text/characters.hpp"
#include "support/text/csv.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

using Kind = Statement::Kind;
/// What a spreadsheet leaves of an empty row.
constexpr std::string_view kFiller = " \t\v\f,;|\"\x1A";

bool is_plain(std::string_view line) {
  return std::ranges::all_of(
      line, [](char c) { return is_digit(c) || c == ' ' || c == ',' || c == '/' || c == '\t' || c == ';'; });
}

/// How much of the front of a line can be no part of a comment, a quote or a size in brackets.
std::size_t ordinary_length(std::string_view line) {
  static constexpr CharacterSet kMarks("#%*(\"=");
  constexpr std::size_t kLead = std::string_view(", dtype").size();
  const std::size_t mark = std::min(kMarks.first_in(line), line.find("//"));
  if (mark == kNowhere) return line.size();
  return mark - std::min(mark, line[mark] == '=' ? kLead : 1);
}

/// The text of a line that is all comment, less the quotes and empty fields that a spreadsheet adds.
std::optional<std::string_view> whole_comment(std::string_view line) {
  line = trim(line);
  if (line.starts_with('"')) line.remove_prefix(1);
  if (line.starts_with("```")) return kFence;
  if (line == "///") return std::nullopt;
  if (!line.starts_with('#') && !line.starts_with('%') && (!line.starts_with("//") || line.size() == 2))
    return std::nullopt;
  line.remove_prefix(std::min(line.find_first_not_of("#%/"), line.size()));
  return line.substr(0, line.find_last_not_of(kFiller) + 1);
}

/// `//` also parts layers and `%` may stand in an id, so those start a comment only before a word.
bool starts_remark(std::string_view line, std::size_t at) {
  const std::size_t mark = line[at] == '%' ? 1 : line.substr(at).starts_with("//") ? 2 : 0;
  if (mark == 0 || at == 0 || !is_space(line[at - 1])) return false;
  std::vector<Token> tokens;
  scan(line.substr(at + mark, 40), tokens);
  return std::ranges::count(tokens, Token::Kind::word, &Token::kind) > 0;
}

bool is_json_object(std::string_view text) {
  const std::size_t brace = text.find_first_not_of(" \t\n[");
  return brace != kNowhere && text[brace] == '{' && trim(text.substr(brace + 1)).find_first_of("\"'") == 0 &&
         text.find(':') != kNowhere;
}

/// Whether a line's `=` stand among tiles, and not among words or after a name such as x.
bool has_walls(std::span<const Token> tokens) {
  const auto count = [&](Token::Kind kind) { return std::ranges::count(tokens, kind, &Token::kind); };
  return count(Token::Kind::wall) > 0 && count(Token::Kind::word) == 0 &&
         count(Token::Kind::wall) < std::ssize(tokens) &&
         (!is_letter(tokens[0].text.front()) || tokens[1].kind != Token::Kind::wall);
}

/// Words with a few numbers are a title, but a row with one misspelt tile is not.
bool is_title(const Statement& statement, std::span<const Token> tokens) {
  constexpr int kYear = 1900;
  const auto cells = std::ssize(statement.values);
  if (std::ranges::count(tokens, Token::Kind::number, &Token::kind) == 0)
    return statement.words > 0 || (cells == 1 && tokens.front().kind == Token::Kind::letter);
  if (cells <= 3 && 2 * statement.words > cells) return true;
  Tally tally;
  if (statement.words > 0) tally.add(statement.values);
  const bool has_date = statement.words > 0 && cells <= 8 && std::ranges::max(statement.values) >= kYear;
  return (statement.words >= cells || has_date) && !tally.is_complete();
}

/// A board in one word, such as 73214x586, is no title, even if it is misspelt.
bool looks_like_run(const Token& token) {
  constexpr std::size_t kLongRun = 9;
  const auto digits = static_cast<std::size_t>(std::ranges::count_if(token.text, is_digit));
  if (token.text.size() >= kLongRun && 2 * digits > token.text.size()) return true;
  return token.kind == Token::Kind::word && digits >= 2 && token.text.find_first_of("_*") != kNowhere &&
         !spell_out(token).empty();
}

/// The length of a size in round brackets, such as (4x4), that starts at `at`; else 0.
std::size_t size_remark(std::string_view line, std::size_t at) {
  constexpr std::size_t kLongest = 13;
  if (line[at] != '(' || (at > 0 && is_letter(line[at - 1]))) return 0;
  const std::size_t end = line.substr(at, kLongest).find(')');
  if (end == kNowhere) return 0;
  const std::string_view inside = line.substr(at + 1, end - 1);
  return inside.find(" x") == kNowhere && sides_of(inside) != Coordinates{} ? end + 1 : 0;
}

void set_caption(Statement& statement, Caption caption) {
  if (!statement.remark.empty()) caption.merge(Caption::of_comment(statement.remark));
  statement.caption = caption == Caption() ? nullptr : std::make_unique<Caption>(std::move(caption));
}

}  // namespace

const Caption& Statement::says() const {
  static const Caption kNothing;
  return caption ? *caption : kNothing;
}

void StatementReader::append_without_comments(std::string_view line, Statement& statement) {
  std::string& text = statement.text;
  std::string& remark = statement.remark;
  const std::size_t ordinary = in_block_comment_ ? 0 : ordinary_length(line);
  text += line.substr(0, ordinary);
  bool quoted = false;
  for (std::size_t at = ordinary; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    if (!quoted && rest.starts_with(in_block_comment_ ? "*/" : "/*") &&
        (in_block_comment_ || at == 0 || is_space(line[at - 1]))) {
      in_block_comment_ = !in_block_comment_;
      remark += ' ';
      ++at;
    } else if (quoted && rest.starts_with('\\') && rest.find('"', 2) != kNowhere) {
      text += rest.substr(0, 2);  // JSON's escaped quote ends no string
      ++at;
    } else if (in_block_comment_) {
      remark += line[at];
    } else if (const std::size_t length = quoted ? 0 : size_remark(line, at)) {
      (remark += ' ') += rest.substr(0, length);
      text += ' ';
      at += length - 1;
    } else {
      if (line[at] == '"') quoted = !quoted && rest.find('"', 1) != kNowhere;
      const bool is_in_id =
          at > 0 && is_letter(line[at - 1]) && rest.size() > 1 && is_digit(rest[1]);  // as in p#2
      if (!quoted && ((line[at] == '#' && !is_in_id) || starts_remark(line, at))) {
        (remark += ' ') += rest.substr(std::min(rest.find_first_not_of("#%/"), rest.size()));
        return;
      }
      if (rest.starts_with(", dtype=") && rest.find(')') != kNowhere) at += rest.find(')');
      text += line[at];
    }
  }
}

void StatementReader::count_brackets(std::string_view text, int& depth) const {
  static constexpr CharacterSet kMarks("\"()[]{}");
  bool quoted = false;
  for (std::size_t at = kMarks.first_in(text); at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"') quoted = !quoted;
    if (quoted && c == '\\') ++at;
    if (quoted) continue;
    // A round bracket beside a letter is prose, or a call.
    const bool is_beside_letter =
        (at > 0 && is_letter(text[at - 1])) || (at + 1 < text.size() && is_letter(text[at + 1]));
    if (c == '[' || c == '{' || (c == '(' && !is_beside_letter)) ++depth;
    if (c == ']' || c == '}' || c == ')') depth = std::max(depth - 1, 0);
    if (depth > kMaxNesting)
      throw LimitError(
          fmt::format("{}: brackets are nested past the limit of {}", lines_.place(), kMaxNesting));
  }
}

std::string_view StatementReader::continuation(const Statement& statement, std::string_view unclosed) {
  const auto line = lines_.next();
  if (!line) throw LineError(lines_.name(), statement.line, fmt::format("{} is never closed", unclosed));
  if (statement.text.size() + statement.remark.size() + line->size() > kMaxTextBytes) {
    throw LimitError(fmt::format("{}:{}: {} is not closed within the limit of {} MiB", lines_.name(),
                                 statement.line, unclosed, kMaxTextBytes >> 20));
  }
  return *line;
}

/// Reads on until the brackets are closed.
void StatementReader::read_lines(std::string_view line, Statement& statement) {
  std::string& text = statement.text;
  append_without_comments(line, statement);
  if (const std::size_t bold = text.find("**");
      bold != kNowhere && is_letter(text[bold + 2]) && text.find("{\"") > bold)
    boost::erase_all(text, "**");  // of Markdown
  if (trim(text).empty() && !statement.remark.empty()) statement.kind = Kind::comment;
  if (trim(text).starts_with("(define"))
    throw LineError(lines_.name(), statement.line,
                    "this is PDDL, which is not read: write the tiles row by row");
  int depth = 0;
  for (count_brackets(text, depth); depth > 0;) {
    const std::string_view more = continuation(statement, "a bracket");
    const std::size_t start = (text += '\n').size();
    const auto comment = whole_comment(more);
    if (!comment) append_without_comments(more, statement);
    if (comment) (statement.remark += ' ') += *comment;
    count_brackets(std::string_view(text).substr(start), depth);
  }
  set_caption(statement, Caption::of_label(text));
}

bool StatementReader::read() {
  const auto line = lines_.next();
  if (!line) return false;
  Statement statement{.line = lines_.number()};
  std::string& text = statement.text;
  const auto comment = in_block_comment_ ? std::nullopt : whole_comment(*line);
  // A record's first field may be an id such as #1.
  const bool is_record =
      delimiter_ != 0 && (!comment || (!comment->starts_with(' ') && comment->find(delimiter_) != kNowhere));
  if (is_record) {
    text = *line;
    static_cast<void>(complete_record(text, delimiter_, [&] {
      return std::optional<std::string_view>(continuation(statement, "a quote"));
    }));
  } else if (comment) {
    text = *comment;
    statement.kind = Kind::comment;
  } else if (!in_block_comment_ && is_plain(*line)) {
    text = *line;
  } else {
    read_lines(*line, statement);
  }
  if (statement.kind == Kind::comment) {
    set_caption(statement, comment ? Caption::of_comment(text) : Caption());
    // A comment such as "# goal" is a title to the board below it.
    if (delimiter_ == 0 && (statement.says().is_start || statement.says().is_goal)) {
      statement.kind = Kind::title;
      statement.caption->is_comment = true;
    }
  }
  if (statement.kind == Kind::cells && text.find_first_not_of(kFiller) == kNowhere)
    statement.kind = Kind::empty;
  if (statement.kind == Kind::cells && (is_ruling(text) || text == "///")) statement.kind = Kind::ruling;
  queue_.push_back(std::move(statement));
  return true;
}

void StatementReader::examine(Statement& statement) {
  statement.is_scanned = true;
  if (is_json_object(statement.text)) {
    statement.kind = Kind::json;
    return;
  }
  try {
    scan(statement.text, tokens_);
  } catch (const LimitError& error) {
    throw LimitError(fmt::format("{}:{}: {}", lines_.name(), statement.line, error.what()));
  }
  statement.values = values_of(tokens_);
  statement.words = static_cast<int>(tokens_.size() - statement.values.size());
  if (has_walls(tokens_)) statement.walls = std::exchange(statement.words, 0);
  statement.has_row_marks =
      std::ranges::any_of(tokens_, [](const Token& token) { return token.gap >= Gap::slash; });
  if (tokens_.size() == 1) statement.characters = values_of(spell_out(tokens_.front()));
  if (tokens_.empty()) {
    statement.kind = Kind::empty;
    return;
  }
  const Token& first = tokens_.front();
  statement.has_label =
      tokens_.size() > 1 && first.kind != Token::Kind::number && statement.walls == 0 &&
      (statement.text.find_first_of(":=") != kNowhere || statement.says().size.has_sides() ||
       (first.kind == Token::Kind::word && spell_out(first).empty()));
  const bool is_words = is_title(statement, tokens_);
  if (!is_words && (statement.words == 0 || statement.values.size() > 3)) return;
  Caption caption = Caption::of_title(statement.text);
  // "Size: 3 x 4" has as many cells as a row.
  const bool is_size = caption.size.binds && first.kind == Token::Kind::word && is_letter(first.text.front());
  if ((!is_words && !is_size) || std::ranges::any_of(tokens_, looks_like_run)) return;
  statement.kind = Kind::title;
  caption.is_unsure = false;
  set_caption(statement, std::move(caption));
}

Statement* StatementReader::fill(std::size_t ahead) {
  while (queue_.size() <= ahead) {
    if (!read()) return nullptr;
  }
  return &queue_[ahead];
}

const Statement* StatementReader::peek(std::size_t ahead) {
  Statement* statement = fill(ahead);
  if (statement != nullptr && statement->kind == Kind::cells && !statement->is_scanned) examine(*statement);
  return statement;
}

void StatementReader::drop(std::size_t count) {
  queue_.erase(queue_.begin(), queue_.begin() + static_cast<std::ptrdiff_t>(count));
}

std::vector<std::pair<std::string_view, int>> split_list(std::string_view text) {
  std::vector<std::pair<std::string_view, int>> items;
  int depth = 0;
  int lines = 0;
  const std::size_t assigned = trim(text).starts_with('[') ? 0 : text.find('=') + 1;  // as in boards = [...]
  const std::size_t opening = text.find_first_of("[{", assigned);
  if (opening == kNowhere || (assigned == 0 && is_digit(trim(text).front()) && text.find(':') > opening))
    return {{text, 0}};
  for (std::size_t at = opening, start = 0, start_line = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool is_quote = c == '"' && (depth == 1 || (depth == 2 && text[start] == '"'));
    if (c == '\n') ++lines;
    if (c == '[' || c == '{' || c == '(' || (is_quote && depth == 1)) {
      if (++depth != 2) continue;
      start = at;
      start_line = lines;
    } else if (c == ']' || c == '}' || c == ')' || is_quote) {
      if (--depth == 1) items.emplace_back(text.substr(start, at + 1 - start), start_line);
    } else if (depth <= 1 && is_digit(c)) {
      return {{text, 0}};
    }
  }
  if (items.size() < 2) return {{text, 0}};
  std::vector<Token> tokens;
  const auto tiles_of = [&](std::string_view item) {
    scan(item, tokens);
    return values_of(tokens.size() == 1 ? spell_out(tokens.front()) : tokens);
  };
  Tally first;
  first.add(tiles_of(items[0].first));
  if (first.cells() < 4 || first.continues_with(tiles_of(items[1].first))) return {{text, 0}};
  return items;
}

}  // namespace taquin
