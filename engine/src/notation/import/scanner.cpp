#include "notation/import/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/shape.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

constexpr auto kBlankMarks = std::to_array<std::string_view>(
    {"x", "xx", "*",     "**",    ".",   "..",    "?",    "-",    "--",   "-1",  "–",   "—",  "·",
     "□", "■",  "blank", "empty", "gap", "space", "hole", "null", "none", "nil", "nan", "na", "undefined"});

/// Characters outside ASCII that act as one inside it.
constexpr auto kStandIns = std::to_array<std::pair<std::string_view, char>>({{"\u00A0", ' '},
                                                                             {"\u2009", ' '},
                                                                             {"\u202F", ' '},
                                                                             {"\u3000", ' '},
                                                                             {"\u200B", ' '},
                                                                             {kByteOrderMark, ' '},
                                                                             {"│", '|'},
                                                                             {"┃", '|'},
                                                                             {"║", '|'},
                                                                             {"，", ','},
                                                                             {"“", '"'},
                                                                             {"”", '"'},
                                                                             {"‘", '"'},
                                                                             {"’", '"'}});

constexpr CharacterSet kEndsToken(" \t\n\v\f\r,;:|/()[]{}\"'`-\x1A");

/// The character that starts `text`, or its stand-in, and its length.
std::pair<char, std::size_t> front_of(std::string_view text) {
  if (static_cast<unsigned char>(text.front()) < 0x80) return {text.front(), 1};
  for (const auto& [written, meant] : kStandIns) {
    if (text.starts_with(written)) return {meant, written.size()};
  }
  return {text.front(), 1};
}

/// Also takes 7.0 and 7.000e+00, as numeric libraries write whole numbers.
std::optional<int> whole_number(std::string_view text) {
  if (const auto number = parse_integer(text)) return number;
  if (!is_digit(text.front()) || text.find_first_of(".+") == std::string_view::npos) return std::nullopt;
  const double value = parse_real(text).value_or(-1);
  if (value < 0 || value > Shape::kMaxCells || value != static_cast<int>(value)) return std::nullopt;
  return static_cast<int>(value);
}

Token token_of(std::string_view text) {
  if (const auto number = whole_number(text); number && *number != -1)
    return {text, *number, Token::Kind::number};
  if (text == "=") return {text, Shape::kWall, Token::Kind::wall};
  constexpr std::size_t kLongestMark = 9;
  if (text.size() > kLongestMark) return {text};
  const std::string lower = lower_case(text);
  if (lower.find_first_not_of('_') == std::string::npos || std::ranges::count(kBlankMarks, lower) > 0)
    return {text, 0, Token::Kind::blank};
  if (lower.size() == 1 && lower[0] >= 'a' && lower[0] <= 'f')
    return {text, lower[0] - 'a' + 10, Token::Kind::letter};
  return {text};
}

/// The token that starts `text` and its value, if it is only a few digits. Else it is empty.
inline std::pair<std::string_view, int> plain_number(std::string_view text) {
  constexpr std::size_t kSafeDigits = 9;
  std::size_t length = 0;
  int value = 0;
  for (; length < std::min(text.size(), kSafeDigits) && is_digit(text[length]); ++length)
    value = 10 * value + text[length] - '0';
  if (length < text.size() && !kEndsToken.has(text[length])) return {};
  return {text.substr(0, length), value};
}

class Scanner {
 public:
  Scanner(std::string_view text, std::vector<Token>& tokens) : rest_(text), tokens_(tokens) {}

  void run() {
    skip_ruling();
    while (!rest_.empty()) {
      if (is_digit(rest_.front()) && read_plain_numbers()) continue;
      const auto [c, length] = front_of(rest_);
      if (c == ' ') {
        widen(Gap::space);
        rest_.remove_prefix(length);
      } else if (!kEndsToken.has(c) || (c == '-' && !follows_token())) {
        read_token();
      } else {
        rest_.remove_prefix(length);
        read_mark(c);
      }
    }
    end_row();
  }

 private:
  [[nodiscard]] bool follows_token() const {
    return !tokens_.empty() && tokens_.back().text.end() == rest_.begin();
  }
  void widen(Gap gap) { gap_ = std::max(gap_, gap); }

  /// Nearly every token is a few digits, and a single space parts most from the last.
  bool read_plain_numbers() {
    const auto [first, first_value] = plain_number(rest_);
    if (first.empty()) return false;
    add(first, first_value, Token::Kind::number);
    std::string_view rest = rest_;
    while (rest.starts_with(' ') && tokens_.size() <= Shape::kMaxCells) {
      const auto [digits, value] = plain_number(rest.substr(1));
      if (digits.empty()) break;
      tokens_.emplace_back(digits, value, Token::Kind::number, Gap::space);
      rest.remove_prefix(1 + digits.size());
    }
    rest_ = rest;
    return true;
  }

  void read_token() {
    std::size_t length = rest_.starts_with("--") && !is_digit(rest_.size() > 2 ? rest_[2] : ' ') ? 2 : 1;
    while (length < rest_.size() && !kEndsToken.has(front_of(rest_.substr(length)).first)) ++length;
    const Token token = token_of(rest_.substr(0, length));
    add(token.text, token.value, token.kind);
  }

  void add(std::string_view text, int value, Token::Kind kind) {
    if (tokens_.size() > Shape::kMaxCells)
      throw LimitError(fmt::format("the text passes the limit of {} cells", format_count(Shape::kMaxCells)));
    rest_.remove_prefix(text.size());
    // The line's end after a slash is only a matter of layout.
    if (gap_ == Gap::line && slashes_ == 1) gap_ = Gap::slash;
    if (closed_ > 0)
      gap_ = Gap(static_cast<int>(Gap::bracket) + std::min(closed_ - 1 + (lines_ > 1), kMaxNesting));
    tokens_.emplace_back(text, value, kind, tokens_.empty() ? Gap::none : std::max(gap_, Gap::space),
                         static_cast<std::uint8_t>(std::clamp(delimiters_ - (in_row_ ? 1 : 0), 0, 255)));
    gap_ = Gap::none;
    delimiters_ = slashes_ = closed_ = lines_ = 0;
    in_row_ = true;
  }

  void end_row() {
    if (in_row_ && delimiters_ > 0) tokens_.back().empty_after = true;
    in_row_ = false;
    delimiters_ = 0;
  }

  void skip_ruling() {
    if (rest_.empty() || is_digit(rest_.front())) return;
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    if (!is_ruling(line)) return;
    // Markdown's rule under the first row parts nothing.
    if (line.find('|') == std::string_view::npos) widen(Gap::ruling);
    rest_.remove_prefix(line.size());
    --lines_;
  }

  /// Quotes or brackets round nothing are a blank, where a cell is due.
  bool read_hollow(char closing) {
    const std::size_t inside = rest_.find_first_not_of(' ');
    if (follows_quote_ || inside == std::string_view::npos || rest_[inside] != closing) return false;
    add(rest_.substr(0, inside + 1), 0, Token::Kind::blank);
    return true;
  }

  void read_mark(char c) {
    if (c == ',' || c == ':' || c == ';' || c == '|' || c == '\t') {
      widen(c == '\t' ? Gap::space : c == '|' ? Gap::bar : c == ';' ? Gap::semicolon : Gap::comma);
      ++delimiters_;
    } else if (c == '-') {
      widen(Gap::dash);
    } else if (c == '/') {
      end_row();
      widen(++slashes_ == 1 ? Gap::slash
                            : Gap(static_cast<int>(Gap::double_slash) + std::min(slashes_ - 2, 4)));
    } else if (c == '\n' || (c == '\r' && !rest_.starts_with('\n'))) {
      end_row();
      widen(++lines_ > 1 ? Gap::paragraph : Gap::line);
      skip_ruling();
    } else if (c == ')' || c == ']' || c == '}') {
      end_row();
      ++closed_;
    } else if (c == '(' || c == '[' || c == '{') {
      delimiters_ = 0;
      in_row_ = false;
    } else if ((c == '"' || c == '\'') && !read_hollow(c)) {
      follows_quote_ = !follows_quote_;
    }
  }

  std::string_view rest_;
  std::vector<Token>& tokens_;
  // What the present gap has held so far.
  Gap gap_ = Gap::none;
  int delimiters_ = 0;
  int slashes_ = 0;
  int closed_ = 0;
  int lines_ = 0;
  bool in_row_ = false;
  bool follows_quote_ = false;  ///< an opening one
};

}  // namespace

void scan(std::string_view text, std::vector<Token>& tokens) {
  tokens.clear();
  Scanner(text, tokens).run();
}

std::vector<Token> spell_out(const Token& run) {
  constexpr std::size_t kLongest = 16;
  std::string_view digits = run.text;
  std::vector<Token> cells;
  if (digits.size() > kLongest && lower_case(digits.substr(0, 2)) == "0x") {
    digits.remove_prefix(2);
    // A number drops its leading zero.
    if (digits.size() == kLongest - 1) cells.push_back(token_of(run.text.substr(0, 1)));
  }
  if (digits.size() > kLongest) return {};
  for (std::size_t at = 0; at < digits.size(); ++at) {
    cells.push_back(token_of(digits.substr(at, 1)));
    cells.back().gap = Gap::space;
    if (cells.back().kind == Token::Kind::word) return {};
  }
  return cells;
}

std::vector<int> values_of(const std::vector<Token>& tokens) {
  std::vector<int> values;
  values.reserve(tokens.size());
  for (const Token& token : tokens) {
    if (token.kind < Token::Kind::wall) values.push_back(token.value);
  }
  return values;
}

std::optional<std::vector<int>> tiles_in(std::string_view text) {
  std::vector<Token> tokens;
  scan(text, tokens);
  if (tokens.size() == 1 && tokens.front().text.size() > 3 && !spell_out(tokens.front()).empty())
    tokens = spell_out(tokens.front());
  if (std::ranges::count(tokens, Token::Kind::word, &Token::kind) > 0) return std::nullopt;
  return values_of(tokens);
}

bool is_ruling(std::string_view line) {
  int strokes = 0;
  while (!line.empty()) {
    // Unicode's box drawings are U+2500 to U+257F.
    const bool is_drawing =
        line.size() >= 3 && (line.starts_with("\xE2\x94") || line.starts_with("\xE2\x95"));
    const char c = front_of(line).first;
    if (!is_drawing && std::string_view("-=~+_*|: \t,;").find(c) == std::string_view::npos) return false;
    if (std::string_view("|: \t,;").find(c) == std::string_view::npos) ++strokes;
    line.remove_prefix(is_drawing ? 3 : front_of(line).second);
  }
  return strokes >= 3;
}

}  // namespace taquin
