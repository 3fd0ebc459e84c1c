#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

void suggest_notation(std::string_view moves, const Instance& instance, const MoveFormat& tried) {
  if (const auto other = notation_that_solves(moves, instance.board, *instance.goal, tried))
    console::complain(
        fmt::format("these moves reach the goal with --moves {}", name_of(*other, kNotationNames)));
}

ExitCode run_apply(const Arguments& arguments) {
  const Instance instance = single_board(arguments.operands()[0], arguments);
  const std::string text = expand(arguments.operands()[1]);
  const MoveFormat notation = move_format(arguments);
  const bool is_traced = arguments.has("trace");
  const Limits limits = command_limits(arguments);
  Board board = instance.board;
  Moves moves;
  try {
    moves = parse_moves(text, board, notation);
  } catch (const InputError&) {
    suggest_notation(text, instance, notation);
    throw;
  }
  Report report(destination_of(arguments), "shape,goal,length,board,is_goal");
  const auto add_row = [&](std::size_t length) {
    report.row({board.shape().name(), instance.goal->name, length, format_board(board),
                instance.goal->is_met_by(board)});
  };
  for (std::size_t length = 0; length < moves.size(); ++length) {
    if (is_traced) report.is_text() ? report.text(format_board(board) + "\n") : add_row(length);
    if (length % 1024 == 0 && is_traced) throw_if_stopped(limits);
    board.try_move(moves[length]);
  }
  const bool is_goal = instance.goal->is_met_by(board);
  if (!is_goal) suggest_notation(text, instance, notation);
  add_row(moves.size());
  report.text(fmt::format("{}\n{} after {} ({})\n", format_board(board),
                          is_goal ? "the goal" : "not the goal", count_of(moves.size(), "move"),
                          describe(*instance.goal)));
  report.finish();
  return is_goal ? ExitCode::done : ExitCode::no;
}

}  // namespace

Command apply_command() {
  return {.name = "apply",
          .operands = "BOARD MOVES",
          .summary = "replay moves, and say whether they reach the goal",
          .min_operands = 2,
          .options = {kShapeOption,
                      kGoalOption,
                      kPairsOption,
                      kFieldOption,
                      kMovesOption,
                      kActionsOption,
                      {"trace", "", "give each board on the way"}},
          .examples = {"apply '1 2 3/4 5 6/0 7 8' R2", "apply last ULDR --shape 4x4",
                       "apply @board.txt @moves.txt --moves numbers"},
          .run = run_apply};
}

}  // namespace taquin::cli
