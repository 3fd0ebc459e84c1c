#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "output/console.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/labels.hpp"

namespace taquin::cli {
namespace {

std::string verdict_of(const Judgement& judgement) {
  if (!judgement.is_readable()) return "unreadable: " + judgement.played.reason;
  if (judgement.kind == AnswerKind::unsolvable)
    return judgement.correct ? "rightly says that there is no solution"
                             : "wrongly says that there is no solution";
  std::string text =
      judgement.solves ? "solved in " + count_of(judgement.played.length, "move") : "misses the goal";
  if (const auto illegal = judgement.first_illegal()) text = fmt::format("move {} is illegal", *illegal);
  if (!judgement.solves && judgement.remaining)
    text += fmt::format(", and it ends {} from the goal", count_of(*judgement.remaining, "move"));
  if (const auto excess = judgement.excess(); excess && judgement.solves)
    text += *excess > 0 ? fmt::format(", {} more than needed", *excess) : ", optimal";
  return fmt::format("{}: {}", text, quote(judgement.text));
}

struct Scores {
  std::uint64_t answers = 0;
  std::uint64_t correct = 0;
  std::uint64_t optimal = 0;
  std::uint64_t unproved = 0;
  std::uint64_t illegal = 0;
  std::map<AnswerKind, std::uint64_t> unreadable;

  void add(const Judgement& judgement) {
    ++answers;
    correct += judgement.correct ? 1 : 0;
    optimal += judgement.solves && judgement.excess() == 0 ? 1 : 0;
    unproved += judgement.solves && !judgement.distance ? 1 : 0;
    illegal += judgement.first_illegal() ? 1 : 0;
    if (!judgement.is_readable()) ++unreadable[judgement.kind];
  }

  [[nodiscard]] std::string text() const {
    const auto share = [&](std::uint64_t count, std::string_view word) {
      return fmt::format(
          "{} {} ({:.1f}%)", format_count(count), word,
          100.0 * static_cast<double>(count) / static_cast<double>(std::max<std::uint64_t>(answers, 1)));
    };
    std::uint64_t unread = 0;
    for (const auto& [kind, count] : unreadable) unread += count;
    std::string text = fmt::format("{}: {}, {}, {} illegal, {} unreadable", count_of(answers, "answer"),
                                   share(correct, "correct"), share(optimal, "optimal"),
                                   format_count(illegal), format_count(unread));
    if (unproved > 0)
      text +=
          fmt::format("\n{} more may be optimal; --time-limit gives longer to tell", format_count(unproved));
    if (unread > 0) {
      const auto [kind, count] =
          *std::ranges::max_element(unreadable, {}, [](const auto& entry) { return entry.second; });
      text += fmt::format("\nthe commonest reason, for {} of the unreadable: {}", format_count(count),
                          explain(kind));
    }
    return correct == 0 && illegal > 0 ? text + "\nif the answers say where the tiles go, give --moves tile"
                                       : text;
  }
};

ExitCode run_judge(const Arguments& arguments) {
  constexpr double kDefaultSeconds = 10;
  const LabelOptions options = label_options(arguments);
  BoardSource boards = BoardSource::with_moves(arguments);
  const std::optional<AnswerPattern> pattern(arguments.text("extract"));
  static_cast<void>(move_format(arguments));  // refuses a bad one before any row
  Report report(
      destination_of(arguments),
      with_kept_columns("id,shape,goal,readable,legal,first_illegal,solves,length,distance,excess,remaining,"
                        "answer,correct,reason",
                        arguments));
  const auto next = [&]() -> std::optional<Answer> {
    auto instance = boards.next();
    if (!instance) return std::nullopt;
    const WrittenMoves& moves = boards.moves();
    return Answer{*std::move(instance), moves.is_missing ? std::nullopt : std::optional(moves.text),
                  move_format(arguments, moves.notation), pattern};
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
      report.row(with_kept_fields(
          {instance.id, instance.board.shape().name(), instance.goal->name, judgement.is_readable(),
           judgement.is_legal(), judgement.first_illegal(), judgement.solves,
           played.is_readable ? Field(played.length) : Field(), judgement.distance, judgement.excess(),
           judgement.remaining, answer.moves ? Field(judgement.text) : Field(), judgement.correct,
           played.reason.empty() ? Field() : Field(played.reason)},
          instance));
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
      .options = moves_options(
          {{"extract", "REGEX", "the answer is the first group of the last match"}, kKeepOption}),
      .examples = {"judge --file answers.jsonl --output scores.csv", "judge '1 2 3/4 5 6/0 7 8' 'right, up'"},
      .run = run_judge};
}

}  // namespace taquin::cli
