#include <fmt/format.h>
#include <tbb/parallel_pipeline.h>

#include <utility>

#include "board/grid.hpp"
#include "cli/board_source.hpp"
#include "cli/console.hpp"
#include "cli/explanation.hpp"
#include "cli/inputs.hpp"
#include "cli/report.hpp"
#include "cli/signals.hpp"
#include "cli/solving.hpp"
#include "solve/algorithms.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin::cli {
namespace {

struct Answer {
  Instance instance;
  double preparing_seconds = 0;
  Solution solution;
};

std::string headline(const Instance& instance, const Solution& solution) {
  const std::string where = describe(*instance.goal);
  if (solution.status == Status::unsolvable)
    return fmt::format("unsolvable ({}){}", where, other_goal_hint(instance.board));
  const std::string effort =
      fmt::format("{}{}{}, {}, {:.3f} s", solution.algorithm, solution.heuristic.empty() ? "" : " with ",
                  printable(solution.heuristic), count_of(solution.expanded, "expansion"), solution.seconds);
  const std::string bound = fmt::format("at least {} needed", count_of(solution.lower_bound, "move"));
  if (solution.status != Status::solved)
    return fmt::format("{}: {} ({}; {})", name_of(solution.status, kStatusNames), bound, where, effort);
  return fmt::format("{}, {}{} ({}; {})", count_of(solution.moves.size(), "move"),
                     solution.optimal ? "optimal" : "not proved optimal: " + bound,
                     solution.all.empty() ? "" : fmt::format(", in {}", count_of(solution.all.size(), "way")),
                     where, effort);
}

class SolveCommand {
 public:
  explicit SolveCommand(const Arguments& arguments)
      : options_(solve_options(arguments)),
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
    using Item = std::shared_ptr<Answer>;
    constexpr int kBoardsAheadPerThread = 16;
    tbb::parallel_pipeline(
        static_cast<std::size_t>(thread_count()) * kBoardsAheadPerThread,
        tbb::make_filter<void, Item>(tbb::filter_mode::serial_in_order, [&](tbb::flow_control& flow) {
          Item item = read();
          if (!item) flow.stop();
          return item;
        }) & tbb::make_filter<Item, Item>(tbb::filter_mode::parallel, [&](Item item) {
          item->solution = solver_.solve(item->instance.board, item->instance.goal->board,
                                         seconds_ ? limits_.within(*seconds_) : limits_);
          item->solution.table_seconds += item->preparing_seconds;
          return item;
        }) & tbb::make_filter<Item, void>(tbb::filter_mode::serial_in_order, [&](const Item& item) {
          write(*item);
        }));
    if (reading_error_) std::rethrow_exception(reading_error_);
    report_.finish();
    return code_;
  }

 private:
  /// A bad line ends the reading, but the boards before it are still solved.
  std::shared_ptr<Answer> read() {
    try {
      auto instance = stop_requested() ? std::nullopt : boards_.next();
      if (!instance) return nullptr;
      const double preparing = boards_.is_file() && seconds_
                                   ? prepare_tables(solver_, options_, instance->goal->board, limits_)
                                   : 0;
      return std::make_shared<Answer>(*std::move(instance), preparing);
    } catch (const Error&) {
      reading_error_ = std::current_exception();
      return nullptr;
    }
  }

  void write(const Answer& answer) {
    const Instance& instance = answer.instance;
    const Solution& solution = answer.solution;
    report_.text(fmt::format("{}{}\n", boards_.is_file() ? printable(instance.id) + ": " : "",
                             headline(instance, solution)));
    for (const Moves& moves :
         solution.all.empty() ? std::span(&solution.moves, 1) : std::span(solution.all)) {
      if (!report_.is_text()) {
        report_.row(solution_row(instance, solution, moves, notation_));
      } else if (!moves.empty()) {
        report_.text(format_moves(moves, instance.board, notation_) + "\n");
      }
    }
    if (explain_) report_.text(draw(instance.board) + explain_parity(instance.board, instance.goal->board));
    report_.flush();
    if (solution.status == Status::solved && !solution.optimal && options_.algorithm == "auto" &&
        instance.board.shape().cells() <= Grid::kMaxCells && !std::exchange(hinted_, true)) {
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
