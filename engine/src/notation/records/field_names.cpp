#include "notation/records/field_names.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "support/text/characters.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

using Given = decltype(ReadOptions::fields);

constexpr std::string_view kBoardWords = " board state tiles grid puzzle config configuration ";
/// By role. Of several ids the earliest counts.
constexpr std::array<std::string_view, kFieldRoleNames.size()> kUsualNames{
    " id name instance no number index # ",
    " board start initial ",
    " goal target ",
    " shape size side dims dimensions layers rows columns h w ",
    " length optimal distance optimal_length known_length ",
    " moves solution answer response completion prediction output actions ",
    " metric "};

std::string sense_of(std::string_view name) {
  const std::vector<std::string> words = words_of(name);
  if (words.empty()) return std::string(name);
  // As in move_metric, run1.metric and metric.name.
  const bool ends_in_name = words.size() > 1 && is_listed(words.back(), " name type ");
  if (words[words.size() - (ends_in_name ? 2 : 1)] == "metric") return "metric";
  if (std::ranges::any_of(name, is_digit)) return std::string(name);
  if (const auto axis = axis_named(words.back());
      axis && (words.size() == 1 || words.front() == "n" || words.front() == "num"))
    return std::array{"layers", "rows", "columns"}[*axis];
  std::string sense;
  for (const std::string& word : words) {
    // A model's response is an answer, but its name is no id and its size no shape.
    const bool is_of_answer =
        word == "model" && is_listed(words.back(), kUsualNames[static_cast<int>(FieldRole::moves)]);
    if (!is_listed(word, kBoardWords) && !is_of_answer) (sense += sense.empty() ? "" : "_") += word;
  }
  return sense.empty() ? "board" : sense;
}

std::optional<FieldRole> usual_role(std::string_view sense) {
  for (std::size_t role = 0; role < kUsualNames.size(); ++role) {
    if (is_listed(sense, kUsualNames[role])) return static_cast<FieldRole>(role);
  }
  return std::nullopt;
}

/// A name such as r2_c3 is the stem "r_c" and the numbers 2 and 3. A lone letter has its place in the
/// alphabet.
std::pair<std::string, std::vector<int>> numbered_name(std::string_view name) {
  if (name.size() == 1 && is_letter(name.front())) return {"a", {to_lower(name.front()) - 'a'}};
  std::string stem;
  std::vector<int> numbers;
  while (!name.empty()) {
    const std::size_t digits = std::ranges::find_if_not(name, is_digit) - name.begin();
    if (digits > 0) numbers.push_back(parse_integer(name.substr(0, digits)).value_or(0));
    if (digits == 0) stem += name.front();
    name.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  stem.erase(stem.find_last_not_of("_-. [](),") + 1);
  return {stem.empty() ? "0" : stem, numbers};
}

/// Four or more names that differ only in their numbers are one source, in the order of those.
std::vector<Source> sources_of(const std::vector<std::string>& names, const Given& given_names) {
  std::map<std::string, std::multimap<std::vector<int>, std::size_t>> series;
  for (std::size_t place = 0; place < names.size(); ++place) {
    const auto [stem, numbers] = numbered_name(names[place]);
    // As a board's name, the 0 of a data frame's columns means them all.
    const bool is_stem = stem == lower_case(names[place]);
    const bool is_given = std::ranges::any_of(given_names, [&](const auto& given) {
      return given.second == names[place] && !(given.first == FieldRole::board && is_stem);
    });
    if (!numbers.empty() && !is_given) series[stem].emplace(numbers, place);
  }
  std::vector<Source> sources;
  std::vector<bool> is_taken(names.size());
  for (const auto& [stem, members] : series) {
    // Of two numbers, the first is the row's if it is named so, or changes the slower.
    const bool is_by_rows =
        members.begin()->first.size() == 1 || to_lower(stem.front()) == 'r' ||
        std::ranges::is_sorted(members, {}, [](const auto& member) { return member.second; });
    if (members.size() < 4 || !is_by_rows) continue;
    Source& source = sources.emplace_back(stem, sense_of(stem));
    for (int last = 0; const auto& [numbers, place] : members) {
      if (!source.places.empty()) source.gaps += numbers.back() - 1 == last ? ' ' : '/';
      source.places.push_back(place);
      is_taken[place] = true;
      last = numbers.back();
    }
    source.members = quote(names[source.places[0]]) + ", " + quote(names[source.places[1]]) + " and so on";
  }
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (!is_taken[place]) sources.push_back({names[place], sense_of(names[place]), {place}});
  }
  return sources;
}

Given spelt_as(Given given, const std::vector<std::string>& names) {
  for (auto& [role, name] : given) {
    if (const std::size_t place = place_of(name, names); place < names.size()) name = names[place];
  }
  return given;
}

std::optional<FieldRole> role_of(Source& source, const Given& given_names) {
  const auto fits = [&](FieldRole role) {
    return source.places.size() == 1 || role == FieldRole::board || role == FieldRole::goal;
  };
  for (const auto& [role, name] : given_names) {
    if (!name.empty() && name == source.name && fits(role)) return role;
  }
  std::optional<FieldRole> role = usual_role(source.sense);
  // In an inner object, as meta.goal, only what describes the puzzle has its usual role.
  if (const std::size_t dot = source.name.rfind('.');
      !role && dot != kNowhere && !is_listed(source.sense, " final end solved ")) {
    const std::string sense = sense_of(source.name.substr(dot + 1));
    role = usual_role(sense);
    if (role != FieldRole::board && role != FieldRole::goal && role != FieldRole::shape) return std::nullopt;
    source.sense = sense;
  }
  return role && !given_names.contains(*role) && fits(*role) ? role : std::nullopt;
}

bool are_of_our_result(const std::vector<std::string>& names) {
  const auto has = [&](std::string_view name) { return std::ranges::count(names, name) > 0; };
  if (!has("shape") || !has("goal")) return false;
  if (has("first_estimate") || has("first_illegal") || (has("best_moves") && has("status"))) return true;
  // `check`, `scramble` and `apply` write only names that another program may use too.
  constexpr std::array kOfCommands{
      " id shape goal board solvable inversions layer_distance row_distance column_distance rule ",
      " id shape goal board seed distance uniform ", " shape goal board length is_goal "};
  return std::ranges::any_of(kOfCommands, [&](std::string_view written) {
    return std::ranges::all_of(names,
                               [&](const auto& name) { return name.empty() || is_listed(name, written); });
  });
}

}  // namespace

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (char last = ' '; const char c : name) {
    if (is_letter(c) && (!is_letter(last) || (c < 'a' && last >= 'a'))) words.emplace_back();
    if (is_letter(c)) words.back() += to_lower(c);
    last = c;
  }
  // As in goalstate.
  if (!words.empty() && words.back().size() > 5 &&
      (words.back().ends_with("state") || words.back().ends_with("board"))) {
    const std::string last = words.back();
    words.back().resize(last.size() - 5);
    words.push_back(last.substr(last.size() - 5));
  }
  return words;
}

std::size_t place_of(const std::string& name, const std::vector<std::string>& names) {
  auto found = std::ranges::find(names, name);
  if (found == names.end())
    found =
        std::ranges::find(names, lower_case(name), [](const std::string& own) { return lower_case(own); });
  return found - names.begin();
}

std::optional<Axis> axis_named(std::string_view word) {
  if (word == "layers") return kLayerAxis;
  if (is_listed(word, " rows nrows nrow height ")) return kRowAxis;
  if (is_listed(word, " columns cols ncols ncol width ")) return kColumnAxis;
  return std::nullopt;
}

FieldPlan::FieldPlan(const std::vector<std::string>& names, const ReadOptions& options)
    : is_our_result(are_of_our_result(names)) {
  const FieldRole unwanted = options.moves != MovesWanted::no ? FieldRole::length : FieldRole::moves;
  // A given name keeps its field out of a series, and may then be that of a series too.
  std::vector<Source> sources = sources_of(names, spelt_as(options.fields, names));
  std::vector<std::string> source_names;
  std::ranges::transform(sources, std::back_inserter(source_names), &Source::name);
  const Given given_names = spelt_as(options.fields, source_names);
  for (Source& source : sources) {
    const auto role = role_of(source, given_names);
    (role && role != unwanted ? roles[static_cast<int>(*role)] : others).push_back(std::move(source));
  }
  // A metric only says what a length counts.
  if (of(FieldRole::length).empty())
    std::ranges::move(std::exchange(roles[static_cast<int>(FieldRole::metric)], {}),
                      std::back_inserter(others));
  // A series with a name of no meaning, such as t1 to t9, may be the board too.
  for (const Source& source : others) {
    if (source.places.size() > 1 && !options.fields.contains(FieldRole::board) &&
        (source.name.size() <= 4 || of(FieldRole::board).empty()))
      roles[static_cast<int>(FieldRole::board)].push_back(source);
  }
  const auto rank = [](const Source& source) {
    return std::pair(kUsualNames.front().find(' ' + source.sense + ' '), source.name);
  };
  std::ranges::sort(roles[static_cast<int>(FieldRole::id)], {}, rank);
}

std::optional<std::size_t> FieldPlan::find(std::string_view sense) const {
  const auto found = std::ranges::find(others, sense, &Source::sense);
  return found == others.end() ? std::nullopt : std::optional(found->places.front());
}

}  // namespace taquin
