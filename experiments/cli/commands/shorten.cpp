#include <fmt/format.h>

#include <utility>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "output/judgement.hpp"
#include "output/signals.hpp"
#include "taquin/front_end/solution_row.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

ExitCode run_shorten(const Arguments& arguments) {
  const Solver solver(solve_options(arguments));
  BoardSource boards = BoardSource::with_moves(arguments);
  Report report(destination_of(arguments), std::string(kSolveColumns) + ",given_length");
  ExitCode code = ExitCode::done;
  bool has_legend = false;
  while (auto instance = stop_requested() ? std::nullopt : boards.next()) {
    if (boards.moves().is_missing) {
      console::complain(fmt::format("board {} has no moves, and is left out", printable(instance->id)));
      continue;
    }
    const MoveFormat format = move_format(arguments, boards.moves().notation);
    const MoveNotation notation = format.notation;
    Moves given;
    try {
      given = parse_moves(boards.moves().text, instance->board, format);
    } catch (const InputError& error) {
      if (!boards.is_file()) throw;
      throw InputError(fmt::format("board {}: {}", printable(instance->id), error.what()));
    }
    const Solution solution = solver.shorten(instance->board, given, command_limits(arguments));
    // The row's goal is where the moves lead, so that it reads back as a solution.
    Board end = instance->board;
    end.apply(given);
    if (!instance->goal->is_plain() || end != instance->goal->board)
      instance = Instance::of(instance->id, instance->board, end);
    std::vector<Field> row = solution_row(*instance, solution, solution.moves, notation);
    row.emplace_back(given.size());
    report.row(row);
    report.text(fmt::format("{}{} in place of {}, {} ({}){}\n{}\n", boards.prefix(*instance),
                            count_of(solution.moves.size(), "move"), format_count(given.size()),
                            solution.optimal ? "optimal" : "not proved optimal", describe(*instance->goal),
                            solution.moves.empty() || std::exchange(has_legend, true)
                                ? ""
                                : moves_legend(instance->board.shape(), notation),
                            format_moves(solution.moves, instance->board, notation)));
    report.flush();
    code = worst(code, judge(*instance, solution));
  }
  report.finish();
  return code;
}

}  // namespace

Command shorten_command() {
  return {.name = "shorten",
          .operands = "[BOARD MOVES]",
          .summary = "find a shorter way to where some moves lead",
          .options = moves_options({{"optimal", "", "search until the way is proved shortest"}}),
          .examples = {"shorten '1 2 3/4 5 6/0 7 8' URDLURDLURDLRR",
                       "shorten --file solutions.csv --time-limit 1"},
          .run = run_shorten};
}

}  // namespace taquin::cli
