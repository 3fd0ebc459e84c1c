#include <fmt/format.h>

#include <utility>

#include "board/topology.hpp"
#include "cli/board_source.hpp"
#include "cli/console.hpp"
#include "cli/explanation.hpp"
#include "cli/inputs.hpp"
#include "cli/report.hpp"
#include "cli/signals.hpp"
#include "cli/solving.hpp"
#include "solve/algorithms.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

std::string headline(const Instance& instance, const Solution& solution) {
  const std::string where = describe(*instance.goal);
  if (solution.status == Status::unsolvable)
    return fmt::format("unsolvable ({}){}", where, other_goal_hint(instance.board));
  const std::string effort =
      fmt::format("{}{}{}, {}, {:.3f} s", solution.algorithm, solution.heuristic.empty() ? "" : " with ",
                  printable(solution.heuristic), count_of(solution.expanded, "expansion"), solution.seconds);
  const std::string bound = fmt::format("at least {} needed", count_of(solution.lower_bound, "move"));
  if (solution.status != Status::solved && !solution.all.empty()) {
    return fmt::format("{}: {}, optimal, in at least {} ({}; {})", name_of(solution.status, kStatusNames),
                       count_of(solution.moves.size(), "move"), count_of(solution.all.size(), "way"), where,
                       effort);
  }
  if (solution.status != Status::solved)
    return fmt::format("{}: {} ({}; {})", name_of(solution.status, kStatusNames), bound, where, effort);
  return fmt::format("{}, {}{} ({}; {})", count_of(solution.moves.size(), "move"),
                     solution.optimal ? "optimal" : "not proved optimal: " + bound,
                     solution.all.empty() ? "" : fmt::format(", in {}", count_of(solution.all.size(), "way")),
                     where, effort);
}

SolveOptions options_of(const Arguments& arguments) {
  SolveOptions options = solve_options(arguments);
  // Under a short limit for each board, every board would begin the same table and none would finish it.
  options.untimed_tables = arguments.operands().empty() && options.heuristic.starts_with("pdb");
  return options;
}

class SolveCommand {
 public:
  explicit SolveCommand(const Arguments& arguments)
      : options_(options_of(arguments)),
        solver_(options_),
        limits_(untimed_limits(arguments)),
        seconds_(arguments.seconds("time-limit")),
        notation_(arguments.choice<MoveNotation>("moves", kNotationNames)),
        explain_(arguments.has("explain")),
        boards_(arguments),
        report_(Destination::of(arguments), kSolveColumns) {
    const Algorithm& algorithm = find_algorithm(options_.algorithm);
    if (arguments.has("heuristic") && !algorithm.uses_heuristic)
      console::notice(fmt::format("{} uses no heuristic", algorithm.name));
    if (arguments.has("pruning") && !algorithm.lists_all) console::notice("--pruning changes only ida");
  }

  /// Boards are solved side by side and reported in order. Threads with no board help those that have one.
  ExitCode run() {
    run_side_by_side(limits_, [&] { return read(); });
    if (reading_error_) std::rethrow_exception(reading_error_);
    report_.finish();
    return code_;
  }

 private:
  /// A bad line ends the reading, but the boards before it are still solved.
  OrderedTask read() {
    try {
      auto next = stop_requested() ? std::nullopt : boards_.next();
      if (!next) return nullptr;
      return [this, instance = std::make_shared<Instance>(*std::move(next))](const Limits& limits) {
        return [this, instance,
                solution = solver_.solve(instance->board, instance->goal->board,
                                         seconds_ ? limits.within(*seconds_) : limits)] {
          write(*instance, solution);
        };
      };
    } catch (const Error&) {
      reading_error_ = std::current_exception();
      return nullptr;
    }
  }

  void write(const Instance& instance, const Solution& solution) {
    report_.text(fmt::format("{}{}\n", boards_.is_file() ? printable(instance.id) + ": " : "",
                             headline(instance, solution)));
    for (const Moves& moves :
         solution.all.empty() ? std::span(&solution.moves, 1) : std::span(solution.all)) {
      if (!report_.is_text()) {
        report_.row(solution_row(instance, solution, moves, notation_));
      } else if (!moves.empty()) {
        report_.text(format_moves(moves, instance.board, notation_));
        report_.text("\n");
      }
    }
    if (explain_) report_.text(draw(instance.board) + explain_parity(instance.board, instance.goal->board));
    report_.flush();
    if (solution.status == Status::solved && !solution.optimal && options_.algorithm == "auto" &&
        instance.board.shape().cells() <= Topology::kMaxCells && !std::exchange(hinted_, true)) {
      console::notice("not proved optimal in the time allowed; --optimal searches to the end");
    }
    code_ = worst(code_, judge(instance, solution));
  }

  SolveOptions options_;
  Solver solver_;
  Limits limits_;
  std::optional<double> seconds_;
  MoveNotation notation_;
  bool explain_;
  BoardSource boards_;
  Report report_;
  std::exception_ptr reading_error_;
  bool hinted_ = false;
  ExitCode code_ = ExitCode::done;
};

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .operands = "[BOARD]",
      .summary = "find a solution, the shortest if time allows",
      .max_operands = 1,
      .options = solver_options({{"explain", "", "show why the board is solvable or not"}}),
      .examples = {"solve '8 6 7/2 5 4/3 0 1'", "solve --file korf100.txt --goal first --output lengths.csv",
                   "solve @board.txt --heuristic pdb:6-6-6-6+additive --time-limit 60"},
      .run = [](const Arguments& arguments) { return SolveCommand(arguments).run(); }};
}

}  // namespace taquin::cli
