#include "notation/plain/caption.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>

#include "notation/records/field_names.hpp"
#include "support/text/characters.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

using Words = std::vector<std::string>;

/// "The goal state is" names a goal, and "Final exam" does not.
constexpr std::string_view kIdleWords =
    " the is of for each state board grid puzzle node matrix tile tiles config configuration arrangement "
    "position positions scramble scrambled int const let var auto self this vector array np list x ";
constexpr std::string_view kGoalWords = " goal target objective aim ";
constexpr auto kRoleWords = std::to_array<std::pair<BoardRole, std::string_view>>(
    {{BoardRole::none, kIdleWords},
     {BoardRole::start, " start starting initial init begin from current source input "},
     {BoardRole::faint_goal, " to desired destination output finish expected result solution answer "},
     {BoardRole::likely_goal, " final end solved "},
     {BoardRole::goal, kGoalWords}});

bool has_any(const Words& words, std::string_view list) {
  return std::ranges::any_of(words, [&](const std::string& word) { return is_listed(word, list); });
}

BoardRole role_named(const Words& words) {
  BoardRole role = BoardRole::none;
  for (const std::string& word : words) {
    const auto* const its =
        std::ranges::find_if(kRoleWords, [&](const auto& row) { return is_listed(word, row.second); });
    if (its == kRoleWords.end()) return BoardRole::other;
    role = std::max(role, its->first);
  }
  return role;
}

/// Takes 3x4, [3][4], "shape = (3, 4)", "rows: 3", "3 rows, 4 columns" and "W=4 H=3". Text may be in any code
/// page, so the patterns match bytes.
Coordinates sides_in(const std::string& text) {
  static const RE2 kProduct(
      R"((?:^|\D)([1-9]\d{0,3}) ?(?:x|\xC3\x97|-?by-?|\]\[) ?([1-9]\d{0,3})(?: ?(?:x|\xC3\x97|-?by-?|\]\[) ?([1-9]\d{0,3}))?(?:\D|$))",
      RE2::Latin1);
  static const RE2 kTuple(
      R"((?:shape|size|dimensions|dims|rows, *col\w*)\W+(\d{1,4}), *(\d{1,4})(?:, *(\d{1,4}))?\W*$)",
      RE2::Latin1);
  static const RE2 kNameFirst(R"(([a-z]+) *[:=]? *(\d{1,4})\b)", RE2::Latin1);
  static const RE2 kNumberFirst(R"((\d{1,4}) ([a-z]+))", RE2::Latin1);
  int first = 0;
  int second = 0;
  std::string word;
  if (RE2::PartialMatch(text, kProduct, &first, &second, &word) ||
      RE2::PartialMatch(text, kTuple, &first, &second, &word))
    return word.empty() ? Coordinates{1, first, second}
                        : Coordinates{first, second, parse_integer(word).value()};
  std::map<std::string, int> named;
  for (re2::StringPiece rest(text); is_digit(trim(text).front())
                                        ? RE2::FindAndConsume(&rest, kNumberFirst, &first, &word)
                                        : RE2::FindAndConsume(&rest, kNameFirst, &word, &first);)
    named[word] = first;
  // One letter alone is no side: h is also a heuristic's value, and w a weight.
  for (const auto& [rows, columns] : {std::pair("h", "w"), {"m", "n"}, {"r", "c"}}) {
    if (named.contains(rows) && named.contains(columns)) return {0, named[rows], named[columns]};
  }
  Coordinates sides{};
  for (const auto& [name, side] : named) {
    if (const auto axis = axis_named(name)) sides[*axis] = side;
  }
  return sides;
}

StatedSize size_in(const std::string& text, const Words& words) {
  const bool is_all_size = std::ranges::all_of(words, [](const std::string& word) {
    return is_listed(word, " size side n shape dimensions dims by num h w m ") || axis_named(word) ||
           is_listed(word, kIdleWords);
  });
  const std::size_t digit = text.find_first_of("0123456789");
  if (digit == kNowhere) return {};
  if (const auto number = parse_integer(text.substr(digit));
      number &&
      std::ranges::none_of(words, [](const std::string& word) { return axis_named(word).has_value(); }))
    return {.number = is_all_size && has_any(words, " size side n ") ? *number : 0};
  StatedSize size{sides_in(text)};
  // An array may be declared larger than its board.
  size.binds = size.has_sides() && text.find("][") == kNowhere && (is_all_size || text.ends_with(')'));
  return size.binds || (size.sides[kRowAxis] > 0 && size.sides[kColumnAxis] > 0) ? size : StatedSize();
}

/// As a set of boards is written on one line.
bool is_written_goal(std::string_view text) {
  if (text.starts_with("tiles:")) return true;
  try {
    return text.find_first_of("/*_") != kNowhere && parse_faces(text).has_faces();
  } catch (const Error&) {
    return false;
  }
}

bool lists_tiles(const std::string& lower) {
  static const RE2 kList(R"(\btiles\W*\d)", RE2::Latin1);
  return RE2::PartialMatch(lower, kList);
}

/// Words, as opposed to a goal that is written rightly or wrongly.
bool is_sentence(std::string_view text) {
  static const RE2 kTwoWords("[a-z]{2},? [a-z]", RE2::Latin1);
  return text.find('_') == kNowhere && RE2::PartialMatch(std::string(text), kTwoWords);
}

/// "Goal: find the shortest path" says what the file is for, and nothing of a board.
bool states_purpose(std::string_view sentence) {
  constexpr std::string_view kOfPurpose =
      " the a an using ida all each every these following of for in with as and to few fewest possible "
      "minimum"
      " number move moves shortest optimal optimally path paths solution solutions puzzle puzzles board "
      "boards"
      " ordered time ";
  Words words = words_of(sentence);
  if (!words.empty() && words.front() == "to") words.erase(words.begin());
  if (words.empty()) return false;
  // Any other word could describe a board.
  return is_listed(words.front(), " compare measure benchmark test check determine ") ||
         (is_listed(words.front(), " find solve reach minimise minimize ") &&
          std::ranges::all_of(std::span(words).subspan(1),
                              [&](const std::string& word) { return is_listed(word, kOfPurpose); }));
}

}  // namespace

bool Caption::says_nothing(std::string_view word) {
  static const RE2 kTelling = [] {
    std::string words =
        " size side shape dimensions dims rows nrow height columns cols ncol width layer level slice plane";
    for (const auto& named : kRoleWords) words += named.second;
    const auto any_of = [](std::string_view list) { return fmt::to_string(fmt::join(words_of(list), "|")); };
    return RE2(
        fmt::format(R"((?i)^[_-]*(?:{}|[nz][\d_-])|\d-?(?:x|by)-?\d|{})", any_of(words), any_of(kGoalWords)),
        RE2::Latin1);
  }();
  return !RE2::PartialMatch(re2::StringPiece(word.data(), word.size()), kTelling);
}

Caption Caption::of(std::string_view text) {
  constexpr std::size_t kLongest = 200;  // of what is searched for words and sizes
  text = trim(text.substr(0, text.find_last_not_of(" \t,;\"") + 1));
  // A banner's rule is no mark of a value.
  if (text.ends_with("==")) text = text.substr(0, text.find_last_not_of('=') + 1);
  if (text.starts_with("==")) text.remove_prefix(text.find_first_not_of('='));
  const std::string lower = lower_case(text.substr(0, kLongest));
  const std::size_t mark = std::min(lower.find_first_of(":="), lower.size());
  const std::string_view key = trim(std::string_view(lower).substr(0, mark));
  std::string_view value = mark < lower.size() ? trim(text.substr(mark + 1)) : "";
  if (is_listed(lower_case(value.substr(0, 7)), " last. first. snail. ")) value.remove_suffix(1);
  if (key == "shape" && !value.empty() && value.find(',') >= value.find(':'))
    return {.shape = std::string(value)};
  if (lower.find("torus") != kNowhere || lower.find("walls") != kNowhere ||
      std::ranges::count(lower, 'x') > 2) {
    static const RE2 kName(R"((?:shape|size)?[ :]*(\d+(?:x\d+)+)(?:[ :](torus|walls=[\d,]+))?)", RE2::Latin1);
    if (std::string sides, more; RE2::FullMatch(lower, kName, &sides, &more))
      return {.shape = more.empty() ? sides : sides + ':' + more};
  }
  const BoardRole named = value.empty() ? BoardRole::none : role_named(words_of(text.substr(0, mark)));
  const bool gives_goal = named >= BoardRole::faint_goal &&
                          (is_goal_word(value) || is_whole_board(value) || is_written_goal(value));
  // After a plain "goal:" a mistake is an error.
  const bool is_purpose = named == BoardRole::goal && states_purpose(value.substr(0, kLongest));
  const bool is_of_goal = named == BoardRole::goal && value.front() != '(' && !is_purpose;
  const bool is_plain_goal = is_of_goal && key == "goal" && !is_sentence(value);
  if ((gives_goal && named >= BoardRole::likely_goal) || is_plain_goal) return {.goal = std::string(value)};

  const Words words = words_of(text.substr(0, kLongest));
  Caption caption{lower == "solved" ? BoardRole::faint_goal : role_named(words), size_in(lower, words)};
  // With a value of its own, as in "solved: 2", it names no board.
  if (!value.empty() && (is_letter(value.front()) || is_digit(value.front())))
    caption.role = BoardRole::other;
  const bool has_tiles = std::ranges::count_if(lower, is_digit) > 3 && !caption.size.has_sides();
  const bool may_name_one = caption.role == BoardRole::other && value.empty() && mark < lower.size();
  caption.is_purpose = is_purpose;
  caption.hints_at_goal =
      value.empty() && lower.find('_') == kNowhere && !has_any(words, " no not ") &&
      std::ranges::any_of(words, [](const std::string& word) {
        return word.starts_with("result") || (word != "to" && role_named({word}) >= BoardRole::faint_goal);
      });
  const bool places_blank = named == BoardRole::likely_goal && has_any(words, " blank order snail spiral ");
  caption.words_goal = (is_of_goal && is_letter(value.front())) || places_blank;
  caption.describes_goal = gives_goal || (has_any(words, kGoalWords) &&
                                          (has_tiles || lists_tiles(lower) || may_name_one ||
                                           has_any(words, " blank empty gap zero first snail spiral ")));
  caption.lists_positions =
      has_any(words, " positions ") && (caption.role == BoardRole::goal || has_any(words, " each "));
  caption.is_layer = !words.empty() && is_listed(words.front(), " layer level slice plane z ");
  return caption;
}

}  // namespace taquin
