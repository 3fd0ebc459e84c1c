#include "notation/import/caption.hpp"

#include <algorithm>
#include <span>

#include "support/text/characters.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

constexpr auto kStartWords = std::to_array<std::string_view>({"start", "starting", "initial"});
constexpr auto kLayerWords = std::to_array<std::string_view>({"layer", "level", "slice", "plane", "z"});
/// "The goal state is" names a goal, and "Final exam" does not.
constexpr auto kIdleWords = std::to_array<std::string_view>(
    {"the",           "is",       "desired",   "state", "board", "grid", "puzzle", "node",  "matrix",
     "configuration", "position", "positions", "for",   "of",    "each", "tile",   "tiles", "int",
     "const",         "let",      "var",       "auto"});

std::vector<std::string> words_of(std::string_view text) {
  std::vector<std::string> words(1);
  for (const char c : text) {
    if (is_letter(c)) words.back() += to_lower(c);
    if (!is_letter(c) && !words.back().empty()) words.emplace_back();
  }
  std::erase(words, "");
  return words;
}

}  // namespace

Caption Caption::of(const Statement& statement) {
  constexpr std::size_t kLongest = 80;
  if (statement.kind < Statement::Kind::title || statement.kind == Statement::Kind::json) return {};
  const bool is_title = statement.kind == Statement::Kind::title;
  std::string_view text = trim(statement.text).substr(0, kLongest);
  if (!is_title && (!is_letter(text.front()) || text.find_first_of(":=") == std::string_view::npos))
    return {};
  // A title that goes on after its colon is a setting or a sentence.
  if (is_title && text.find(':') < text.find_last_not_of(" ,;")) return {};
  if (!is_title) text = text.substr(0, text.find_first_of(":="));
  std::vector<std::string> words = words_of(text);
  const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  const bool has_positions = has("positions");
  const bool has_each_tile = has("each") && has("tile");
  const bool is_layer = is_title && !words.empty() && std::ranges::count(kLayerWords, words.front()) > 0;
  std::erase_if(words, [](const std::string& word) { return std::ranges::count(kIdleWords, word) > 0; });
  const auto is_only = [&](std::span<const std::string_view> names) {
    return words.size() == 1 && std::ranges::count(names, words.front()) > 0;
  };
  const bool is_goal = is_only(std::span(kGoalWords).first(is_title ? kGoalWords.size() : 2));
  return {is_only(kStartWords), is_goal, is_layer, has_positions && (has_each_tile || is_goal)};
}

}  // namespace taquin
