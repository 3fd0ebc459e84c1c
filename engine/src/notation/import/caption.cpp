#include "notation/import/caption.hpp"

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/container/static_vector.hpp>
#include <span>

#include "notation/import/scanner.hpp"
#include "support/text/characters.hpp"
#include "taquin/goal.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

constexpr std::size_t kLongestCaption = 80;
constexpr CharacterSet kKeyEnds(":=");
constexpr CharacterSet kValueStarts("0123456789[{");
constexpr auto kStartWords = std::to_array<std::string_view>(
    {"start", "starting", "initial", "begin", "from", "current", "source", "input"});
/// Like "end" and "solved", these may well be something else.
constexpr auto kFaintGoalWords =
    std::to_array<std::string_view>({"to", "desired", "destination", "output", "finish", "expected"});
constexpr auto kBoardWords =
    std::to_array<std::string_view>({"state", "board", "tiles", "grid", "config", "configuration"});
constexpr auto kLayerWords = std::to_array<std::string_view>({"layer", "level", "slice", "plane", "z"});
/// "The goal state is" names a goal, and "Final exam" does not.
constexpr auto kIdleWords = std::to_array<std::string_view>(
    {"the",   "is",    "state",  "board",       "grid",  "puzzle",        "node",      "matrix",
     "for",   "of",    "each",   "tile",        "tiles", "configuration", "position",  "positions",
     "int",   "const", "let",    "var",         "auto",  "scramble",      "scrambled", "init",
     "shape", "x",     "config", "arrangement", "blank", "self",          "this",      "vector",
     "array", "list",  "n",      "num",         "number"});
constexpr auto kAxisWords = std::to_array<std::pair<std::string_view, Axis>>({{"layers", kLayerAxis},
                                                                              {"rows", kRowAxis},
                                                                              {"nrows", kRowAxis},
                                                                              {"height", kRowAxis},
                                                                              {"columns", kColumnAxis},
                                                                              {"cols", kColumnAxis},
                                                                              {"ncols", kColumnAxis},
                                                                              {"width", kColumnAxis}});

/// The runs of letters and of digits, in lower case. In camelCase a capital starts a word. Every line with an
/// id has some, so they take no memory from the heap.
class Words : public boost::container::static_vector<std::string_view, kLongestCaption> {
 public:
  explicit Words(std::string_view text) {
    char last = ' ';
    for (char* next = letters_.data(); const char c : text.substr(0, kLongestCaption)) {
      const bool goes_on = is_digit(c) ? is_digit(last) : is_letter(last) && (c >= 'a' || last < 'a');
      last = c;
      if (!is_letter(c) && !is_digit(c)) continue;
      if (!goes_on) emplace_back(next, 0);
      *next++ = to_lower(c);
      back() = {next - back().size() - 1, next};
    }
    if (size() == 4 && is_digit((*this)[1].front()) && is_digit(back().front()))
      name_sides(front(), (*this)[2]);
  }
  Words(const Words&) = delete;
  Words& operator=(const Words&) = delete;
  ~Words() = default;

 private:
  /// As in W=8 H=2. One letter alone is no side: h is also a heuristic's value, and w a weight.
  static void name_sides(std::string_view& first, std::string_view& second) {
    for (const auto& [rows, columns] : {std::pair("h", "w"), std::pair("r", "c"), std::pair("m", "n")}) {
      if (first == rows && second == columns) std::tie(first, second) = std::pair("rows", "columns");
      if (first == columns && second == rows) std::tie(first, second) = std::pair("columns", "rows");
    }
  }

  std::array<char, kLongestCaption> letters_;
};

bool is_among(std::span<const std::string_view> names, std::string_view word) {
  return std::ranges::any_of(names,
                             [&](std::string_view name) { return name[0] == word[0] && name == word; });
}

bool is_number(std::string_view word) { return is_digit(word.front()); }
bool is_telling(std::string_view word) { return !is_number(word) && !is_among(kIdleWords, word); }

std::optional<Axis> axis_named(std::string_view word) {
  const auto* const found = std::ranges::find(kAxisWords, word, &std::pair<std::string_view, Axis>::first);
  return found == kAxisWords.end() ? std::nullopt : std::optional(found->second);
}

bool is_of_size(std::string_view word) {
  return word == "by" || is_among(kSizeWords, word) || axis_named(word);
}

/// The one size such as 3x4 or [3][4] among other words.
Coordinates sides_within(std::string_view text) {
  std::string plain = lower_case(text.substr(0, kLongestCaption));
  for (const char* times : {"×", "][", " x ", " by "}) boost::replace_all(plain, times, "x");
  std::ranges::replace_if(plain, [](char c) { return !is_letter(c) && !is_digit(c); }, ' ');
  Coordinates found{};
  for (const std::string_view word : split(plain, ' ')) {
    const Coordinates sides = sides_of(word);
    if (sides == Coordinates{}) continue;
    if (found != Coordinates{} && found != sides) return {};
    found = sides;
  }
  return found;
}

/// Takes "rows 3, columns 4", "3 rows, 4 columns" and "rows, columns = 3, 4" alike.
Coordinates named_sides(const Words& words) {
  Coordinates sides{};
  const auto half = std::ssize(words) / 2;
  const bool are_lists = half > 1 && std::all_of(words.begin(), words.begin() + half, axis_named) &&
                         std::all_of(words.begin() + half, words.end(), is_number);
  std::ptrdiff_t step = are_lists ? half : 0;
  for (auto at = std::ssize(words) - 1; at >= 0; --at) {
    const auto axis = axis_named(words[at]);
    if (!axis) continue;
    if (step == 0) step = at + 1 < std::ssize(words) && is_number(words[at + 1]) ? 1 : -1;
    if (at + step >= 0) sides[*axis] = parse_integer(words[at + step]).value_or(0);
  }
  return sides;
}

StatedSize size_in(std::string_view text, const Words& words) {
  const auto numbers = std::ranges::count_if(words, is_number);
  if (numbers == 0 || (numbers == 1 && words.size() == 1)) return {};
  const auto name = std::ranges::find_if(words, is_of_size);
  if (numbers == 1 && name == words.end()) return {};
  const bool is_all =
      std::ranges::all_of(words, [](std::string_view word) { return is_of_size(word) || !is_telling(word); });
  StatedSize size{.sides = numbers > 1 ? sides_within(text) : Coordinates{}};
  if (!size.has_sides() && (is_all || numbers > 1)) size.sides = named_sides(words);
  const bool lists_sides = is_all && (numbers == 2 || numbers == 3) && text.find(',') != kNowhere &&
                           (words.front() == "shape" || is_among(kSizeWords, words.front()));
  if (!size.has_sides() && lists_sides && std::ssize(words) == numbers + 1) {
    size.sides = {1, 1, 1};
    std::transform(words.begin() + 1, words.end(), size.sides.end() - numbers,
                   [](std::string_view number) { return parse_integer(number).value_or(0); });
  }
  if (!is_all && (size.sides[kRowAxis] == 0 || size.sides[kColumnAxis] == 0)) return {};
  // An array may be declared larger than its board.
  size.binds = size.has_sides() && text.find("][") == kNowhere &&
               (is_all || sides_of(text.substr(text.find_first_of(":=") + 1)) == size.sides);
  if (size.has_sides() || numbers > 1 || !is_all || *name == "by") return size;
  const int number = parse_integer(*std::ranges::find_if(words, is_number)).value_or(0);
  if (number > 3 || !name->starts_with("dim")) size.number = number;  // else it may count the axes
  return size;
}

/// `has_mark` is whether a colon or = follows.
Caption role_of(const Words& words, bool has_mark) {
  const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  const auto word = std::ranges::find_if(words, is_telling);
  const auto all_tell = [&](const auto& is_such) {
    return word != words.end() && std::all_of(word, words.end(), [&](std::string_view one) {
             return is_such(one) || !is_telling(one);
           });
  };
  Caption caption;
  caption.is_start = all_tell([](auto one) { return is_among(kStartWords, one); });
  caption.is_goal =
      all_tell([](auto one) { return is_among(kGoalWords, one) || is_among(kFaintGoalWords, one); });
  caption.is_named = word != words.end() && !caption.is_start && !caption.is_goal;
  caption.is_unsure = caption.is_goal && !has("goal") && !has("target");
  caption.is_faint = caption.is_unsure && (!has_mark || is_among(kFaintGoalWords, *word));
  caption.mentions_goal = !caption.is_goal && (has("goal") || has("target"));
  caption.lists_positions = has("positions") && (caption.is_goal || (has("each") && has("tile")));
  return caption;
}

/// After a plain "goal:" a mistake is an error. Other keys take only what is surely a goal.
bool names_goal(std::string_view key, std::string_view value) {
  const auto tiles = tiles_in(value);
  if (lower_case(trim(key)) == "goal" && (tiles ? tiles->size() > 1 : value.find(' ') == kNowhere))
    return true;
  Tally tally;
  if (tiles) tally.add(*tiles);
  return is_among(kUsualGoals, lower_case(value)) || (tally.cells() >= 4 && tally.is_complete());
}

}  // namespace

Coordinates sides_of(std::string_view text) {
  if (text.size() > kLongestCaption) return {};
  std::string plain = lower_case(text);
  boost::replace_all(plain, "×", "x");
  if (plain.find('x') == kNowhere) return {};
  const std::vector<std::string_view> parts = split(plain, 'x');
  Coordinates sides{1, 1, 1};
  if (parts.size() > sides.size()) return {};
  std::ranges::transform(parts, sides.end() - parts.size(), [](std::string_view part) {
    return trim(part).size() > 3 ? 0 : parse_integer(trim(part)).value_or(0);
  });
  return std::ranges::min(sides) > 0 ? sides : Coordinates{};
}

std::string sense_of_field(std::string_view name) {
  const Words words(name);
  if (std::ranges::count_if(words, is_telling) != 1 || std::ranges::any_of(words, is_number)) return "";
  const std::string_view word = *std::ranges::find_if(words, is_telling);
  if (word == "start" || word == "initial" || is_among(kGoalWords, word))
    return std::ranges::all_of(words, [&](auto one) { return one == word || is_among(kBoardWords, one); })
               ? std::string(word)
               : "";
  constexpr std::array kAxisNames{"layers", "rows", "columns"};
  const auto axis = axis_named(word);
  return axis ? kAxisNames[*axis] : "";
}

Caption Caption::of_title(std::string_view text) {
  text = trim(text.substr(0, text.find_last_not_of(" \t,;") + 1));
  const Words words(text);
  // A title that goes on after its colon is a setting or a sentence.
  const std::size_t mark = kKeyEnds.first_in(text);
  const std::size_t end = std::min(mark != kNowhere ? mark : kValueStarts.first_in(text), text.size());
  const std::string_view value = trim(text.substr(mark != kNowhere ? end + 1 : end));
  const bool is_setting = mark != kNowhere && !value.empty();
  Caption caption = role_of(words, mark != kNowhere);
  const bool has_goal_key = !value.empty() && (is_setting || caption.is_goal || caption.mentions_goal) &&
                            role_of(Words(text.substr(0, end)), true).is_goal;
  if (has_goal_key && names_goal(is_setting ? text.substr(0, end) : "", value))
    return {.goal = std::string(value)};
  if (is_setting) {
    caption = {.is_named = true,
               .mentions_goal = caption.mentions_goal || (caption.is_goal && !caption.is_unsure)};
  }
  caption.is_layer =
      !words.empty() && is_among(kLayerWords, words.front()) && (!is_setting || text[mark] != ':');
  caption.size = size_in(text, words);
  // A line of only a size must have no number to spare, as "size: 12 3x3" has.
  const auto is_bare = [](std::string_view word) {
    return is_number(word) || word == "x" || is_of_size(word);
  };
  if (std::ranges::count(words, "x") > 0 && std::ranges::all_of(words, is_bare)) {
    const auto numbers = std::ranges::count_if(words, is_number);
    caption.holds_tiles =
        numbers > 1 && (!caption.size.has_sides() || numbers > std::ranges::count(words, "x") + 1);
  }
  return caption;
}

Caption Caption::of_comment(std::string_view text) {
  constexpr int kYear = 1900;
  Caption caption = of_title(text);
  const bool has_word =
      std::ranges::any_of(text, [](char c) { return to_lower(c) > 'f' && to_lower(c) < 'x'; });
  if (has_word || caption.size.has_sides()) return caption;
  if (const auto tiles = tiles_in(text)) {
    caption.may_be_blank = true;
    caption.holds_tiles = caption.holds_tiles || (tiles->size() > 1 && std::ranges::max(*tiles) < kYear);
  }
  return caption;
}

Caption Caption::of_label(std::string_view line) {
  constexpr std::size_t kShortestRest = 9;  // 1x2 345 678 is a board
  line = trim(line);
  if (line.empty()) return {};
  const bool is_word = is_letter(line.front());
  const std::size_t mark = is_word ? kKeyEnds.first_in(line.substr(0, kLongestCaption)) : kNowhere;
  const std::string_view label = line.substr(0, mark != kNowhere ? mark : line.find_first_of(" \t,;|:"));
  Caption caption = is_word ? role_of(Words(label), mark != kNowhere) : Caption();
  caption.is_unsure = caption.is_goal && (caption.is_unsure || mark == kNowhere);
  const std::string_view rest = line.substr(label.size());
  if (label.find_first_of("xX]\xC3") == kNowhere || label.starts_with('[') ||
      (rest.size() < kShortestRest && !rest.starts_with(':')))
    return caption;
  caption.size = size_in(label, Words(label));
  // The game ids of Simon Tatham's Fifteen, as 4x3:1,2,3,..., have the width first.
  if (!is_word && rest.starts_with(':') && rest.find(',') != kNowhere && rest.find(' ') == kNowhere &&
      caption.size.sides[kLayerAxis] == 1)
    std::swap(caption.size.sides[kRowAxis], caption.size.sides[kColumnAxis]);
  return caption;
}

void Caption::merge(const Caption& other) {
  for (bool Caption::* flag : {&Caption::is_start, &Caption::is_goal, &Caption::is_named, &Caption::is_unsure,
                               &Caption::is_faint, &Caption::is_comment, &Caption::lists_positions,
                               &Caption::mentions_goal, &Caption::holds_tiles, &Caption::may_be_blank})
    this->*flag = this->*flag || other.*flag;
  if (!other.goal.empty()) goal = other.goal;
  if (other.size != StatedSize()) size = other.size;
}

}  // namespace taquin
