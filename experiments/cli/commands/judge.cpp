#include <fmt/format.h>

#include <atomic>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "output/console.hpp"
#include "taquin/labels.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

std::string verdict_of(const Judgement& judgement) {
  if (!judgement.played.is_readable) return "unreadable";
  std::string text =
      judgement.solves ? "solved in " + count_of(judgement.played.length, "move") : "misses the goal";
  if (const auto illegal = judgement.first_illegal()) text = fmt::format("move {} is illegal", *illegal);
  if (!judgement.solves && judgement.remaining) text += fmt::format(", with {} to go", *judgement.remaining);
  if (const auto excess = judgement.excess())
    text += *excess > 0 ? fmt::format("; {} wasted", *excess) : judgement.solves ? ", optimal" : "";
  return text;
}

struct Scores {
  std::uint64_t answers = 0;
  std::uint64_t solving = 0;
  std::uint64_t optimal = 0;
  std::uint64_t illegal = 0;
  std::uint64_t unreadable = 0;

  void add(const Judgement& judgement) {
    ++answers;
    solving += judgement.solves ? 1 : 0;
    optimal += judgement.solves && judgement.excess() == 0 ? 1 : 0;
    illegal += judgement.first_illegal() ? 1 : 0;
    unreadable += judgement.played.is_readable ? 0 : 1;
  }

  [[nodiscard]] std::string text() const {
    return fmt::format("{}: {} solved, {} optimally; {} illegal, {} unreadable{}",
                       count_of(answers, "answer"), format_count(solving), format_count(optimal),
                       format_count(illegal), format_count(unreadable),
                       solving == 0 ? "; --moves names another notation" : "");
  }
};

ExitCode run_judge(const Arguments& arguments) {
  constexpr double kDefaultSeconds = 10;
  SolveOptions options = solve_options(arguments);
  options.untimed_tables = true;
  BoardSource boards = BoardSource::with_moves(arguments);
  Report report(destination_of(arguments),
                "id,shape,goal,readable,legal,first_illegal,solves,length,distance,excess,remaining");
  const auto next = [&]() -> std::optional<Answer> {
    auto instance = boards.next();
    if (!instance) return std::nullopt;
    const WrittenMoves& moves = boards.moves();
    return Answer{*std::move(instance), moves.is_missing ? std::nullopt : std::optional(moves.text),
                  notation_of(moves, arguments)};
  };
  Scores scores;
  std::atomic<bool> is_drained = false;
  const auto write = [&](const Answer& answer, const Judgement& judgement) {
    const Instance& instance = answer.instance;
    const PlayedMoves& played = judgement.played;
    scores.add(judgement);
    if (report.is_text()) {
      report.text(fmt::format("{}: {} ({}, goal {})\n", printable(instance.id), verdict_of(judgement),
                              instance.board.shape().name(), instance.goal->name));
    } else {
      report.row({instance.id, instance.board.shape().name(), instance.goal->name, played.is_readable,
                  played.is_legal(), judgement.first_illegal(), judgement.solves,
                  played.is_readable ? Field(played.length) : Field(), judgement.distance, judgement.excess(),
                  judgement.remaining});
    }
    if (is_drained || instance.board.shape().cells() > 16) report.flush();
  };
  Labeller(options).judge_many(next, write, untimed_limits(arguments),
                               {arguments.seconds("time-limit").value_or(kDefaultSeconds),
                                [&] { return is_drained = boards.may_wait(); }});
  report.finish();
  if (boards.is_file()) console::notice(scores.text());
  return ExitCode::done;
}

}  // namespace

Command judge_command() {
  return {
      .name = "judge",
      .operands = "[BOARD MOVES]",
      .summary = "score answers against the true distances",
      .max_operands = 2,
      .options = moves_options({}),
      .examples = {"judge --file answers.jsonl --output scores.csv", "judge '1 2 3/4 5 6/0 7 8' 'right, up'"},
      .run = run_judge};
}

}  // namespace taquin::cli
