#include "notation/board/scanner.hpp"

#include <fmt/format.h>

#include <array>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

constexpr std::string_view kBlankMarks =
    " x xx * ** . .. ? - -- -1 – — · □ ■ blank empty gap space hole null none nil nan na undefined ";
/// Characters outside ASCII, and an escape of JSON, by what they act as.
constexpr auto kStandIns = std::to_array<std::pair<std::string_view, char>>(
    {{"\u00A0\u2009\u202F\u3000\u200B\uFEFF", ' '}, {"│┃║", '|'}, {"，", ','}, {"“”‘’", '"'}});
constexpr CharacterSet kLineEnds("\r\n");
constexpr CharacterSet kEndsToken(" \t\v\f,;:|/()[]{}\"'`-\\\x1A");

/// The character that starts `text`, or its stand-in, and its length.
inline std::pair<char, std::size_t> front_of(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = lead < 0xE0 ? 2 : 3;
  if (lead < 0xC0 || text.size() < length) return {text.front(), 1};
  for (const auto& [written, meant] : kStandIns) {
    if (written.find(text.substr(0, length)) != kNowhere) return {meant, length};
  }
  return {text.front(), 1};
}

/// The length and the value of the token that starts `text`, if it is only a few digits, as nearly all are.
inline std::pair<std::size_t, int> plain_number(std::string_view text) {
  constexpr std::size_t kSafeDigits = 9;
  std::size_t length = 0;
  int value = 0;
  for (; length < std::min(text.size(), kSafeDigits) && is_digit(text[length]); ++length)
    value = 10 * value + text[length] - '0';
  return {length == text.size() || kEndsToken.has(text[length]) ? length : 0, value};
}

Token first_token(std::string_view text) {
  std::size_t length = text.starts_with("--") && !is_digit(text.size() > 2 ? text[2] : ' ') ? 2 : 1;
  while (length < text.size() && !kEndsToken.has(front_of(text.substr(length)).first)) ++length;
  return token_of(text.substr(0, length));
}

/// The strokes of a line that is only the rule of a table, such as +---+---+; else -1. An empty row has none.
int strokes_of_rule(std::string_view line) {
  int strokes = 0;
  while (!line.empty()) {
    // Unicode's box drawings are U+2500 to U+257F.
    const bool is_drawing =
        line.size() >= 3 && (line.starts_with("\xE2\x94") || line.starts_with("\xE2\x95"));
    const auto [c, length] = front_of(line);
    if (!is_drawing && std::string_view("-=~+_*|: \t\v\f,;\"\x1A").find(c) == kNowhere) return -1;
    strokes += c == '-' || !kEndsToken.has(c) ? 1 : 0;
    line.remove_prefix(is_drawing ? 3 : length);
  }
  return strokes;
}

}  // namespace

Token token_of(std::string_view text) {
  const char first = to_lower(text.front());
  if (const auto [digits, value] = plain_number(text); digits == text.size())
    return {text, value, 0, Token::Kind::number};
  if (text.size() == 1 && first >= 'a' && first <= 'f')
    return {text, first - 'a' + 10, 0, Token::Kind::letter};
  if (const auto number = parse_integer(text); number && *number != -1)
    return {text, *number, 0, Token::Kind::number};
  // Numeric libraries write 7.0 and 7.000e+00.
  const double real =
      is_digit(text.front()) && text.find_first_of(".+") != kNowhere ? parse_real(text).value_or(-1) : -1;
  if (real >= 0 && real <= Shape::kMaxCells && real == static_cast<int>(real))
    return {text, static_cast<int>(real), 0, Token::Kind::number};
  if (text == "=") return {text, Shape::kWall, 0, Token::Kind::wall};
  const std::string lower = lower_case(text.substr(0, 10));
  if (lower.find_first_not_of('_') == kNowhere || is_listed(lower, kBlankMarks))
    return {text, 0, 0, Token::Kind::blank};
  return {text, 1};
}

[[gnu::always_inline]] inline void Scanner::add(std::string_view text, int value, Token::Kind kind,
                                                std::size_t column, Tokens& tokens) {
  if (tokens.size() > Shape::kMaxCells)
    throw LimitError(fmt::format("the text passes the limit of {} cells", format_count(Shape::kMaxCells)));
  Token& token =
      tokens.emplace_back(text, value, line_, kind, static_cast<std::uint16_t>(column), !open_.empty());
  // The line's end after a slash is only a matter of layout.
  token.gap = gap_ == Gap::line && slashes_ == 1 ? Gap::slash : gap_;
  if (closed_ > 0)
    token.gap = Gap(static_cast<int>(Gap::bracket) +
                    std::min(closed_ - (gap_ == Gap::paragraph ? 0 : 1), kMaxNesting));
  token.empties_before = std::clamp(delimiters_ - (in_row_ ? 1 : 0), 0, 255);
  gap_ = Gap::space;
  delimiters_ = slashes_ = closed_ = 0;
  in_quotes_ += in_quotes_ >= 0 ? 1 : 0;
  in_row_ = true;
}

void Scanner::read_mark(char mark, Tokens& tokens) {
  const auto widen = [&](Gap gap) { gap_ = std::max(gap_, gap); };
  const auto end_row = [&] {
    if (in_row_ && delimiters_ > 0) tokens.back().empty_after = true;
    in_row_ = false;
    delimiters_ = 0;
  };
  if (mark == ',' || mark == ':' || mark == ';' || mark == '|' || mark == '\t') {
    widen(mark == '\t' ? Gap::space : mark == '|' ? Gap::bar : mark == ';' ? Gap::semicolon : Gap::comma);
    ++delimiters_;
  } else if (mark == '-') {
    widen(Gap::dash);
  } else if (mark == '/') {
    end_row();
    widen(++slashes_ == 1 ? Gap::slash
                          : Gap(static_cast<int>(Gap::double_slash) + std::min(slashes_ - 2, 4)));
  } else if (mark == '\n') {
    end_row();
    widen(Gap::line);
  } else if (mark == '(' || mark == '[' || mark == '{' || mark == 'f') {
    open_ += mark;
    if (open_.size() > kMaxNesting)
      throw LimitError(fmt::format("brackets are nested past the limit of {}", kMaxNesting));
    if (mark != 'f') delimiters_ = 0;
    in_row_ = in_row_ && mark == 'f';
  } else if (mark == ')' || mark == ']' || mark == '}') {
    if (!open_.ends_with('f')) end_row();
    closed_ += open_.ends_with('f') ? 0 : 1;
    if (!open_.empty()) open_.pop_back();
  } else if (mark == '"' || mark == '\'') {
    // Quotes round nothing are a blank, and round several cells they are brackets.
    if (in_quotes_ == 0) add("0", 0, Token::Kind::blank, 0, tokens);
    if (in_quotes_ > 1) end_row();
    closed_ += in_quotes_ > 1 ? 1 : 0;
    in_quotes_ = in_quotes_ < 0 ? 0 : -1;
  }
}

void Scanner::scan(std::string_view line, int number, Tokens& tokens) {
  line_ = number;
  const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
  const bool is_row =
      (indent < line.size() && is_digit(line[indent])) || (stars_are_cells_ && line.find('*') != kNowhere);
  if (const int strokes = is_row ? -1 : strokes_of_rule(line); strokes == 0 || strokes >= 3) {
    // Markdown's rule under the first row parts nothing.
    gap_ = std::max(gap_, strokes == 0                 ? Gap::paragraph
                          : line.find('|') == kNowhere ? Gap::ruling
                                                       : Gap::line);
    return;
  }
  std::size_t token_end = kNowhere;
  for (std::size_t at = indent; at < line.size();) {
    const std::string_view rest = line.substr(at);
    if (const auto [digits, value] = plain_number(rest); digits > 0) {
      add(rest.substr(0, digits), value, Token::Kind::number, at, tokens);
      // A single space parts most numbers from the last, and leaves all else as it is.
      for (at += digits;
           at < line.size() && line[at] == ' ' && in_quotes_ < 0 && tokens.size() <= Shape::kMaxCells;) {
        const auto [more, next] = plain_number(line.substr(at + 1));
        if (more == 0) break;
        tokens.emplace_back(line.substr(at + 1, more), next, number, Token::Kind::number,
                            static_cast<std::uint16_t>(at + 1), !open_.empty());
        at += 1 + more;
      }
      token_end = at;
      continue;
    }
    const auto [c, length] = front_of(rest);
    if (c == ' ') {
      at += length;
    } else if (const std::size_t idle = is_letter(c) ? array_syntax(rest) : 0) {
      if (rest[idle - 1] == '(') read_mark('f', tokens);
      at += idle;
    } else if (!kEndsToken.has(c) || (c == '-' && at != token_end)) {
      const Token token = first_token(rest);
      add(token.text, token.value, token.kind, at, tokens);
      at = token_end = at + token.text.size();
    } else {
      const bool is_escaped_line = rest.starts_with("\\n");
      read_mark(is_escaped_line ? '\n' : c, tokens);
      at += is_escaped_line ? 2 : length;
    }
  }
  if (in_row_ && line.ends_with("  ")) tokens.back().empty_after = true;
  read_mark('\n', tokens);
}

Tokens scan(std::string_view text, bool stars_are_cells) {
  Scanner scanner(stars_are_cells);
  Tokens tokens;
  tokens.reserve(std::min<std::size_t>(text.size() / 2 + 1, text.size() < 100 ? 32 : Shape::kMaxCells / 16));
  for (int number = 0; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, kLineEnds.first_in(text));
    scanner.scan(line, number, tokens);
    text.remove_prefix(
        std::min(line.size() + (text.substr(line.size()).starts_with("\r\n") ? 2 : 1), text.size()));
  }
  return tokens;
}

Tokens spell_out(const Token& run) {
  constexpr std::size_t kLongest = 16;
  const bool is_hex = run.text.size() > kLongest && lower_case(run.text.substr(0, 2)) == "0x";
  const std::string_view digits = run.text.substr(is_hex ? 2 : 0);
  Tokens cells;
  cells.reserve(kLongest + 1);
  if (is_hex && digits.size() == kLongest - 1)
    cells.push_back(token_of("0"));  // a number drops its leading zero
  for (std::size_t at = 0; at < digits.size(); ++at) {
    cells.push_back(token_of(digits.substr(at, 1)));
    cells.back().line = run.line;
    if (cells.back().kind == Token::Kind::word || at == kLongest) return {};
  }
  cells.front().gap = std::max(run.gap, Gap::slash);
  return cells;
}

Tokens spell_out(std::span<const Token> runs) {
  const std::size_t length = runs.empty() ? 0 : runs.front().text.size();
  if (runs.size() > 5 || length < 2 || (length == 2 && (runs.size() == 1 || runs[1].gap != Gap::slash)))
    return {};
  Tokens cells;
  for (const Token& token : runs) {
    const Tokens run =
        token.text.size() == length && token.text.find(".0") == kNowhere ? spell_out(token) : Tokens();
    if (run.empty()) return {};
    cells.insert(cells.end(), run.begin(), run.end());
  }
  return cells;
}

Tokens spell_letters(std::span<const Token> tokens) {
  const auto is_run = [](const Token& token) { return token.text.size() > 1; };
  const bool are_runs = 2 * std::ranges::count_if(tokens, is_run) > std::ssize(tokens);
  Tokens cells;
  for (const Token& token : tokens) {
    if (!are_runs && is_run(token)) {
      if (token.kind != Token::Kind::blank) return {};
      cells.push_back(token);
      continue;
    }
    for (std::size_t at = 0; at < token.text.size(); ++at) {
      const char c = token.text[at];
      if (!is_letter(c) && std::string_view("_.0*=").find(c) == kNowhere) return {};
      Token& cell = cells.emplace_back(token_of(token.text.substr(at, 1)));
      if (is_letter(c)) cell = {cell.text, -c, 0, Token::Kind::number};
      cell.line = token.line;
      if (at == 0) cell.gap = are_runs ? std::max(token.gap, Gap::slash) : token.gap;
    }
  }
  return cells;
}

std::size_t array_syntax(std::string_view text) {
  constexpr auto kStarts = std::to_array<std::string_view>({"np.", "numpy.", "torch.", "array(", "tensor("});
  text = text.substr(0, 40);
  if (text.starts_with("dtype=") || text.starts_with("device="))
    return std::min(text.find_first_of(",)"), text.size());
  if (std::ranges::none_of(kStarts, [&](std::string_view start) { return text.starts_with(start); }))
    return 0;
  const std::size_t end = text.find_first_of("( ,");
  return end != kNowhere && text[end] == '(' ? end + 1 : 0;
}

bool is_whole_board(std::string_view text) {
  const Tokens tokens = scan(text);
  const Tokens spelt = spell_out(tokens);
  const Tally tally(spelt.empty() ? tokens : spelt);
  return tally.cells() >= 4 && tally.is_complete();
}

}  // namespace taquin
