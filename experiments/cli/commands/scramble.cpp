#include "taquin/scramble.hpp"

#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/labels.hpp"

namespace taquin::cli {
namespace {

constexpr int kLongestWalk = 10'000'000;

ExitCode finish_scrambling(Report& report, Stop stop, std::uint64_t boards) {
  report.finish();
  console::explain_stop(stop, count_of(boards, "board") + " written");
  return exit_code_of(stop);
}

ExitCode scramble_at_distance(const Arguments& arguments, const Goal& goal, GradeOptions options) {
  arguments.forbid_together("distance", {"walk"});
  const std::string text = arguments.text("distance").value_or("");
  const auto range = parse_range(text);
  if (!range || range->low < 0 || range->high < range->low || range->high > kMaxMoves)
    throw InputError(
        fmt::format("--distance takes a number of moves, or a range such as 10-20, not {}", quote(text)));
  options.nearest = static_cast<int>(range->low);
  options.farthest = static_cast<int>(range->high);
  const Shape& shape = goal.board.shape();
  Report report(destination_of(arguments), "id,shape,goal,board,seed,distance,uniform");
  const GradedBoards graded =
      Labeller({.cache = arguments.text("cache")}).scramble(goal, options, command_limits(arguments));
  report.text(fmt::format("{}# seed: {}\n# each line: id, board, distance\n", file_header(shape, goal.name),
                          options.seed));
  for (std::uint64_t id = 0; const auto& [board, distance, is_uniform] : graded.boards) {
    report.row({std::to_string(++id), shape.name(), goal.name, format_board(board), options.seed, distance,
                is_uniform});
    if (report.is_text())
      report.text(fmt::format("{} {} {}{}\n", id, format_board(board), distance,
                              is_uniform ? "" : "  # not uniform"));
  }
  return finish_scrambling(report, graded.stop, graded.boards.size());
}

ExitCode run_scramble(const Arguments& arguments) {
  const Limits limits = command_limits(arguments);
  const Shape shape = Shape::parse(arguments.operands().front());
  const Goal goal = goal_on(shape, arguments);
  const std::uint64_t count = arguments.count("count").value_or(1);
  const auto walk = arguments.integer("walk", 0, kLongestWalk);
  const std::uint64_t seed = arguments.count("seed").value_or(std::random_device()());
  arguments.require_with("unique", "distance");
  if (arguments.has("distance"))
    return scramble_at_distance(arguments, goal,
                                {.count = count, .seed = seed, .unique = arguments.has("unique")});

  Report report(destination_of(arguments), "id,shape,goal,board,seed");
  report.text(fmt::format("{}# seed: {}\n", file_header(shape, goal.name), seed));
  std::uint64_t made = 0;
  const auto write = [&](std::uint64_t index, const Board& board) {
    made = index + 1;
    if (report.is_text()) {
      report.text(format_board(board) + "\n");
    } else {
      report.row({std::to_string(made), shape.name(), goal.name, format_board(board), seed});
    }
  };
  try {
    scramble_each(goal, count, seed, walk, write, limits);
  } catch (const Stopped& stopped) {
    return finish_scrambling(report, stopped.reason(), made);
  }
  return finish_scrambling(report, Stop::none, made);
}

}  // namespace

Command scramble_command() {
  return {.name = "scramble",
          .operands = "SHAPE",
          .summary = "make uniformly random solvable boards",
          .min_operands = 1,
          .options = {{"count", "N", "how many boards (default: 1)"},
                      {"seed", "N", "the same seed gives the same boards everywhere (default: a new one)"},
                      kGoalOption,
                      {"walk", "LENGTH", "walk this many random moves from the goal instead"},
                      {"distance", "D|A-B", "boards at exactly these distances; a range is covered evenly"},
                      {"unique", "", "with --distance: no board twice"}},
          .examples = {"scramble 4x4 --count 10 --seed 1", "scramble 3x4 --distance 10-50 --count 41",
                       "scramble 3x3x3 --walk 30 | taquin check --file -"},
          .run = run_scramble};
}

}  // namespace taquin::cli
