#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

std::string describe_findings(const HeuristicReport& found) {
  const auto verdict = [&](std::uint64_t faults, std::string_view fault) {
    if (faults > 0) return fmt::format("no, {}", count_of(faults, fault));
    return std::string(found.exact ? "yes" : "yes, as far as tested");
  };
  std::string text = fmt::format(
      "  tested on   {}\n  admissible  {}\n  consistent  {}\n  mean        {:.3f}{}\n",
      found.exact
          ? fmt::format("all {}", count_of(found.boards, "solvable board"))
          : fmt::format(
                "the {} within {} moves of the goal{}", count_of(found.boards, "board"), found.depth,
                found.far_boards > 0 ? fmt::format(", and {} farther", format_count(found.far_boards)) : ""),
      verdict(found.overestimates, "overestimate"), verdict(found.inconsistent_moves, "inconsistent move"),
      found.mean,
      found.mean_distance ? fmt::format(", against a true mean of {:.3f}", *found.mean_distance)
                          : " over random boards");
  if (found.counterexample) text += fmt::format("  fails on    {}\n", format_board(*found.counterexample));
  return text;
}

ExitCode run_heuristic(const Arguments& arguments) {
  const Limits limits = command_limits(arguments);
  const Shape shape = Shape::parse(arguments.operands().front());
  const Goal goal = plain_goal_on(shape, arguments);
  SolveOptions options = solve_options(arguments);
  options.heuristic = Solver(options).heuristic_name(shape);
  const std::string& name = options.heuristic;
  Report report(destination_of(arguments),
                "shape,goal,heuristic,exact,boards,depth,admissible,consistent,overestimates,inconsistent_"
                "moves,mean,mean_distance,counterexample");

  const HeuristicReport found = check_heuristic(*Solver(options).incremental_heuristic(goal.board, limits),
                                                goal.board, limits, options.cache);
  console::explain_stop(found.stop, "there is no result");
  if (found.stop != Stop::none) return ExitCode::limit;
  report.row({shape.name(), goal.name, name, found.exact, found.boards, found.depth, found.overestimates == 0,
              found.inconsistent_moves == 0, found.overestimates, found.inconsistent_moves, found.mean,
              found.mean_distance,
              found.counterexample ? Field(format_board(*found.counterexample)) : Field()});
  report.text(fmt::format("{} ({})\n{}", printable(name), describe(goal), describe_findings(found)));
  report.finish();
  return found.overestimates == 0 ? ExitCode::done : ExitCode::no;
}

}  // namespace

Command heuristic_command() {
  return {.name = "heuristic",
          .operands = "SHAPE",
          .summary = "check a heuristic against true distances",
          .min_operands = 1,
          .options = {heuristic_option(), kGoalOption},
          .examples = {"heuristic 3x3 --heuristic linear-conflict",
                       "heuristic 4x4 --heuristic pdb:mine.txt+additive"},
          .run = run_heuristic};
}

}  // namespace taquin::cli
