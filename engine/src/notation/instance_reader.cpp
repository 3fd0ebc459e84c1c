#include "notation/instance_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "support/text.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

constexpr std::array<Columns, 4> kAllColumns{{{false, false}, {true, false}, {false, true}, {true, true}}};

}  // namespace

std::string Columns::text() const {
  return fmt::format("{}board{}", id ? "id," : "", length ? ",length" : "");
}

Columns Columns::parse(std::string_view text) {
  for (const Columns columns : kAllColumns) {
    if (columns.text() == text) return columns;
  }
  throw InputError(
      fmt::format("the columns are board, id,board, board,length or id,board,length, not {}", quote(text)));
}

InstanceReader::InstanceReader(const std::filesystem::path& path, ReadOptions options)
    : lines_(path), given_(std::move(options)), shape_(given_.shape), goal_(given_.goal.value_or(Goal())) {
  if (!shape_) shape_ = goal_.shape();
}

std::optional<Instance> InstanceReader::next() {
  while (const auto line = lines_.next()) {
    const std::size_t comment = line->find('#');
    const std::string_view content = trim(line->substr(0, comment));
    try {
      if (!content.empty()) return read_instance(content);
      if (comment != std::string_view::npos) read_comment(line->substr(comment + 1));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", lines_.place(), error.what()));
    }
  }
  return std::nullopt;
}

void InstanceReader::read_comment(std::string_view comment) {
  const std::size_t colon = comment.find(':');
  if (colon == std::string_view::npos) return;
  const std::string key = lower_case(trim(comment.substr(0, colon)));
  const std::string_view value = trim(comment.substr(colon + 1));
  if (key == "shape" && !given_.shape) shape_ = Shape::parse(value);
  if (key == "goal" && !given_.goal) {
    goal_ = Goal(value);
    named_goal_.reset();
  }
}

Instance InstanceReader::read_as(std::string_view line, Columns columns) const {
  constexpr std::string_view kGaps = " \t";
  std::string id = std::to_string(count_);
  std::optional<int> length;
  if (columns.id) {
    id = line.substr(0, line.find_first_of(kGaps));
    line.remove_prefix(id.size());
    if (id.find('/') != std::string::npos) throw InputError("the line has no id");
  }
  if (columns.length) {
    const std::string_view last = line.substr(line.find_last_of(kGaps) + 1);
    length = parse_integer(last);
    if (!length || *length < 0) throw InputError(fmt::format("{} is not a length", quote(last)));
    line.remove_suffix(last.size());
  }
  return {std::move(id), parse_board(line, shape_), nullptr, length};
}

Instance InstanceReader::read_instance(std::string_view line) {
  ++count_;
  std::optional<Instance> instance;
  if (const auto known = given_.columns ? given_.columns : columns_) {
    instance = read_as(line, *known);
  } else {
    Columns nearest;  // the reading whose fault to report, if none works
    // That the board is a permutation nearly always leaves one reading.
    for (const Columns columns : kAllColumns) {
      std::optional<Instance> reading;
      try {
        reading = read_as(line, columns);
      } catch (const TileError&) {
        nearest = columns;
        continue;
      } catch (const InputError&) {
        continue;
      }
      if (columns_) {
        throw InputError(fmt::format("the line reads as {} and as {}: choose with --columns",
                                     columns_->text(), columns.text()));
      }
      columns_ = columns;
      instance = std::move(reading);
    }
    if (!instance) instance = read_as(line, nearest);
  }
  const Shape& shape = instance->board.shape();
  if (!named_goal_ || named_goal_->board.shape() != shape) {
    named_goal_ = std::make_shared<NamedGoal>(goal_.on(shape), goal_.name(shape));
  }
  instance->goal = named_goal_;
  return *std::move(instance);
}

std::string file_header(const Shape& shape, std::string_view goal_name) {
  return fmt::format("# shape: {}\n# goal: {}\n", shape.name(), goal_name);
}

}  // namespace taquin
