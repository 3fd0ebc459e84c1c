#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "notation/records/field_records.hpp"
#include "support/io/json_reader.hpp"

namespace taquin {
namespace {

using Member = JsonValue::Member;
using Members = std::vector<Member>;

/// A list of strings is the lines of one answer.
std::optional<std::string> lines_of(JsonValue value) {
  const Members lines = value.members();
  if (lines.empty() || !std::ranges::all_of(lines, &JsonValue::is_string, &Member::second))
    return std::nullopt;
  std::string text;
  for (const Member& line : lines) (text += &line == lines.data() ? "" : "\n") += line.second.text();
  return text;
}

/// The first rows of a board may hold all the low tiles, but then its last does not.
bool lists_boards(JsonValue value) {
  return value.size() > 0 && is_whole_board(value[0].text()) &&
         is_whole_board(value[value.size() - 1].text());
}

/// The fields of an inner object have names such as meta.goal.
Members flatten(Members members) {
  if (std::ranges::none_of(members, &JsonValue::is_object, &Member::second)) return members;
  Members flat;
  for (const auto& [name, value] : members) {
    if (!value.is_object()) flat.emplace_back(name, value);
    for (const Member& inner : value.is_object() ? flatten(value.members()) : Members())
      flat.emplace_back(name + '.' + inner.first, inner.second);
  }
  return flat;
}

std::vector<std::string> names_of(const Members& members) {
  std::vector<std::string> names;
  for (const Member& member : members) names.push_back(member.first);
  return names;
}

class JsonRecords : public FieldRecords {
 public:
  JsonRecords(LineReader& lines, const ReadOptions& options, const FileSettings& settings)
      : FieldRecords(options, settings), objects_(lines) {}

  std::optional<Record> next() override {
    if (found_.empty()) {
      const std::optional<JsonValue> object = objects_.next();
      if (!object) require_asked_fields();
      if (!object) return std::nullopt;
      shares_line_ = std::exchange(line, objects_.line()) == objects_.line();
      find_records(object->members());
      if (found_.empty()) found_.push_back(object->members());  // to be refused
      shares_line_ = shares_line_ || found_.size() > 1;
    }
    const Members members = flatten(std::move(found_.front()));
    found_.pop_front();
    ++count_;
    try {
      if (!has_same_names(members)) set_names(names_ = names_of(members));
      values_.clear();
      for (const Member& member : members) values_.push_back(member.second.text());
      Record record = record_of(values_, [&](std::size_t place) { return members[place].second.kind(); });
      for (const Source& moves : plan().of(FieldRole::moves)) {
        if (auto lines = lines_of(members[moves.places.front()].second))
          record.moves->text = *std::move(lines);
      }
      return record;
    } catch (const AmbiguityError&) {
      throw;
    } catch (const InputError& error) {
      throw InputError(shares_line_ ? fmt::format("in record {}, {}", count_, error.what()) : error.what());
    }
  }

 private:
  [[nodiscard]] bool has_same_names(const Members& members) const {
    return count_ > 1 && std::ranges::equal(members, names_, {}, &Member::first);
  }
  [[nodiscard]] bool has_board(const Members& members) const {
    return has_same_names(members) || !FieldPlan(names_of(members), options_).of(FieldRole::board).empty();
  }
  [[nodiscard]] bool is_record(const Member& member) const {
    return member.second.is_object() && has_board(member.second.members());
  }

  /// As in {"board": {"0": ..., "1": ...}, ...}, and the same with lists.
  [[nodiscard]] bool is_by_columns(const Members& members) const {
    const JsonValue first = members.front().second;
    const auto is_column = [&](const Member& member) {
      return first.is_object() ? member.second.is_object() : member.second.size() == first.size();
    };
    if ((!first.is_object() && first.size() == 0) || !std::ranges::all_of(members, is_column) ||
        !has_board(members))
      return false;
    if (first.is_object())
      return !is_whole_board(first.text()) &&
             std::ranges::none_of(first.members(), [&](const Member& row) { return has_board({row}); });
    return std::ranges::any_of(
        members, [&](const Member& column) { return lists_boards(column.second) && has_board({column}); });
  }

  /// An object is one record, or a data frame in one of pandas's layouts, or has lists of records.
  void find_records(Members members) {
    const auto named = [&](std::string_view name) {
      const auto found = std::ranges::find(members, name, &Member::first);
      return found == members.end() ? JsonValue() : found->second;
    };
    const auto is_board = [&](const Member& member) { return has_board({member}); };
    if (members.empty()) return;
    if (named("columns").size() > 0 && named("data").size() > 0) {
      for (const Member& row : named("data").members()) {
        Members& fields = found_.emplace_back(row.second.members());
        for (std::size_t at = 0; at < fields.size(); ++at) fields[at].first = named("columns")[at].text();
      }
    } else if (is_by_columns(members)) {
      for (std::size_t at = 0; const Member& row : members.front().second.members()) {
        Members& fields = found_.emplace_back();
        for (const auto& [name, column] : members)
          fields.emplace_back(name, column.is_object() ? column[row.first] : column[at]);
        ++at;
      }
    } else if (std::ranges::all_of(
                   members, [&](const Member& member) { return is_record(member) && !is_board(member); })) {
      for (const Member& row : members) found_.push_back(row.second.members());
    } else if (members = flatten(std::move(members));
               has_board(members) && std::ranges::none_of(members, [&](const Member& member) {
                 return member.second[0].is_object() && is_board(member);
               })) {
      found_.push_back(std::move(members));
    } else {
      find_in_lists(members);
    }
  }

  /// The shape and the goal beside a list hold for its records.
  void find_in_lists(const Members& members) {
    Members shared = members;
    std::erase_if(shared, [&](const Member& member) {
      const FieldPlan alone({member.first}, options_);
      return !alone.of(FieldRole::id).empty() || !alone.of(FieldRole::length).empty() ||
             member.second[0].is_object() ||
             (lists_boards(member.second) && alone.of(FieldRole::goal).empty());
    });
    for (const auto& [name, list] : members) {
      const Members items =
          std::ranges::count(shared, name, &Member::first) == 0 ? list.members() : Members();
      if (!lists_boards(list) && std::ranges::none_of(items, [&](const Member& item) {
            return has_board(flatten(item.second.members()));
          }))
        continue;
      for (const Member& item : items) {
        Members& fields = found_.emplace_back(item.second.is_object() ? item.second.members()
                                                                      : Members{{"board", item.second}});
        for (const Member& field : shared) {
          if (std::ranges::count(fields, field.first, &Member::first) == 0) fields.push_back(field);
        }
      }
    }
  }

  JsonReader objects_;
  std::deque<Members> found_;  ///< the latest object's records that are yet to be given
  std::vector<std::string> names_;
  std::vector<std::string_view> values_;
  std::int64_t count_ = 0;
  bool shares_line_ = false;
};

}  // namespace

std::unique_ptr<RecordReader> json_records(LineReader& lines, const ReadOptions& options,
                                           const FileSettings& settings) {
  return std::make_unique<JsonRecords>(lines, options, settings);
}

}  // namespace taquin
