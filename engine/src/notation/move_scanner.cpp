#include "notation/move_scanner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "notation/board/scanner.hpp"
#include "notation/move_letters.hpp"

namespace taquin {
namespace {

using Spelling = std::pair<std::string_view, Move>;
// A word comes before any that it begins with.
constexpr auto kMoveWords = std::to_array<Spelling>({{"up", Move::up},
                                                     {"down", Move::down},
                                                     {"left", Move::left},
                                                     {"right", Move::right},
                                                     {"front", Move::front},
                                                     {"forward", Move::front},
                                                     {"backward", Move::back},
                                                     {"back", Move::back},
                                                     {"north", Move::up},
                                                     {"south", Move::down},
                                                     {"west", Move::left},
                                                     {"east", Move::right}});
/// Each row is up, down, left and right. The fourth are csTimer's.
constexpr auto kArrows = std::to_array<std::array<std::string_view, 4>>(
    {{"↑", "↓", "←", "→"},
     {"⬆", "⬇", "⬅", "➡"},
     {"\\uparrow", "\\downarrow", "\\leftarrow", "\\rightarrow"},
     {"￪", "￬", "￩", "￫"},
     {"^", "v", "<", ">"}});
constexpr auto kIdleMoveWords = std::to_array<std::string_view>(
    {"moves",   "move",  "steps", "step",   "actions",    "action",     "direction", "solution", "answer",
     "finally", "final", "first", "second", "third",      "next",       "path",      "slide",    "then",
     "the",     "and",   "go",    "now",    "after that", "afterwards", "lastly"});
constexpr auto kIdleMarks = std::to_array<std::string_view>(
    {"->", "=>", "\uFE0F", "\u00A0", "\u202F", "•", "—", "✅", "⇒", "“", "”", "，"});
/// LaTeX's commands that only dress up or part what follows, besides those that start "text" or "math".
constexpr std::string_view kIdleCommands =
    " boxed to quad qquad rm bf displaystyle boldsymbol langle rangle longrightarrow left right n ";
constexpr CharacterSet kIdleEscapes("()[]{},; \\");

bool begins_with(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text.substr(0, lower.size()), lower, {}, to_lower);
}

/// The length of the fraction at the front of `text`, if it is zero. Numeric libraries write 7.0.
std::size_t zero_fraction_length(std::string_view text) {
  if (!text.starts_with(".0")) return 0;
  const std::size_t end = std::min(text.find_first_not_of('0', 1), text.size());
  return end == text.size() || !is_digit(text[end]) ? end : 0;
}

std::size_t right_arrow_length(std::string_view text) {
  for (const auto& arrows : kArrows) {
    if (begins_with(text, arrows.back())) return arrows.back().size();
  }
  return 0;
}

}  // namespace

std::size_t tag_length(std::string_view text) {
  constexpr std::size_t kLongest = 80;
  if (!text.starts_with('<')) return 0;
  const std::size_t end = text.substr(0, kLongest).find_first_of("<>\n", 1);
  if (end == kNowhere || text[end] != '>') return 0;
  const bool is_opener = text[1] != '/' && text[1] != '|';
  const std::string_view name = leading_letters(text.substr(is_opener ? 1 : 2));
  const auto is_move = [](char c) { return to_lower(c) == 'v' || (c < 'a' && move_of_letter(c)); };
  const bool is_moves = std::ranges::all_of(name, is_move) ||
                        std::ranges::count(kMoveWords, lower_case(name), &Spelling::first) > 0;
  return name.empty() || (is_opener && is_moves) ? 0 : end + 1;
}

MoveScanner::MoveScanner(std::string_view text, const MoveFormat& format, bool has_comments)
    : text_(text), rest_(text), notation_(format.notation), has_comments_(has_comments) {
  static constexpr CharacterSet kArrowStarts("<>^v\\\xE2\xEF");
  if (kArrowStarts.first_in(text) != kNowhere) settle_arrows();
  // Actions are a list of only numbers.
  MoveScanner probe = *this;
  probe.right_arrows_part_ = true;
  if (format.actions.empty() || !probe.advance()) return;
  while (!probe.take_digits().empty() && probe.advance()) {
  }
  if (probe.rest_.empty() || probe.rest_.front() == '-') actions_ = format.actions;
  right_arrows_part_ = right_arrows_part_ || has_actions();
}

/// Arrows that all point right, among moves that are written otherwise, only part those. One at an end parts
/// nothing, so then they must stand between all.
void MoveScanner::settle_arrows() {
  int right_arrows = 0;
  int others = 0;
  bool has_numbers = false;
  bool has_other_arrows = false;
  bool is_first = false;
  bool is_last = false;
  for (MoveScanner probe = *this; probe.advance();) {
    const char first = probe.rest_.front();
    is_last = right_arrow_length(probe.rest_) > 0;
    if (is_digit(first)) has_numbers = !probe.take_digits().empty();
    if (is_digit(first)) continue;
    if (!probe.take_direction()) break;
    const bool is_ascii_arrow = std::string_view("<>^vV").find(first) != kNowhere;
    has_ascii_arrows_ = has_ascii_arrows_ && is_ascii_arrow;
    if (is_ascii_arrow) continue;
    is_first = is_first || (is_last && others == 0);
    has_other_arrows = has_other_arrows || (!is_last && !is_letter(first));
    ++(is_last ? right_arrows : others);
  }
  const bool parts = is_first || is_last ? others > 1 && right_arrows >= others : others > 0;
  right_arrows_part_ = (has_numbers && notation_ == MoveNotation::numbers) || (parts && !has_other_arrows);
}

bool MoveScanner::skip(std::string_view lower) {
  if (!begins_with(rest_, lower)) return false;
  rest_.remove_prefix(lower.size());
  return true;
}

/// As in "Move #2" and "step 2".
bool MoveScanner::follows_step_word() const {
  std::string_view before = text_.substr(0, text_.size() - rest_.size());
  before = before.substr(before.size() - std::min<std::size_t>(before.size(), 8));
  const std::string word = lower_case(before.substr(0, before.find_last_not_of(" #\":") + 1));
  return word.ends_with("step") ||
         (word.ends_with("move") && (rest_.starts_with('#') || before.ends_with('#')));
}

bool MoveScanner::skip_markup() {
  const auto drop = [&](std::size_t length) {
    rest_.remove_prefix(std::min(length, rest_.size()));
    return length > 0;
  };
  const char c = rest_.front();
  if (c == '\\' && rest_.size() > 1) {
    const std::string_view name = leading_letters(rest_.substr(1));
    if (name.starts_with("text") || name.starts_with("math") || is_listed(name, kIdleCommands))
      return drop(1 + name.size());
    if (kIdleEscapes.has(rest_[1])) return drop(2);
  }
  if (c == '#') {
    const std::size_t marks = std::min(rest_.find_first_not_of('#'), rest_.size());
    const bool is_comment = has_comments_ && marks != 4 && !follows_step_word();
    return drop(is_comment ? rest_.find_first_of("\r\n") : marks);
  }
  for (const std::string_view fence :
       {"```text", "```plaintext", "```python", "```json", "```bash", "```js"}) {
    if (c == '`' && skip(fence)) return true;
  }
  if ((!rest_.starts_with("<think") && drop(tag_length(rest_))) ||
      (c == '>' && !has_ascii_arrows_ && drop(1)) || (right_arrows_part_ && drop(right_arrow_length(rest_))))
    return true;
  if (std::ranges::any_of(kIdleMarks, [&](std::string_view mark) { return skip(mark); })) return true;
  // A sign is no separator, or -1 would be the action 1.
  const bool is_sign = c == '-' && rest_.size() > 1 && is_digit(rest_[1]) && rest_.data() != token_end_;
  return (is_space(c) || std::string_view(",;.:-=/|*_$!~\"`()[]{}").find(c) != kNowhere) && !is_sign &&
         drop(1);
}

/// As in "1. up 2. left", where the numbers count from 1 and each has its mark.
bool MoveScanner::skip_step_number() {
  MoveScanner after = *this;
  const int number = parse_integer(after.take_digits()).value_or(0);
  // A span may start after its first number.
  if (number != steps_ + 1 && (number != 2 || steps_ > 0 || token_end_ == nullptr)) return false;
  const std::string_view mark = after.rest_.substr(0, 4);
  const bool is_apart = ((mark.starts_with(" - ") || mark.starts_with(" | ")) && is_letter(mark.back())) ||
                        (has_bare_steps_ && mark.starts_with(' '));
  const bool has_mark =
      mark.size() > 2 && mark.find_first_of(".):") == 0 && (is_space(mark[1]) || mark[1] == '*');
  if (!has_mark && !is_apart && !follows_step_word()) return false;
  // NumPy prints the floats 1 and 2 as [1. 2.].
  const std::string_view before = text_.substr(0, text_.size() - rest_.size());
  const bool starts_line =
      before.find_last_not_of(' ') == kNowhere || before[before.find_last_not_of(' ')] == '\n';
  if (has_mark && mark[0] != ':' && !starts_line && (is_digit(mark[2]) || mark[2] == ' ')) return false;
  rest_ = after.rest_;
  steps_ = number;
  return true;
}

/// As in "DR (2 moves)".
bool MoveScanner::skip_total() {
  MoveScanner after = *this;
  after.take_digits();
  if (!after.skip(" moves") && !after.skip(" steps")) return false;
  const bool is_aside =
      after.rest_.empty() || std::string_view("):.\r\n").find(after.rest_.front()) != kNowhere;
  if (is_aside) rest_ = after.rest_;
  return is_aside;
}

std::string MoveScanner::place(std::string_view rest, std::int64_t move) const {
  const auto line = std::count(text_.begin(), rest.begin(), '\n') + 1;
  return trim(text_).find('\n') == kNowhere ? fmt::format("move {}", move)
                                            : fmt::format("line {}, move {}", line, move);
}

std::string_view MoveScanner::from_word() const {
  const std::size_t here = text_.size() - rest_.size();
  std::size_t start = here;
  while (start > 0 && is_letter(text_[start - 1]) && here - start <= 2) --start;
  return here - start <= 2 && !rest_.empty() && is_letter(rest_.front()) ? text_.substr(start) : rest_;
}

/// "blank" and "tile" are idle only where they do not contradict the notation.
bool MoveScanner::skip_word() {
  constexpr std::size_t kAfterTile = 5;
  const std::size_t idle = array_syntax(rest_);
  rest_.remove_prefix(idle);
  if (idle > 0 || std::ranges::any_of(kIdleMoveWords, [&](std::string_view word) { return skip(word); }))
    return true;
  const bool names_tile = rest_.size() > kAfterTile && is_digit(rest_[kAfterTile]);
  if (notation_ == MoveNotation::tile && begins_with(rest_, "blank"))
    throw InputError("these moves say where the blank goes, but the notation is 'tile'");
  return (notation_ == MoveNotation::blank && skip("blank")) ||
         ((notation_ == MoveNotation::tile || names_tile) && skip("tile"));
}

bool MoveScanner::advance() {
  while (!rest_.empty()) {
    const char c = rest_.front();
    if (is_letter(c)) {
      if (rest_.size() < 2 || (move_of_letter(c) && move_of_letter(rest_[1]) && to_lower(c) != 'b') ||
          !skip_word())
        return true;
    } else if (is_digit(c)) {
      if (!skip_step_number() && !skip_total()) return true;
    } else if (c == '\'') {
      if (!is_quoted_ && rest_.data() == token_end_) return true;  // to some, R' is the opposite of R
      is_quoted_ = !is_quoted_;
      rest_.remove_prefix(1);
    } else if (!skip_markup()) {
      return true;
    }
  }
  return false;
}

std::optional<Move> MoveScanner::take_direction() {
  if (rest_.empty()) return std::nullopt;
  if (has_actions()) {
    const auto action = static_cast<std::size_t>(rest_.front() - '0');
    if (action >= actions_.size()) return std::nullopt;
    rest_.remove_prefix(1 + zero_fraction_length(rest_.substr(1)));
    token_end_ = rest_.data();
    return actions_[action];
  }
  const std::optional<Move> letter = move_of_letter(rest_.front());
  // Of the words, only "front" starts with two letters that are moves.
  const bool may_be_word =
      rest_.size() > 1 && is_letter(rest_[1]) && (!move_of_letter(rest_[1]) || letter == Move::front);
  std::optional<Move> move;
  for (const auto& [word, its] : kMoveWords) {
    if (may_be_word && !move && skip(word)) move = its;
  }
  has_words_ = has_words_ || move;
  has_letters_ = has_letters_ || (!move && letter);
  if (!move && letter) rest_.remove_prefix(1);
  if (!move) move = letter;
  for (std::size_t at = 0; !move && at < 4 * (kArrows.size() - (has_ascii_arrows_ ? 0 : 1)); ++at) {
    if (skip(kArrows[at / 4][at % 4]))
      move = std::array{Move::up, Move::down, Move::left, Move::right}[at % 4];
  }
  token_end_ = rest_.data();
  return move;
}

std::string_view MoveScanner::take_plain_letters() {
  constexpr std::size_t kUnsure = 2;  // the last may have a count, and the last two may begin "front"
  const std::size_t length =
      std::ranges::find_if(rest_, [](char c) { return !move_of_letter(c); }) - rest_.begin();
  const std::string_view letters = rest_.substr(0, length - std::min(length, kUnsure));
  rest_.remove_prefix(letters.size());
  return letters;
}

std::string_view MoveScanner::take_digits() {
  const std::string_view digits = rest_.substr(0, std::ranges::find_if_not(rest_, is_digit) - rest_.begin());
  rest_.remove_prefix(digits.size());
  if (!digits.empty()) rest_.remove_prefix(zero_fraction_length(rest_));
  token_end_ = rest_.data();
  return digits;
}

}  // namespace taquin
