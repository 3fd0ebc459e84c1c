#include "notation/records.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <span>

#include "support/csv.hpp"
#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

using Json = nlohmann::json;
/// A field's text by its name, if there is such a field.
using Lookup = std::function<std::optional<std::string>(std::string_view)>;

// Where several names of one list occur, the earliest counts.
constexpr auto kBoardNames = std::to_array<std::string_view>(
    {"board", "state", "tiles", "start", "initial", "start_state", "initial_state", "grid", "position",
     "configuration", "permutation", "scramble", "puzzle"});
constexpr auto kIdNames =
    std::to_array<std::string_view>({"id", "name", "instance", "no", "number", "index", "label", "#"});
constexpr auto kGoalNames = std::to_array<std::string_view>({"goal", "goal_state", "target"});
constexpr auto kLengthNames =
    std::to_array<std::string_view>({"optimal_length", "length", "solution_length", "optimal", "optimum",
                                     "distance", "depth", "cost", "moves"});

std::string name_of_field(std::string_view written) {
  std::string name = lower_case(trim(written));
  std::ranges::replace(name, ' ', '_');
  std::ranges::replace(name, '-', '_');
  return name;
}

std::string first_of(std::span<const std::string_view> names, const Lookup& lookup) {
  for (const std::string_view name : names) {
    if (const auto text = lookup(name)) return *text;
  }
  return "";
}

std::string known_length(const Lookup& lookup) {
  // Our own `length` is that of a replay, or of a solution that may not be the shortest.
  const std::string optimal = lower_case(lookup("optimal").value_or(""));
  if (lookup("is_goal") || optimal == "false" || (lookup("status") && optimal != "true"))
    return lookup("known_length").value_or("");
  if (const auto known = lookup("known_length"); known && !lookup("length")) return *known;
  const std::string length = first_of(kLengthNames, lookup);
  // Such a column may also hold words, as "unsolvable", or the moves themselves.
  return std::ranges::all_of(trim(length), [](char c) { return is_digit(c) || c == '.'; }) ? length : "";
}

Record record_of(const Lookup& lookup) {
  return {first_of(kIdNames, lookup), first_of(kBoardNames, lookup), lookup("shape").value_or(""),
          first_of(kGoalNames, lookup), known_length(lookup)};
}

void collect(const Json& value, const Lookup& outer, std::vector<Record>& records) {
  const Lookup own = [&](std::string_view name) -> std::optional<std::string> {
    if (!value.is_object()) return std::nullopt;
    for (const auto& [key, field] : value.items()) {
      if (name_of_field(key) != name || field.is_object()) continue;
      return field.is_string() ? field.get<std::string>() : field.is_null() ? "" : field.dump();
    }
    return std::nullopt;
  };
  // An object's shape and goal hold for the boards inside it.
  const Lookup lookup = [&](std::string_view name) {
    const auto text = own(name);
    return text || (name != "shape" && name != "goal") ? text : outer(name);
  };
  if (Record record = record_of(lookup); !record.board.empty()) {
    records.push_back(std::move(record));
  } else if (value.is_structured()) {
    for (const Json& inner : value) collect(inner, lookup, records);
  }
}

}  // namespace

std::optional<TableHeader> TableHeader::find(std::string_view line) {
  for (const char delimiter : {',', ';', '\t', '|'}) {
    TableHeader header;
    header.delimiter_ = delimiter;
    for (const std::string& field : split_record(line, delimiter))
      header.names_.push_back(name_of_field(field));
    if (header.names_.size() - std::ranges::count(header.names_, "") < 2) continue;
    for (const std::string_view name : kBoardNames) {
      header.board_column_ = std::ranges::find(header.names_, name) - header.names_.begin();
      if (header.board_column_ < header.names_.size()) return header;
    }
  }
  return std::nullopt;
}

bool TableHeader::has_goals() const { return std::ranges::find_first_of(names_, kGoalNames) != names_.end(); }

std::optional<Record> TableHeader::read(std::string_view row) const {
  std::vector<std::string> fields = split_record(row, delimiter_);
  while (fields.size() > names_.size() && fields.back().empty()) fields.pop_back();
  if (fields.size() <= board_column_)
    throw InputError(fmt::format("the row has no field for the column {}", quote(names_[board_column_])));
  if (fields[board_column_].size() == names_[board_column_].size() &&
      name_of_field(fields[board_column_]) == names_[board_column_])
    return std::nullopt;
  // A board without quotes may spill over several fields, a cell in each.
  const auto board = fields.begin() + static_cast<std::ptrdiff_t>(board_column_);
  if (fields.size() > names_.size() && trim(*board).find_first_of(" /") == std::string_view::npos) {
    const auto end = board + 1 + (std::ssize(fields) - std::ssize(names_));
    for (auto spilt = board + 1; spilt != end; ++spilt) *board += ',' + *spilt;
    fields.erase(board + 1, end);
  }
  return record_of([&](std::string_view name) -> std::optional<std::string> {
    const std::size_t column = std::ranges::find(names_, name) - names_.begin();
    if (column == names_.size()) return std::nullopt;
    return column < fields.size() ? std::string(trim(fields[column])) : "";
  });
}

std::vector<Record> read_json_records(std::string_view text) {
  std::vector<Record> records;
  try {
    text = trim(text);
    if (text.ends_with(',')) text.remove_suffix(1);
    collect(Json::parse(text), [](std::string_view) { return std::nullopt; }, records);
  } catch (const Json::exception& error) {
    const std::string_view message = error.what();
    throw InputError("bad JSON: " + printable(message.substr(message.find("] ") + 2, 200)));
  }
  if (records.empty()) throw InputError("no object of this JSON has a field \"board\"");
  return records;
}

}  // namespace taquin
