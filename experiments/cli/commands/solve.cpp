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
#include "taquin/errors.hpp"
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

SolveOptions options_of(const Arguments& arguments) {
  SolveOptions options = solve_options(arguments);
  options.checkpoint = checkpointing(arguments);
  return options;
}

class SolveCommand {
 public:
  explicit SolveCommand(const Arguments& arguments)
      : arguments_(arguments),
        options_(options_of(arguments)),
        solver_(options_),
        notation_(arguments.choice<MoveNotation>("moves", kNotationNames)),
        explain_(arguments.has("explain")),
        boards_(arguments),
        report_(destination_of(arguments), kSolveColumns) {
    const Algorithm& algorithm = solver_.algorithm();
    if (arguments.has("heuristic") && !algorithm.uses_heuristic)
      console::notice(fmt::format("{} uses no heuristic", algorithm.name));
    if (arguments.has("pruning") && !takes_pruning(options_))
      console::notice("--pruning changes only ida and meet, in the metric single");
  }

  ExitCode run(Executor& executor) {
    executor.solve(
        arguments_, solver_, [&] { return stop_requested() ? std::nullopt : boards_.next(); },
        [&](const Instance& instance, const Solution& solution) { write(instance, solution); });
    report_.finish();
    if (code_ == ExitCode::limit || stop_requested()) return code_;
    for (const Instance& instance : answered_) solver_.remove_checkpoint(instance.board, *instance.goal);
    return code_;
  }

 private:
  void write(const Instance& instance, const Solution& solution) {
    const bool needs_legend = !solution.moves.empty() && !std::exchange(has_legend_, true);
    report_.text(fmt::format("{}{}{}\n", boards_.prefix(instance), headline(instance, solution),
                             needs_legend ? moves_legend(instance.board.shape(), notation_) : ""));
    for (const Moves& moves :
         solution.all.empty() ? std::span(&solution.moves, 1) : std::span(solution.all)) {
      if (!report_.is_text()) {
        report_.row(solution_row(instance, solution, moves, notation_));
      } else if (!moves.empty()) {
        report_.text(moves_text(instance, solution, moves, notation_));
        report_.text("\n");
      }
    }
    if (explain_) report_.text(draw(instance.board) + explain_parity(instance.board, *instance.goal));
    report_.flush();
    if (solution.status == Status::solved && !solution.optimal && solution.reason.empty() &&
        options_.algorithm == "auto" && options_.weight == 1 &&
        instance.board.shape().cells() <= kMaxSearchCells && !std::exchange(hinted_, true)) {
      console::notice("not proved optimal in the time allowed; --optimal searches to the end");
    }
    if (options_.checkpoint && solution.status == Status::solved) answered_.push_back(instance);
    code_ = worst(code_, judge(instance, solution));
  }

  const Arguments& arguments_;
  SolveOptions options_;
  Solver solver_;
  MoveNotation notation_;
  bool explain_;
  BoardSource boards_;
  Report report_;
  std::vector<Instance> answered_;  ///< whose checkpoints can go once all answers are safe
  bool hinted_ = false;
  bool has_legend_ = false;
  ExitCode code_ = ExitCode::done;
};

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
      .run_shared = [](const Arguments& arguments, Executor& executor) {
        return SolveCommand(arguments).run(executor);
      }};
}

}  // namespace taquin::cli
