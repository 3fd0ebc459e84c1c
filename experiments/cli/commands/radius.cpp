#include <fmt/format.h>

#include <cmath>

#include "cli/inputs.hpp"
#include "cli/long_jobs.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

void write_boards(Report& file, const Goal& goal, std::span<const FarBoard> boards) {
  file.text(file_header(goal.shape(), goal.name) +
            "# each line: id, board, distance; below it, a shortest solution\n");
  for (std::size_t id = 1; const auto& [board, solution] : boards) {
    const std::string moves = format_moves(solution, board);
    file.text(fmt::format("{} {} {}\n# moves: {}\n", id, format_board(board), solution.size(), moves));
    file.row({id++, goal.shape().name(), goal.name, format_board(board), solution.size(), moves});
  }
  file.finish();
}

ExitCode plan_radius(const Goal& goal, const RadiusOptions& options, const Arguments& arguments,
                     const Executor& executor) {
  constexpr double kSamplingSeconds = 300;
  const int ranks = arguments.integer("ranks", 1, 1'000'000).value_or(executor.ranks());
  RadiusForecast forecast;
  if (takes_two_stages(goal, options)) {
    forecast = forecast_radius(
        goal, options,
        untimed_limits(arguments).within(arguments.seconds("time-limit").value_or(kSamplingSeconds)));
    if (forecast.seconds) *forecast.seconds /= ranks;
  } else {
    forecast.memory = goal.shape().is_line() ? 0 : census_needs(goal).memory;
  }
  Report report(plan_destination(arguments), "shape,goal,stage,ranks,memory_per_rank,bound,seconds");
  report.row({goal.shape().name(), goal.name, forecast.stage, ranks, std::llround(forecast.memory),
              forecast.bound, forecast.seconds});
  report.text(fmt::format("{}, by {}, on {}\n  memory for each rank: {}\n", describe(goal),
                          forecast.stage.empty() ? "a census" : "the stage " + forecast.stage,
                          count_of(ranks, "rank"), format_bytes(forecast.memory)));
  if (forecast.seconds && forecast.bound) {
    report.text(fmt::format("  time to find every board beyond {} moves: roughly {}\n", *forecast.bound,
                            console::format_duration(*forecast.seconds)));
  }
  report.finish();
  return ExitCode::done;
}

std::string radius_text(const Radius& radius, const Goal& goal, std::optional<int> bound) {
  std::string text;
  if (bound && !radius.boards.empty()) {
    const auto& [board, solution] = radius.boards.front();
    text = fmt::format("no: {} needs {}", format_board(board), count_of(solution.size(), "move"));
  } else if (bound && radius.upper && *radius.upper <= *bound) {
    text = "yes: no board needs more than " + count_of(*bound, "move");
  } else if (radius.antipodes) {
    text = fmt::format("radius {}, with {} that far", count_of(radius.lower, "move"),
                       count_of(*radius.antipodes, "board"));
  } else {
    text = radius.upper ? fmt::format("radius from {} to {} moves", radius.lower, *radius.upper)
                        : "radius of at least " + count_of(radius.lower, "move");
    if (bound && radius.lower > *bound) text = "no, though no board is known yet: " + text;
  }
  text += fmt::format(" ({}; {})\n", describe(goal),
                      radius.stage.empty() ? "by a census" : "stage " + radius.stage);
  if (bound || radius.boards.empty()) return text;
  const auto& [board, solution] = radius.boards.front();
  return text + fmt::format("{} needs {}\n", format_board(board), count_of(solution.size(), "move"));
}

ExitCode run_radius(const Arguments& arguments, Executor& executor) {
  const Goal goal = goal_or_blank_on(Shape::parse(arguments.operands().front()), arguments);
  arguments.forbid_together("bound", {"at-least", "antipodes"});
  const auto stage = arguments.text("stage");
  const RadiusOptions options{.lists_boards = arguments.has("antipodes"),
                              .at_least = arguments.integer("at-least", 0, 1'000'000),
                              .bound = arguments.integer("bound", 0, 1'000'000),
                              .stage = stage ? std::optional(expand(*stage)) : std::nullopt,
                              .checkpoint = checkpointing(arguments),
                              .cache = arguments.text("cache")};
  if (arguments.has("dry-run")) return plan_radius(goal, options, arguments, executor);
  std::optional<Report> boards;
  if (const auto path = arguments.text("antipodes"))
    boards.emplace(console::destination(*path, format_of_file(*path).value_or(Format::text)),
                   "id,shape,goal,board,length,moves");
  Report report(destination_of(arguments),
                "shape,goal,lower,upper,antipodes,stage,seconds,cosets,tail,solved,replayed,board,bound,at_"
                "least,listed");

  const Stopwatch stopwatch;
  const Radius radius = executor.find_radius(goal, options, command_limits(arguments));
  const bool is_refuted = options.bound && !radius.boards.empty();
  const bool is_listed = options.at_least && radius.stop == Stop::none;
  const RadiusCounts& counts = radius.counts;
  report.row({goal.shape().name(), goal.name, radius.lower, radius.upper, radius.antipodes, radius.stage,
              stopwatch.seconds(), counts.cosets, counts.tail, counts.solved, counts.replayed,
              radius.boards.empty() ? Field() : Field(format_board(radius.boards.front().board)),
              options.bound, options.at_least, is_listed ? Field(radius.boards.size()) : Field()});
  report.text(radius_text(radius, goal, options.bound));
  if (is_listed)
    report.text(
        fmt::format("{} at {} moves or more\n", count_of(radius.boards.size(), "board"), *options.at_least));
  report.finish();
  console::explain_stop(radius.stop, "the bounds are proved");
  if (boards && radius.stop == Stop::none) write_boards(*boards, goal, radius.boards);
  if (boards && radius.stop != Stop::none)
    console::complain("the farthest boards are not all known, so none are written");
  // After a bound, a lower one can go on from it.
  if (options.checkpoint && radius.stop == Stop::none && !options.bound)
    remove_checkpoint(options.checkpoint->folder);
  return is_refuted ? ExitCode::no : exit_code_of(radius.stop);
}

}  // namespace

Command radius_command() {
  return {
      .name = "radius",
      .operands = "SHAPE",
      .summary = "find the hardest boards, without visiting every board",
      .min_operands = 1,
      .options = long_job_options(
          {{"blank", "CELL", "the blank's cell in the goal, from 0 (default: the last)"},
           kGoalOption,
           {"antipodes", "FILE", "write the farthest boards here, each with a shortest solution"},
           {"at-least", "D", "find every board that needs this many moves or more"},
           {"bound", "N", "only prove that no board needs more moves; exit code 1 if one does"},
           {"stage", "GOAL", "the tiles to place first, such as tiles:1-5,9,13 (default: chosen for you)"}}),
      .examples = {"radius 2x7", "radius 3x5 --at-least 83 --antipodes hardest.txt", "radius 4x4 --bound 84",
                   "radius 4x4 --dry-run", "radius 2x9 --checkpoint saved"},
      .run_shared = run_radius};
}

}  // namespace taquin::cli
