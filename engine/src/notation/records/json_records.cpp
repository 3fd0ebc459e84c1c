#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "notation/records/field_records.hpp"
#include "support/io/json_reader.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

using Member = JsonValue::Member;
using Members = std::vector<Member>;

/// A list of strings is the lines of one answer.
Field answer_in(JsonValue value) {
  const Members lines = value.members();
  if (lines.empty() || !std::ranges::all_of(lines, &JsonValue::is_string, &Member::second))
    return value.field();
  std::string text;
  for (const Member& line : lines) (text += &line == lines.data() ? "" : "\n") += line.second.text();
  return text;
}

/// The first rows of one board may hold all the low tiles too.
bool lists_boards(JsonValue value) {
  return value.size() > 0 &&
         (is_whole_board(value[0].text()) || is_whole_board(value[value.size() - 1].text())) &&
         (value.size() == 1 || !is_whole_board(value.text()));
}

bool lists_objects(const Member& member) { return member.second[0].is_object(); }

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
      find_records(*object);
      if (found_.empty()) found_.push_back(object->members());  // to be refused
      shares_line_ = shares_line_ || found_.size() > 1;
    }
    Members members = flatten(found_.front());
    Members objects;  // which may be kept whole
    std::ranges::copy_if(found_.front(), std::back_inserter(objects), [&](const Member& member) {
      return member.second.is_object() && !options_.keep.empty();
    });
    found_.pop_front();
    ++count_;
    try {
      if (!has_same_names(members) || !std::ranges::equal(objects, object_names_, {}, &Member::first))
        set_names(names_ = names_of(members), object_names_ = names_of(objects));
      members.insert(members.end(), objects.begin(), objects.end());
      values_.clear();
      for (const Member& member : members) values_.push_back(member.second.text());
      return record_of(
          values_, [&](std::size_t place) { return members[place].second.field(); },
          [&](std::size_t place) { return answer_in(members[place].second); });
    } catch (const AmbiguityError&) {
      throw;
    } catch (const LineError&) {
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
  /// As in {"easy": {"board": ...}, "hard": {"board": ...}}, but not as in {"from": ..., "to": ...}.
  [[nodiscard]] bool is_record(const Member& member) const {
    return member.second.is_object() &&
           !is_listed(member.first, " to goal target final end solved desired ") && !has_board({member}) &&
           has_board(member.second.members());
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

  /// An object is one record, or a data frame in one of pandas's layouts, or holds records.
  void find_records(JsonValue object) {
    Members members = object.members();
    // A series is one column with no name.
    if (!members.empty() && parse_integer(members.front().first) &&
        is_whole_board(members.front().second.text()))
      members = {{"board", object}};
    const bool is_split = object["columns"].size() > 0 && object["data"].size() > 0;
    if (is_split) {
      std::erase_if(members,
                    [](const Member& member) { return is_listed(member.first, " columns data index "); });
      for (const Member& row : object["data"].members()) {
        Members fields = row.second.members();
        for (std::size_t at = 0; at < fields.size(); ++at) fields[at].first = object["columns"][at].text();
        add_record(std::move(fields), members);
      }
    } else if (!members.empty() && is_by_columns(members)) {
      for (std::size_t at = 0; const Member& row : members.front().second.members()) {
        Members& fields = found_.emplace_back();
        for (const auto& [name, column] : members)
          fields.emplace_back(name, column.is_object() ? column[row.first] : column[at]);
        ++at;
      }
    } else {
      Members own;
      std::ranges::copy_if(members, std::back_inserter(own), [&](const Member& member) {
        return !lists_objects(member) && !is_record(member);
      });
      const bool has_one =
          std::ranges::count_if(members, [&](const Member& member) { return is_record(member); }) == 1;
      if (has_board(flatten(own)) || (has_one && members.size() > 1))
        return found_.push_back(std::move(members));
      find_inner_records(members);
    }
  }

  /// The shape and the goal beside them hold for each.
  void find_inner_records(const Members& members) {
    std::vector<Members> records;
    Members shared;
    for (const Member& member : members) {
      if (is_record(member)) records.push_back(member.second.members());
      for (const Member& field : is_record(member) ? Members() : flatten({member})) {
        const FieldPlan alone({field.first}, options_);
        const bool is_of_goals =
            field.first.find("goal") != kNowhere || field.first.find("target") != kNowhere;
        const Members first = flatten(field.second[0].members());
        const bool is_list =
            lists_objects(field)
                ? has_board(first) ||
                      std::ranges::any_of(
                          first, [](const Member& inner) { return is_whole_board(inner.second.text()); })
                : lists_boards(field.second) && !is_of_goals;
        for (const Member& item : is_list ? field.second.members() : Members())
          records.push_back(item.second.is_object() ? item.second.members()
                                                    : Members{{"board", item.second}});
        if (!is_list && alone.of(FieldRole::id).empty() && alone.of(FieldRole::length).empty())
          shared.emplace_back(field.first, lists_objects(field) ? JsonValue() : field.second);
      }
    }
    for (Members& fields : records) add_record(std::move(fields), shared);
  }

  void add_record(Members fields, const Members& shared) {
    for (const Member& field : shared) {
      if (std::ranges::count(fields, field.first, &Member::first) == 0) fields.push_back(field);
    }
    found_.push_back(std::move(fields));
  }

  JsonReader objects_;
  std::deque<Members> found_;  ///< the latest object's records that are yet to be given
  std::vector<std::string> names_;
  std::vector<std::string> object_names_;
  std::vector<std::string_view> values_;
  std::int64_t count_ = 0;
  bool shares_line_ = false;
};

}  // namespace

std::unique_ptr<RecordSource> json_records(LineReader& lines, const ReadOptions& options,
                                           const FileSettings& settings) {
  return std::make_unique<JsonRecords>(lines, options, settings);
}

}  // namespace taquin
