#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/solution_row.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/parity.hpp"

namespace taquin::cli {
namespace {

std::string verdict_text(const Instance& instance, std::string_view goal, bool solvable, bool with_id,
                         bool explain) {
  // Formatting would take longer than reading and checking the board.
  std::string text;
  text.reserve(instance.id.size() + goal.size() + 20);
  if (with_id) (text += printable(instance.id)) += ": ";
  (((text += solvable ? "solvable (" : "unsolvable (") += goal) += ')') +=
      solvable ? "" : other_goal_hint(instance);
  text += '\n';
  if (explain) text += draw(instance.board) + explain_parity(instance.board, *instance.goal);
  return text;
}

ExitCode run_check(const Arguments& arguments) {
  const Limits limits = command_limits(arguments);
  const bool explain = arguments.has("explain");
  BoardSource boards(arguments);
  Report report(
      destination_of(arguments),
      explain ? "id,shape,goal,solvable,inversions,layer_distance,row_distance,column_distance,rule,board"
              : "id,shape,goal,solvable,board");
  ExitCode code = ExitCode::done;
  std::uint64_t checked = 0;
  std::vector<Field> row;
  std::shared_ptr<const Goal> last_goal;
  std::string setting;  // the same for most boards of a file
  while (const auto instance = boards.next()) {
    const Board& board = instance->board;
    const Board& goal = instance->goal->board;
    const bool solvable = is_solvable(board, *instance->goal);
    if (!solvable) code = ExitCode::no;
    if (instance->goal != last_goal) {
      last_goal = instance->goal;
      setting = report.is_text() ? describe(*last_goal) : board.shape().name();
    }
    if (report.is_text()) {
      report.text(verdict_text(*instance, setting, solvable, boards.is_file(), explain));
    } else {
      row.assign({instance->id, setting, instance->goal->name, solvable});
      if (explain && !instance->goal->is_plain()) {
        row.insert(row.end(), {{}, {}, {}, {}, kSetRule});
      } else if (explain) {
        const auto [layers, rows, columns] = axis_distances(board.shape(), board.blank(), goal.blank());
        row.insert(row.end(),
                   {count_inversions(board, goal), layers, rows, columns, Rule::of(board.shape()).text()});
      }
      row.push_back(board_field(board));
      report.row(row);
    }
    if (boards.may_wait()) report.flush();
    if (++checked % 1024 == 0) limits.report({"checking", "boards", static_cast<double>(checked)});
    if (boards.is_file() && limits.stopped()) {
      console::explain_stop(limits.stop(), count_of(checked, "board") + " checked");
      code = ExitCode::limit;
      break;
    }
  }
  report.finish();
  return code;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "[BOARD]",
          .summary = "say whether a board is solvable, and why",
          .options = board_options(
              {{"explain", "", "say why: by the inversions and the blank's distances, or by the blocks"}}),
          .examples = {"check '3 0 2/5 8 1/6 4 7' --explain", "check '1 2 3/4 = 5/7 6 0' --explain",
                       "check --file boards.txt --goal first --format csv"},
          .run = run_check};
}

}  // namespace taquin::cli
