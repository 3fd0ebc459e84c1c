// Which of a record's fields, if any, gives the fewest single moves that solve its board.

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "notation/records/field_records.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

/// A length's field may also hold a word, a mark such as ? or #DIV/0!, or the -1 of what is unknown.
bool states_length(std::string_view text) {
  if (text.empty() || is_digit(text.front())) return !text.empty();
  static const RE2 kNumeral(R"(\pN)");
  static const RE2 kNoLength(R"(^([\pL[\x{2212}-]|#\PN))");
  return RE2::PartialMatch(text, kNumeral) && !RE2::PartialMatch(text, kNoLength);
}

/// Also takes "17 moves".
std::optional<int> length_in(std::string_view text) {
  const std::size_t unit = std::min(text.find(' '), text.size());
  const bool has_unit = is_listed(lower_case(trim(text.substr(unit))), " move moves ");
  return count_in(has_unit ? text.substr(0, unit) : text);
}

bool are_same_length(std::string_view one, std::string_view other) {
  return one == other || (length_in(one) && length_in(one) == length_in(other));
}

}  // namespace

const Source* FieldRecords::other_metric() const {
  // As spreadsheets, data frames and databases write a missing value.
  constexpr std::string_view kGaps = R"( na n/a #n/a <na> nan none null - \n )";
  const Source* single = nullptr;
  const Source* other = nullptr;
  for (const Source& source : plan().of(FieldRole::metric)) {
    const std::string metric = lower_case(text_of(source));
    if (metric.empty() || is_listed(metric, kGaps)) continue;
    const Source*& first = is_listed(metric, " single stm single-tile single_tile ") ? single : other;
    if (first == nullptr) first = &source;
  }
  if (single != nullptr && other != nullptr) throw rivals_in_doubt(*single, *other, FieldRole::metric);
  return other;
}

/// The field that holds the fewest single moves, if one does.
const Source* FieldRecords::length_field() {
  const std::vector<Source>& rivals = plan().of(FieldRole::length);
  const auto named = [&](std::string_view sense) {
    const auto found = std::ranges::find(rivals, sense, &Source::sense);
    return found == rivals.end() ? nullptr : &*found;
  };
  const auto is_stated = [&](const Source& rival) { return states_length(text_of(rival)); };
  const auto first_stated = [&](std::initializer_list<std::string_view> senses) -> const Source* {
    for (const std::string_view sense : senses) {
      if (const Source* const rival = named(sense); rival != nullptr && is_stated(*rival)) return rival;
    }
    return nullptr;
  };
  const bool has_metric = !plan().of(FieldRole::metric).empty() && std::ranges::any_of(rivals, is_stated);
  if (const Source* const metric = has_metric ? other_metric() : nullptr) {
    // Ours counts single moves in every metric.
    if (plan().is_our_result && plan().find("lower_bound") && named("known_length") != nullptr)
      return named("known_length");
    ignored_.ignore_length_in(*metric, text_of(*metric));
    return nullptr;
  }
  if (options_.fields.contains(FieldRole::length)) return &rivals.front();
  // In the results of `judge`, `length` is that of the answer.
  if (plan().find("first_illegal")) return first_stated({"distance", "known_length", "optimal_length"});
  // In a solver's results, `length` is that of a replay, or of a solution that may not be the shortest.
  const std::string optimal = named("optimal") == nullptr ? "" : lower_case(text_of(*named("optimal")));
  if (is_listed(optimal, " true yes ")) {
    if (const Source* const length = first_stated({"length"})) return length;
  } else if (is_listed(optimal, " false no ") || plan().find("lower_bound") || plan().find("is_goal")) {
    return first_stated({"known_length", "optimal_length"});
  }
  const Source* const chosen = choose(FieldRole::length, states_length, are_same_length);
  // Beside an optimum that is unknown, `length` may be that of any solution.
  const bool is_unconfirmed = rivals.size() > 1 && std::ranges::count_if(rivals, is_stated) == 1;
  return is_unconfirmed && chosen->sense == "length" ? nullptr : chosen;
}

std::optional<int> FieldRecords::known_length() {
  if (plan().of(FieldRole::length).empty()) return std::nullopt;
  const Source* const source = length_field();
  const std::string text = source != nullptr ? text_of(*source) : "";
  for (const Source& rival : plan().of(FieldRole::length)) {
    const std::string its = text_of(rival);
    if (states_length(its) && !are_same_length(its, text)) ignored_.ignore(rival);
  }
  if (source == nullptr || !states_length(text)) return std::nullopt;
  ignored_.use(*source);
  if (const auto length = length_in(text)) return length;
  throw InputError(fmt::format(
      "the length {} is not read: write only a whole number, in the digits 0 to 9, or give --field length=",
      quote(text)));
}

}  // namespace taquin
