#include "notation/import/records.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <functional>
#include <map>
#include <span>

#include "notation/import/caption.hpp"
#include "notation/import/statements.hpp"
#include "support/text/characters.hpp"
#include "support/text/csv.hpp"
#include "taquin/errors.hpp"
#include "taquin/files.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

using OrderedJson = nlohmann::ordered_json;
using Fields = std::map<std::string, std::string, std::less<>>;
/// A field's text by its name, if there is such a field.
using FieldFinder = std::function<std::optional<std::string>(std::string_view)>;

// Where several names of one list occur, the earliest counts.
constexpr auto kBoardNames =
    std::to_array<std::string_view>({"board", "state", "tiles", "start", "initial", "grid", "position",
                                     "configuration", "permutation", "scramble", "puzzle"});
constexpr auto kIdNames =
    std::to_array<std::string_view>({"id", "name", "instance", "no", "number", "index", "label", "#"});
constexpr auto kLengthNames =
    std::to_array<std::string_view>({"optimal_length", "optimal_moves", "length", "solution_length",
                                     "optimal", "optimum", "opt", "distance", "depth", "cost", "moves"});
constexpr auto kMovesNames =
    std::to_array<std::string_view>({"moves", "solution", "answer", "response", "completion", "prediction"});
constexpr auto kSideNames = std::to_array<std::string_view>({"layers", "rows", "columns"});

std::string name_of_field(std::string_view written) {
  std::string name = sense_of_field(written);
  if (!name.empty()) return name;
  name = lower_case(trim(written));
  std::ranges::replace(name, ' ', '_');
  std::ranges::replace(name, '-', '_');
  for (const std::string_view idle : {"_state", "state", "_board", "board"}) {
    if (name.ends_with(idle) && name != idle) name.erase(name.size() - idle.size());
  }
  return name.ends_with("size") && (name.starts_with("board") || name.starts_with("grid")) ? "size" : name;
}

/// Says so if a field that is not read holds another board of the record's size.
void doubt_field(Record& record, std::string_view name, std::string_view text) {
  if (text.size() < 4 || text == record.board || text == record.goal ||
      std::ranges::count(kMovesNames, name) > 0)
    return;
  const auto tiles = tiles_in(text);
  Tally tally;
  if (tiles) tally.add(*tiles);
  if (tally.cells() < 4 || !tally.is_complete()) return;
  if (const auto own = tiles_in(record.board); own && own->size() == tiles->size() && *own != *tiles)
    record.unread = fmt::format("the field {} is skipped; if it is the goal, name it goal", quote(name));
}

std::string first_of(std::span<const std::string_view> names, const FieldFinder& lookup) {
  for (const std::string_view name : names) {
    if (const auto text = lookup(name)) return *text;
  }
  return "";
}

std::string known_length(const FieldFinder& lookup) {
  const std::string metric = lookup("metric").value_or("");
  if (metric == "multi" || metric == "heavy") return "";
  // Our own `length` is that of a replay, or of a solution that may not be the shortest.
  const std::string optimal = lower_case(lookup("optimal").value_or(""));
  if (lookup("is_goal") || optimal == "false" || (lookup("lower_bound") && optimal != "true"))
    return lookup("known_length").value_or("");
  if (const auto known = lookup("known_length"); known && !lookup("length")) return *known;
  return first_of(kLengthNames, lookup);
}

Coordinates sides_in(const FieldFinder& lookup, std::string_view board) {
  Coordinates sides{};
  for (const Axis axis : kAxes) {
    const auto side = parse_integer(lookup(kSideNames[axis]).value_or(""));
    if (side && *side < 1)
      throw InputError(fmt::format("a board cannot have {} {}", *side, kSideNames[axis]));
    sides[axis] = side.value_or(0);
  }
  // In this field h is also a heuristic's value, and w a weight.
  const auto [height, width] =
      std::pair(parse_integer(lookup("h").value_or("")), parse_integer(lookup("w").value_or("")));
  if (sides != Coordinates{} || !height || !width) return sides;
  const auto tiles = tiles_in(board);
  return tiles && *height > 1 && *width > 1 && std::int64_t{*height} * *width == std::ssize(*tiles)
             ? Coordinates{0, *height, *width}
             : sides;
}

/// No name comes first, since a record may hold a reference beside the answer.
std::string name_of_moves(const FieldFinder& lookup, std::string_view asked) {
  if (!asked.empty()) return name_of_field(asked);
  std::vector<std::string_view> found;
  std::ranges::copy_if(kMovesNames, std::back_inserter(found),
                       [&](std::string_view name) { return lookup(name).has_value(); });
  if (found.size() > 1)
    throw InputError(fmt::format("the fields {} and {} may each hold the moves; --answers names one",
                                 quote(found[0]), quote(found[1])));
  return std::string(found.empty() ? kMovesNames.front() : found.front());
}

Record record_of(const FieldFinder& lookup, const MovesField& moves_field = {}) {
  Record record{first_of(kIdNames, lookup), first_of(kBoardNames, lookup), lookup("shape").value_or(""),
                first_of(kGoalWords, lookup), moves_field ? "" : known_length(lookup)};
  if (auto text = moves_field ? lookup(name_of_moves(lookup, *moves_field)) : std::nullopt)
    record.moves = {*std::move(text), lookup("notation").value_or("")};
  if (record.shape.empty()) {
    record.sides = sides_in(lookup, record.board);
    if (lower_case(lookup("torus").value_or("")) == "true")
      record.unread = "the field 'torus' is skipped; write the shape as in 3x3:torus, or give --shape";
    record.size = first_of(kSizeWords, lookup);
    // A "dim" of 2 or 3 may count the axes.
    if (record.size.empty() || ((record.size == "2" || record.size == "3") && !lookup("size")))
      record.size = lookup("side").value_or("");
  }
  if (record.length.empty() || is_digit(record.length.front())) return record;
  // Such a column may also hold words, as "unsolvable", or the moves themselves.
  if (!is_letter(record.length.front()) && record.length.front() != '[' && record.length != "-")
    record.unread =
        fmt::format("the length {} is not read: write it in the digits 0 to 9", quote(record.length));
  record.length.clear();
  return record;
}

FieldFinder finder_of(const Fields& fields) {
  return [&fields](std::string_view name) {
    const auto found = fields.find(name);
    return found == fields.end() ? std::nullopt : std::optional(found->second);
  };
}

/// Whether a field of an object holds for the boards inside it.
bool is_shared_field(std::string_view name) {
  return name == "shape" || std::ranges::count(kGoalWords, name) + std::ranges::count(kSizeWords, name) +
                                    std::ranges::count(kSideNames, name) >
                                0;
}

/// The fields of an object as text. One that is an object stands for the board or the sides inside it. A
/// truth value is only of use as `optimal`.
Fields fields_of(const OrderedJson& object, int depth = 0) {
  Fields fields;
  if (!object.is_object()) return fields;
  for (const auto& [key, field] : object.items()) {
    const std::string name = name_of_field(key);
    if (field.is_boolean() && name == "solved") continue;
    if (!field.is_object()) {
      // A list of objects is no board, and may be most of the file.
      if (!field.is_array() || field.empty() || !field.front().is_object())
        fields.emplace(name, field.is_string() ? field.get<std::string>()
                             : field.is_null() ? ""
                                               : field.dump());
      continue;
    }
    const Fields inner = depth < 2 ? fields_of(field, depth + 1) : Fields();
    const std::string board = first_of(kBoardNames, finder_of(inner));
    if (!board.empty() && name != "puzzle") fields.emplace(name, board);
    if (board.empty() && inner.contains("goal") && object.contains("board"))
      fields.insert(*inner.find("goal"));
    if (name == "shape" || std::ranges::count(kSizeWords, name) > 0)
      fields.insert(inner.begin(), inner.end());
  }
  return fields;
}

/// `outer` has the fields of the objects round `value` that hold for it too.
void collect(const OrderedJson& value, const Fields& outer, const MovesField& moves_field,
             std::vector<Record>& records) {
  if (!value.is_structured()) return;
  const Fields own = fields_of(value);
  Fields all = own;
  all.insert(outer.begin(), outer.end());
  if (Record record = record_of(finder_of(all), moves_field); !record.board.empty()) {
    for (const auto& [name, text] : own) doubt_field(record, name, text);
    record.is_object = true;
    for (const auto& [key, field] : value.items()) {
      if (field.is_null() && moves_field && name_of_field(key) == name_of_moves(finder_of(all), *moves_field))
        record.moves = WrittenMoves{.is_missing = true};
    }
    records.push_back(std::move(record));
    return;
  }
  Fields shared = outer;
  for (const auto& [name, text] : own) {
    // Out here, "end" may be a time and "solved" a count.
    const bool is_other = name != "goal" && std::ranges::count(kGoalWords, name) > 0 &&
                          Caption::of_title("end: " + text).goal.empty();
    if (is_shared_field(name) && !is_other) shared[name] = text;
  }
  const std::size_t before = records.size();
  std::optional<std::string> barren;
  for (const auto& [key, inner] : value.items()) {
    const std::size_t found = records.size();
    collect(inner, shared, moves_field, records);
    if (value.is_array() && inner.is_object() && records.size() == found && !barren) barren = inner.dump();
  }
  if (barren && records.size() > before)
    throw InputError(fmt::format("the object {} has no board", quote(*barren)));
}

/// With no field named as a board, each list holds one board or several.
std::vector<Record> records_of_lists(const OrderedJson& object) {
  std::vector<Record> records;
  const Record shared = record_of(finder_of(fields_of(object)));
  for (const auto& [key, list] : object.items()) {
    if (!list.is_array() || (key != "rows" && key != "layers" && is_shared_field(name_of_field(key))))
      continue;
    const std::string text = list.dump();
    const auto boards = split_list(text);
    for (const auto& [board, lines] : boards)
      records.push_back({boards.size() == 1 ? key : "", std::string(board), shared.shape, shared.goal, "",
                         shared.size, "", shared.sides});
  }
  if (records.size() != 2) return records;
  if (Caption::of_title(records[0].id).is_goal) std::swap(records[0], records[1]);
  if (!Caption::of_title(records[1].id).is_goal || !records[0].goal.empty()) return records;
  records[0].goal = records[1].board;
  if (!Caption::of_title(records[0].id).is_start)
    records[0].unread = fmt::format("by its name the field {} is read as a goal", quote(records[1].id));
  records.pop_back();
  return records;
}

/// Python prints a dictionary almost as JSON, and writes numbers that JSON lacks.
std::string as_json(std::string_view text) {
  constexpr auto kNulls =
      std::to_array<std::string_view>({"None", "NaN", "nan", "Infinity", "-Infinity", "inf", "-inf"});
  if (text.ends_with(',')) text.remove_suffix(1);
  const char quote_mark = text.find('"') == kNowhere ? '\'' : '"';
  std::string json;
  json.reserve(text.size());
  bool is_quoted = false;
  for (std::size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    const auto null =
        is_quoted || is_digit(text.front())
            ? kNulls.end()
            : std::ranges::find_if(kNulls, [&](std::string_view word) { return text.starts_with(word); });
    if (null != kNulls.end()) {
      length = null->size();
      json += "null";
    } else if (text.front() == quote_mark) {
      length = 1;
      json += '"';
      is_quoted = !is_quoted;
    } else {
      length = text.front() == '\\' && text.size() > 1 ? 2 : 1;
      json += text.substr(0, length);
    }
  }
  return json;
}

}  // namespace

std::optional<TableHeader> TableHeader::find(std::string_view line) {
  for (const char delimiter : {',', ';', '\t', '|'}) {
    TableHeader header;
    header.delimiter_ = delimiter;
    std::vector<std::string> names;
    for (const std::string& field : split_record(line, delimiter)) names.push_back(name_of_field(field));
    const auto named = names.size() - std::ranges::count(names, "");
    // With a column for each cell, the rows are plain lines.
    const auto of_cells = std::ranges::count_if(names, [](const std::string& name) {
      return name.size() == 1 || (!name.empty() && is_digit(name.back()));
    });
    if (named < 2 || of_cells >= 4) continue;
    for (const std::string_view name : kBoardNames) {
      header.board_column_ = std::ranges::find(names, name) - names.begin();
      if (header.board_column_ == names.size()) continue;
      header.names_ = std::make_shared<const std::vector<std::string>>(std::move(names));
      return header;
    }
  }
  return std::nullopt;
}

std::optional<Record> TableHeader::read(std::string_view row, const MovesField& moves_field) {
  const std::vector<std::string>& names = *names_;
  std::vector<std::string> fields = split_record(row, delimiter_);
  while (fields.size() > names.size() && fields.back().empty()) fields.pop_back();
  if (fields.size() <= board_column_)
    throw InputError(fmt::format("the row has no field for the column {}", quote(names[board_column_])));
  if (fields[board_column_].size() == names[board_column_].size() &&
      name_of_field(fields[board_column_]) == names[board_column_])
    return std::nullopt;
  // A board without quotes may spill over further fields, a cell in each, or fill columns that have no name.
  const auto board = fields.begin() + static_cast<std::ptrdiff_t>(board_column_);
  if (trim(*board).size() <= 4 && board->find('/') == std::string::npos) {
    const auto surplus = std::max<std::ptrdiff_t>(std::ssize(fields) - std::ssize(names), 0);
    auto end = board + 1 + surplus;
    while (end != fields.end() && names[end - fields.begin() - surplus].empty()) ++end;
    for (auto spilt = board + 1; spilt != end; ++spilt) *board += ',' + *spilt;
    fields.erase(board + 1, board + 1 + surplus);
  }
  // So may moves, in the last column.
  const bool ends_in_moves =
      moves_field && (std::ranges::count(kMovesNames, names.back()) > 0 ||
                      (!moves_field->empty() && names.back() == name_of_field(*moves_field)));
  for (; ends_in_moves && fields.size() > names.size(); fields.pop_back())
    (fields.end()[-2] += ',') += fields.back();
  const bool has_surplus = fields.size() > names.size() && std::ranges::any_of(fields.back(), is_digit);
  const CsvRow named{names_, std::move(fields)};
  const FieldFinder lookup = [&](std::string_view name) -> std::optional<std::string> {
    const auto field = named.find(name);
    if (!field || name == "solved") return std::nullopt;  // as a column, that says whether
    return std::string(std::ranges::count(kIdNames, name) > 0 ? *field : trim(*field));
  };
  Record record = record_of(lookup, moves_field);
  // As `solve` writes a board that it did not solve.
  if (record.moves && record.moves->text.empty() && lookup("length") == "") record.moves->is_missing = true;
  for (std::size_t at = 0; is_first_row_ && at < std::min(names.size(), named.fields.size()); ++at)
    doubt_field(record, names[at], trim(named.fields[at]));
  is_first_row_ = false;
  if (has_surplus)
    record.unread = "fields past the header's are skipped; if they are of the board, put it in quotes";
  return record;
}

std::vector<Record> read_json_records(std::string_view text, const MovesField& moves_field) {
  std::vector<Record> records;
  try {
    const OrderedJson json = OrderedJson::parse(as_json(trim(text)));
    collect(json, {}, moves_field, records);
    if (records.empty() && json.is_object()) records = records_of_lists(json);
  } catch (const OrderedJson::exception& error) {
    const std::string_view message = error.what();
    throw InputError("bad JSON: " + printable(message.substr(message.find("] ") + 2, 200)));
  }
  if (records.empty()) throw InputError("no object of this JSON has a field \"board\"");
  return records;
}

}  // namespace taquin
