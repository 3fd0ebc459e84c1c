#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/picture.hpp"

namespace taquin::cli {
namespace {

ExitCode run_draw(const Arguments& arguments) {
  const bool is_of_file = arguments.has("file") || arguments.has("suite");
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() > (is_of_file ? 1U : 2U) || (!is_of_file && operands.empty()))
    throw InputError("give a board or --file FILE or --suite NAME, and then any moves");
  if (const auto extension = std::filesystem::path(arguments.text("output").value_or("")).extension();
      !extension.empty() && lower_case(extension.string()) != ".svg")
    throw InputError("draw writes only SVG, so --output must end in .svg");
  if (arguments.has("format")) throw InputError("draw writes only SVG, so it takes no --format");
  const bool has_moves = operands.size() == (is_of_file ? 1U : 2U);
  auto [instance, written] =
      is_of_file ? BoardSource::only(arguments, has_moves ? MovesWanted::no : MovesWanted::if_any)
                 : std::pair(single_board(operands.front(), arguments), WrittenMoves());
  if (has_moves) written = {expand(operands.back())};
  const MoveFormat format = move_format(arguments, written.notation);
  const std::string picture = draw_svg(instance.board, parse_moves(written.text, instance.board, format),
                                       {*instance.goal, arguments.has("animate"), format.notation});
  console::print(picture, arguments.text("output"));
  return ExitCode::done;
}

}  // namespace

Command draw_command() {
  return {.name = "draw",
          .operands = "BOARD [MOVES]",
          .summary = "draw a board, or each step of some moves, as SVG",
          .options =
              board_options({kMovesOption, kActionsOption, {"animate", "", "one board whose tiles slide"}}),
          .examples = {"draw '1 2 3/4 5 6/0 7 8' RR --output steps.svg",
                       "draw @board.txt @moves.txt --animate --output solution.svg"},
          .run = run_draw};
}

}  // namespace taquin::cli
