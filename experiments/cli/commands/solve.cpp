#include <fmt/format.h>

#include <utility>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "cli/long_jobs.hpp"
#include "cli/solving.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "output/judgement.hpp"
#include "output/signals.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/solution_row.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

/// What was found and what was proved, however the search ended.
std::string findings(const Solution& solution) {
  const Metric metric = solution.metric;
  const bool is_solved = solution.status == Status::solved;
  std::string bound = rules_of(metric).unit.empty()
                          ? "it costs at least " + format_count(solution.lower_bound)
                          : fmt::format("at least {} needed", format_cost(solution.lower_bound, metric));
  if (!is_solved && solution.moves.empty()) return bound;
  std::string words = format_cost(solution.cost, metric);
  if (!counts_moves(metric)) words += " in " + count_of(solution.moves.size(), "move");
  words += solution.optimal ? ", optimal" : ", not proved optimal: " + bound;
  if (solution.weight > 1 && !solution.optimal)
    words += is_solved ? ", which is within the weight" : ", so it may miss the weight";
  if (!solution.all.empty())
    words += fmt::format(", in {}{}", is_solved ? "" : "at least ", count_of(solution.all.size(), "way"));
  return words;
}

std::string headline(const Instance& instance, const Solution& solution) {
  const std::string where = describe(*instance.goal);
  if (solution.status == Status::unsolvable)
    return fmt::format("unsolvable ({}){}", where, other_goal_hint(instance));
  if (solution.status == Status::unsupported && solution.moves.empty())
    return fmt::format("unsupported ({})", where);
  const std::string effort =
      fmt::format("{}{}{}{}, {}, {:.3f} s", solution.algorithm,
                  solution.direction == Direction::backward ? " backward" : "",
                  solution.heuristic.empty() ? "" : " with ", printable(solution.heuristic),
                  count_of(solution.expanded, "expansion"), solution.seconds);
  const std::string ending =
      solution.status == Status::solved ? "" : fmt::format("{}: ", name_of(solution.status, kStatusNames));
  return fmt::format("{}{} ({}; {})", ending, findings(solution), where, effort);
}

/// The moves of its solution, or of each of its shortest.
void write_moves(Report& report, const Instance& instance, const Solution& solution, MoveNotation notation) {
  for (const Moves& moves : solution.all.empty() ? std::span(&solution.moves, 1) : std::span(solution.all)) {
    if (!report.is_text()) {
      report.row(solution_row(instance, solution, moves, notation));
    } else if (!moves.empty()) {
      report.text(moves_text(instance, solution, moves, notation));
      report.text("\n");
    }
  }
}

ExitCode run_solve(const Arguments& arguments, Executor& executor) {
  SolveOptions options = solve_options(arguments);
  options.checkpoint = checkpointing(arguments);
  const Solver solver(options);
  const auto notation = arguments.choice<MoveNotation>("moves", kNotationNames);
  const bool explain = arguments.has("explain");
  BoardSource boards(arguments);
  Report report(destination_of(arguments), kSolveColumns);
  if (arguments.has("heuristic") && !solver.algorithm().uses_heuristic)
    console::notice(fmt::format("{} uses no heuristic", solver.algorithm().name));
  if (arguments.has("pruning") && !takes_pruning(options))
    console::notice("--pruning changes only ida and meet, in the metric single");

  std::vector<Instance> answered;  // whose checkpoints can go once all answers are safe
  bool has_hinted = false;
  bool has_legend = false;
  ExitCode code = ExitCode::done;
  const auto write = [&](const Instance& instance, const Solution& solution) {
    const bool needs_legend = !solution.moves.empty() && !std::exchange(has_legend, true);
    report.text(fmt::format("{}{}{}\n", boards.prefix(instance), headline(instance, solution),
                            needs_legend ? moves_legend(instance.board.shape(), notation) : ""));
    write_moves(report, instance, solution, notation);
    if (explain) report.text(draw(instance.board) + explain_parity(instance.board, *instance.goal));
    report.flush();
    if (solution.status == Status::solved && !solution.optimal && solution.reason.empty() &&
        solver.algorithm().is_optimal && options.weight == 1 &&
        instance.board.shape().cells() <= kMaxSearchCells && !std::exchange(has_hinted, true)) {
      console::notice("not proved optimal in the time allowed; --optimal searches to the end");
    }
    if (options.checkpoint && solution.status == Status::solved) answered.push_back(instance);
    code = worst(code, judge(instance, solution));
  };
  executor.solve(arguments, solver, [&] { return stop_requested() ? std::nullopt : boards.next(); }, write);
  report.finish();
  if (code == ExitCode::limit || stop_requested()) return code;
  for (const Instance& instance : answered) solver.remove_checkpoint(instance.board, *instance.goal);
  return code;
}

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .operands = "[BOARD]",
      .summary = "find a solution, the shortest if time allows",
      .options = solver_options(
          cost_options(checkpoint_options({{"explain", "", "show why the board is solvable or not"}}))),
      .examples = {"solve '8 6 7/2 5 4/3 0 1'", "solve --file boards.txt --goal first --output lengths.csv",
                   "solve @board.txt --metric multi", "solve @board.txt --algorithm astar --weight 2",
                   "solve @board.txt --heuristic pdb:6-6-6-6+additive --time-limit 60",
                   "solve @board.txt --optimal --checkpoint saved  # the same command resumes"},
      .run_shared = run_solve};
}

}  // namespace taquin::cli
