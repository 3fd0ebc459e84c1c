#include "cli/inputs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "output/console.hpp"
#include "output/signals.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/files.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {

Limits untimed_limits(const Arguments& arguments) {
  constexpr int kMaxThreads = 1024;
  return {.threads = arguments.integer("threads", 1, kMaxThreads).value_or(0),
          .memory = arguments.bytes("memory").value_or(0),
          .on_progress = console::show_progress,
          .is_cancelled = [] { return stop_requested().load(); },
          .on_notice = console::notice};
}

Limits command_limits(const Arguments& arguments) {
  return untimed_limits(arguments).within(arguments.seconds("time-limit"));
}

Destination destination_of(const Arguments& arguments) {
  Destination destination =
      console::destination(arguments.text("output"), arguments.choice<Format>("format", kFormatNames));
  if (!destination.path || arguments.has("format")) return destination;
  const auto format = format_of_file(*destination.path, /*other_way=*/", or give --format");
  if (!format) {
    console::notice(
        fmt::format("Taquin has no format {}, so {} gets plain text; --format chooses text, csv or json",
                    quote(destination.path->extension().string()), printable(destination.path->string())));
  }
  destination.format = format.value_or(Format::text);
  return destination;
}

std::string expand(const std::string& argument) {
  return argument.starts_with('@') ? read_text(argument.substr(1)) : argument;
}

std::optional<std::string> given_goal(const Arguments& arguments) {
  const auto text = arguments.text("goal");
  if (!text) return std::nullopt;
  if (!text->starts_with('@')) return checked_goal(*text);
  ReadOptions options{.on_notice = console::notice};
  if (const auto shape = arguments.text("shape")) options.shape = Shape::parse(*shape);
  return read_goal(text->substr(1), options);
}

Goal goal_on(const Shape& shape, const Arguments& arguments) {
  return {given_goal(arguments).value_or("last"), shape};
}

Goal goal_or_blank_on(const Shape& shape, const Arguments& arguments) {
  arguments.forbid_together("blank", {"goal"});
  const auto place = arguments.integer("blank", 0, shape.places() - 1);
  if (!place) return goal_on(shape, arguments);
  if (shape.cell_in(*place) == Shape::kWall) throw InputError(fmt::format("cell {} is a wall", *place));
  return Board::in_order(shape, shape.cell_in(*place));
}

Goal plain_goal_on(const Shape& shape, const Arguments& arguments) {
  Goal goal = goal_on(shape, arguments);
  if (goal.is_plain() && !goal.board.has_faces()) return goal;
  throw InputError("this command takes a goal of one board, with numbered tiles");
}

ReadOptions read_options(const Arguments& arguments) {
  arguments.forbid_together("pairs", {"goal"});
  ReadOptions options{
      .goal = given_goal(arguments), .on_notice = console::notice, .pairs = arguments.has("pairs")};
  if (const auto shape = arguments.text("shape")) options.shape = Shape::parse(*shape);
  if (const auto columns = arguments.text("columns")) options.columns = Columns::parse(*columns);
  options.ids = arguments.list("ids", ", ");
  options.keep = arguments.list("keep", ",");
  std::vector<std::string> fields = arguments.all("field");
  if (const auto name = arguments.text("answers")) fields.push_back("moves=" + *name);
  for (const std::string& field : fields) {
    const std::size_t mark = field.find('=');
    const auto role = from_name<FieldRole>(field.substr(0, mark), kFieldRoleNames);
    if (mark == std::string::npos || !role) {
      throw InputError(fmt::format("--field takes ROLE=NAME, where ROLE is one of {}, not {}",
                                   fmt::join(kFieldRoleNames, ", "), quote(field)));
    }
    if (!options.fields.emplace(*role, field.substr(mark + 1)).second)
      throw InputError(fmt::format("two fields are given for the {}", name_of(*role, kFieldRoleNames)));
  }
  return options;
}

MoveFormat move_format(const Arguments& arguments, std::string_view named) {
  const auto own = from_name<MoveNotation>(named, kNotationNames);
  return {own && !arguments.has("moves") ? *own : arguments.choice<MoveNotation>("moves", kNotationNames),
          arguments.text("actions").value_or("")};
}

Instance single_board(const std::string& argument, const Arguments& arguments) {
  const ReadOptions options = read_options(arguments);
  if (argument.starts_with('@')) return InstanceReader(argument.substr(1), options).only();
  if (std::ranges::find(kUsualGoals, argument) == kUsualGoals.end())
    return read_board(argument, options, "the argument");
  const auto shape = options.shape ? options.shape : shape_of_goal(options.goal.value_or("last"));
  if (!shape) throw InputError(fmt::format("the board '{}' needs --shape", argument));
  const Board board = Goal(argument, *shape).board;
  return {"1", board, std::make_shared<Goal>(options.goal.value_or("last"), board)};
}

}  // namespace taquin::cli
