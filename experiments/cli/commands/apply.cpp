#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "taquin/report.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

void suggest_notation(std::string_view moves, const Instance& instance, MoveNotation tried) {
  if (const auto other = notation_that_solves(moves, instance.board, instance.goal->board, tried))
    console::complain(
        fmt::format("these moves reach the goal with --moves {}", name_of(*other, kNotationNames)));
}

ExitCode run_apply(const Arguments& arguments) {
  const Instance instance = single_board(arguments.operands()[0], arguments);
  const std::string text = expand(arguments.operands()[1]);
  const auto notation = arguments.choice<MoveNotation>("moves", kNotationNames);
  Board board = instance.board;
  Moves moves;
  try {
    moves = parse_moves(text, board, notation);
  } catch (const InputError&) {
    suggest_notation(text, instance, notation);
    throw;
  }
  board.apply(moves);
  const bool is_goal = board == instance.goal->board;
  if (!is_goal) suggest_notation(text, instance, notation);

  Report report(destination_of(arguments), "shape,goal,length,board,is_goal");
  report.row({board.shape().name(), instance.goal->name, moves.size(), format_board(board), is_goal});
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
          .max_operands = 2,
          .options = {shape_option(), goal_option(), pairs_option(), moves_option()},
          .examples = {"apply '1 2 3/4 5 6/0 7 8' R2", "apply last ULDR --shape 4x4",
                       "apply @board.txt @moves.txt --moves numbers"},
          .run = run_apply};
}

}  // namespace taquin::cli
