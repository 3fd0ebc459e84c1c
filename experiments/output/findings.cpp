#include "output/findings.hpp"

#include <fmt/format.h>

#include "output/explanation.hpp"
#include "taquin/blocks.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"
#include "taquin/solver.hpp"

namespace taquin::cli {
namespace {

constexpr std::string_view kLayout = "{:<13} {:<6} {:<12} {:<10} {:<49} {}\n";
constexpr std::size_t kGoalWidth = 6;
constexpr std::size_t kRuleWidth = 49;

std::string describe_counterexample(const Board& board, const Board& goal) {
  constexpr int kReadableCells = 400;
  constexpr int kFewChanges = 12;
  std::string changes;
  int count = 0;
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
    if (board[cell] != goal[cell] && ++count <= kFewChanges)
      changes += fmt::format(", with {} in cell {}", board[cell], goal.shape().place(cell));
  }
  if (goal.shape().cells() > kReadableCells && count <= kFewChanges)
    return fmt::format("counterexample: the goal{}\n", changes);
  return fmt::format("counterexample: {}\n{}", format_board(board), draw(board));
}

}  // namespace

std::string explain_counterexample(const Finding& finding, const Hypothesis& hypothesis,
                                   const Limits& limits) {
  constexpr double kSolvingSeconds = 1;
  constexpr std::size_t kLongestShown = 200;
  const Board& goal = finding.goal.board;
  const Board& board = *finding.counterexample;
  const Solution solution = Solver().solve(board, goal, limits.within(kSolvingSeconds));
  std::string truth =
      solution.status == Status::unsolvable ? "solvable, but it is not" : "unsolvable, but it can be solved";
  if (solution.status == Status::solved) {
    truth +=
        fmt::format(" in {}{}", solution.optimal ? "" : "at most ", count_of(solution.moves.size(), "move"));
    if (!solution.moves.empty() && solution.moves.size() <= kLongestShown)
      truth += ": " + format_moves(solution.moves, board);
  }
  const auto count = [](const std::optional<std::uint64_t>& value) {
    return format_count(value.value_or(0));
  };
  constexpr std::string_view kCounts = "  {:<20}{:>16}{:>16}\n";
  const std::string values = hypothesis.describe(board, goal);
  return fmt::format("  {}{}the hypothesis calls it {}\n", values, values.empty() ? "" : ", so ", truth) +
         fmt::format(kCounts, "", "reachable", "unreachable") +
         fmt::format(kCounts, "claimed solvable", count(finding.rightly_accepted),
                     count(finding.wrongly_accepted)) +
         fmt::format(kCounts, "claimed unsolvable", count(finding.wrongly_rejected),
                     count(finding.rightly_rejected));
}

std::string findings_heading() {
  return fmt::format(kLayout, "shape", "goal", "method", "verdict", "solvable exactly when", "evidence");
}

void add_finding(Report& report, const Finding& finding) {
  const Goal& goal = finding.goal;
  const std::string_view method = name_of(finding.method, kMethodNames);
  const std::string_view verdict = name_of(finding.verdict, kVerdictNames);
  const Shape& shape = goal.board.shape();
  std::string components;
  if (const auto count = parse_integer<std::uint64_t>(finding.components); count && !shape.is_box())
    components = "; " + count_of(*count, "component");
  Field mismatches;
  if (finding.wrongly_accepted && finding.wrongly_rejected)
    mismatches = *finding.wrongly_accepted + *finding.wrongly_rejected;
  report.row({goal.board.shape().name(), goal.name, finding.claim, method, verdict,
              Field::digits(finding.arrangements), Field::digits(finding.reachable), mismatches,
              finding.wrongly_accepted, finding.wrongly_rejected,
              finding.counterexample ? Field(format_board(*finding.counterexample)) : Field(),
              finding.seconds, finding.summary, finding.rightly_accepted, finding.rightly_rejected,
              Field::digits(finding.components),
              shape.is_box() ? Field() : Field(BlockRule(goal.board).text())});
  const std::string rule = printable(finding.claim);
  const std::string evidence = finding.summary + components;
  const bool is_long = rule.size() > kRuleWidth;
  const bool has_own_line = goal.name.size() > kGoalWidth;
  if (has_own_line) report.text(fmt::format("{:<13} {}\n", shape.name(), goal.name));
  report.text(fmt::format(kLayout, has_own_line ? "" : shape.name(), has_own_line ? "" : goal.name, method,
                          verdict, rule, is_long ? "" : evidence));
  if (is_long) report.text(fmt::format(kLayout, "", "", "", "", "", evidence));
  if (finding.counterexample) report.text(describe_counterexample(*finding.counterexample, goal.board));
}

}  // namespace taquin::cli
