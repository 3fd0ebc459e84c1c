#include "notation/move_scanner.hpp"

#include <algorithm>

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
constexpr auto kArrows = std::to_array<Spelling>({{"↑", Move::up},
                                                  {"↓", Move::down},
                                                  {"←", Move::left},
                                                  {"→", Move::right},
                                                  {"⬆", Move::up},
                                                  {"⬇", Move::down},
                                                  {"⬅", Move::left},
                                                  {"➡", Move::right},
                                                  {"^", Move::up},
                                                  {"v", Move::down},
                                                  {"<", Move::left},
                                                  {">", Move::right}});
constexpr auto kIdleMoveWords =
    std::to_array<std::string_view>({"moves", "move", "steps", "step", "actions", "action", "direction",
                                     "solution", "answer", "final", "path", "slide", "then", "the", "and"});

bool begins_with(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text.substr(0, lower.size()), lower, {}, to_lower);
}

/// Of Markdown, with the name of a language.
bool is_tagged_fence(std::string_view text) {
  constexpr std::array kFences{"```text", "```plaintext", "```python", "```json", "```bash", "```js"};
  return text.starts_with('`') &&
         std::ranges::any_of(kFences, [&](const char* fence) { return text.starts_with(fence); });
}

}  // namespace

MoveScanner::MoveScanner(std::string_view text, MoveNotation notation)
    : text_(text), rest_(text), notation_(notation) {
  const auto is_right_arrow = [](std::string_view rest) {
    return rest.starts_with('>') || rest.starts_with("→") || rest.starts_with("➡");
  };
  if (text.find('>') == kNowhere && text.find("→") == kNowhere && text.find("➡") == kNowhere) return;
  // Arrows that all point right, among moves that are written otherwise, only part those. One at an end parts
  // nothing, so then they must stand between all.
  MoveScanner probe = *this;
  int arrows = 0;
  int others = 0;
  bool is_at_end = false;
  bool is_first = false;
  while (probe.advance()) {
    const char first = to_lower(probe.rest_.front());
    is_at_end = is_right_arrow(probe.rest_);
    is_first = is_first || (is_at_end && others == 0);
    if (!probe.take_digits().empty()) continue;
    if (!probe.take_direction()) break;
    if (!is_at_end && (!is_letter(first) || first == 'v')) return;
    ++(is_at_end ? arrows : others);
  }
  right_arrows_part_ = notation == MoveNotation::numbers ||
                       (is_first || is_at_end ? others > 1 && arrows >= others : others > 0);
}

bool MoveScanner::skip(std::string_view lower) {
  if (!begins_with(rest_, lower)) return false;
  rest_.remove_prefix(lower.size());
  return true;
}

/// A whole command that only dresses up what follows.
bool MoveScanner::skip_latex() {
  constexpr auto kCommands = std::to_array<std::string_view>(
      {"boxed", "text", "textbf", "texttt", "mathrm", "mathbf", "(", ")", "[", "]", ",", ";", " "});
  if (!rest_.starts_with('\\')) return false;
  const std::string_view after = rest_.substr(1);
  const std::size_t letters = std::ranges::find_if_not(after, is_letter) - after.begin();
  const std::string_view name = after.substr(0, std::max<std::size_t>(letters, 1));
  if (std::ranges::count(kCommands, name) == 0) return false;
  rest_ = after.substr(name.size());
  return true;
}

/// As in "1. up 2. left", where the numbers count from 1 and each has its mark.
bool MoveScanner::skip_step_number() {
  MoveScanner after = *this;
  const bool is_next = parse_integer(after.take_digits()) == steps_ + 1;
  if (!is_next || after.rest_.size() < 3 || std::string_view(".):").find(after.rest_[0]) == kNowhere ||
      !is_space(after.rest_[1]))
    return false;
  rest_ = after.rest_;
  ++steps_;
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

std::string_view MoveScanner::from_word() const {
  const std::size_t here = text_.size() - rest_.size();
  std::size_t start = here;
  while (start > 0 && is_letter(text_[start - 1]) && here - start <= 2) --start;
  return here - start <= 2 && !rest_.empty() && is_letter(rest_.front()) ? text_.substr(start) : rest_;
}

/// "blank" and "tile" are idle only where they do not contradict the notation.
bool MoveScanner::skip_word() {
  constexpr std::size_t kAfterTile = 5;
  if (std::ranges::any_of(kIdleMoveWords, [&](std::string_view word) { return skip(word); })) return true;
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
    } else if (c == '#' || is_tagged_fence(rest_)) {
      rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
    } else if (c == '\'') {
      if (!is_quoted_ && rest_.data() == token_end_) return true;  // to some, R' is the opposite of R
      is_quoted_ = !is_quoted_;
      rest_.remove_prefix(1);
    } else if (skip("->") || skip("=>") || skip("\uFE0F") || skip("\u00A0") || skip("\u202F") ||
               skip_latex() || skip("$") || (right_arrows_part_ && (skip("→") || skip("➡") || skip(">")))) {
      continue;
    } else if (is_space(c) || std::string_view(",;.:-=/|*\"`()[]{}").find(c) != kNowhere) {
      rest_.remove_prefix(1);
    } else {
      return true;
    }
  }
  return false;
}

std::optional<Move> MoveScanner::take_direction() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view before = text_.substr(0, text_.size() - rest_.size());
  // R^2 is a power, and no arrow.
  if (rest_.front() == '^' && !before.empty() && move_of_letter(before.back())) return std::nullopt;
  const auto take = [&](const auto& spellings) -> std::optional<Move> {
    const auto found = std::ranges::find_if(spellings, [&](const Spelling& one) { return skip(one.first); });
    return found == spellings.end() ? std::nullopt : std::optional(found->second);
  };
  const std::optional<Move> letter = move_of_letter(rest_.front());
  // Of the words, only "front" starts with two letters that are moves.
  const bool may_be_word =
      rest_.size() > 1 && is_letter(rest_[1]) && (!move_of_letter(rest_[1]) || letter == Move::front);
  std::optional<Move> move = may_be_word ? take(kMoveWords) : std::nullopt;
  if (!move && letter) rest_.remove_prefix(1);
  if (!move) move = letter ? letter : take(kArrows);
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
  // Numeric libraries write 7.0.
  if (!digits.empty() && rest_.starts_with(".0") && (rest_.size() == 2 || !is_digit(rest_[2]))) skip(".0");
  token_end_ = rest_.data();
  return digits;
}

}  // namespace taquin
