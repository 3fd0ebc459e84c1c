#include "output/findings.hpp"

#include <fmt/format.h>

#include "cli/executor.hpp"
#include "output/explanation.hpp"
#include "taquin/limits.hpp"
#include "taquin/notation.hpp"
#include "taquin/solver.hpp"
#include "taquin/text.hpp"
#include "verify/certificate/certificate.hpp"
#include "verify/certificate/certificate_checker.hpp"
#include "verify/certificate/certificate_file.hpp"
#include "verify/transitivity.hpp"

namespace taquin::cli {
namespace {

/// Up to here an exhaustive search takes under a second.
constexpr int kQuickCells = 12;
constexpr int kLargestSide = 10;
constexpr std::string_view kLayout = "{:<9} {:<6} {:<12} {:<10} {:<49} {}\n";

std::vector<Shape> small_shapes() {
  std::vector<Shape> shapes;
  for (int rows = 1; rows * rows <= kQuickCells; ++rows) {
    for (int columns = std::max(rows, 2); rows * columns <= kQuickCells; ++columns)
      shapes.push_back({rows, columns});
  }
  for (int columns = 2; 2 * 2 * columns <= kQuickCells; ++columns) shapes.push_back({2, 2, columns});
  return shapes;
}

Evidence certify(const NamedGoal& goal, const Rule& rule, const Limits& limits, Output* file) {
  CertificateMaker maker(goal.board);
  if (file != nullptr) file->write(file_header(goal.board.shape(), goal.name));
  const auto next_loop = [&] {
    auto loop = maker.next();
    if (loop && file != nullptr) file->write(format_moves(*loop, goal.board) + "\n");
    return loop;
  };
  Evidence evidence = check_certificate(goal.board, rule, next_loop, limits);
  if (file != nullptr && evidence.stop != Stop::none) file->write(fmt::format("{}\n", kUnfinishedMark));
  if (file != nullptr) file->flush();
  return evidence;
}

bool is_quick(Method method, const Shape& shape, const Question& question) {
  constexpr int kQuickTransitivityCells = 27;
  if (method == Method::exhaustive) return shape.cells() <= kQuickCells;
  if (question.hypothesis) return method == Method::sampled;
  return method != Method::transitivity || (!shape.is_line() && shape.cells() <= kQuickTransitivityCells);
}

Evidence test_hypothesis(const Trial& trial, const Hypothesis& hypothesis, const Sampling& sampling,
                         const Limits& limits) {
  const Board& goal = trial.goal.board;
  if (trial.method == Method::sampled) return sample_hypothesis(goal, hypothesis, sampling, limits);
  Evidence evidence = workforce().search_all(goal, hypothesis, limits, trial.checkpoint);
  if (evidence.counterexample) {
    // Sampling starts at the goal, so its counterexample is easier to check by eye.
    const Evidence sampled = sample_hypothesis(goal, hypothesis, {.samples = 0}, limits);
    if (sampled.counterexample) evidence.counterexample = sampled.counterexample;
  }
  return evidence;
}

std::string explain_counterexample(const Evidence& evidence, const Board& goal, const Hypothesis& hypothesis,
                                   const Limits& limits) {
  constexpr double kSolvingSeconds = 1;
  constexpr std::size_t kLongestShown = 200;
  const Board& board = *evidence.counterexample;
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
  const std::string values = hypothesis.describe(terms_of(board, goal));
  return fmt::format("  {}{}the hypothesis calls it {}\n", values, values.empty() ? "" : ", so ", truth) +
         fmt::format(kCounts, "", "reachable", "unreachable") +
         fmt::format(kCounts, "claimed solvable", count(evidence.rightly_accepted),
                     count(evidence.wrongly_accepted)) +
         fmt::format(kCounts, "claimed unsolvable", count(evidence.wrongly_rejected),
                     count(evidence.rightly_rejected));
}

std::string describe_counterexample(const Board& board, const Board& goal) {
  constexpr int kReadableCells = 400;
  constexpr int kFewChanges = 12;
  std::string changes;
  int count = 0;
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
    if (board[cell] != goal[cell] && ++count <= kFewChanges)
      changes += fmt::format(", with {} in cell {}", board[cell], cell);
  }
  if (goal.shape().cells() > kReadableCells && count <= kFewChanges)
    return fmt::format("counterexample: the goal{}\n", changes);
  return fmt::format("counterexample: {}\n{}", format_board(board), draw(board));
}

}  // namespace

std::vector<Trial> trials_of(const Shape& shape, const Goal& goal, Method method, const Question& question) {
  const NamedGoal named{goal.on(shape), goal.name(shape)};
  if (method != Method::automatic && method != Method::all) return {{named, method}};
  std::vector<Trial> trials;
  for (const Method each : {Method::exhaustive, Method::certificate, Method::transitivity, Method::sampled}) {
    if (is_quick(each, shape, question) && (method == Method::all || trials.empty()))
      trials.push_back({named, each});
  }
  return trials;
}

std::vector<Trial> default_trials(const Goal& goal, Method method, const Question& question) {
  std::vector<Trial> trials;
  const auto add = [&](const Shape& shape, Method chosen) {
    if (!goal.fits(shape)) return;
    for (Trial& trial : trials_of(shape, goal, chosen, question)) {
      if (is_quick(trial.method, shape, question)) trials.push_back(std::move(trial));
    }
  };
  for (const Shape& shape : small_shapes()) add(shape, method);
  for (const int dimensions : {2, 3}) {
    for (int side = 2; side <= kLargestSide; ++side) {
      const Shape shape(std::vector(dimensions, side));
      if (shape.cells() > kQuickCells) {
        add(shape, method);
      } else if (method == Method::automatic) {
        add(shape, Method::certificate);
      }
    }
  }
  return trials;
}

void require_fits(const Trial& trial, const Limits& limits) {
  if (trial.method == Method::exhaustive) workforce().require_room_for_all(trial.goal.board.shape(), limits);
  if (trial.method == Method::transitivity) require_transitivity_fits(trial.goal.board.shape(), limits);
  if (trial.method == Method::certificate) CertificateMaker::require_fits(trial.goal.board.shape());
}

Finding run_trial(const Trial& trial, const Limits& limits, const Question& question, Output* certificate) {
  const Stopwatch stopwatch;
  if (const auto& hypothesis = question.hypothesis) {
    Finding finding{trial, hypothesis->text(), test_hypothesis(trial, *hypothesis, question.sampling, limits),
                    stopwatch.seconds()};
    if (finding.evidence.counterexample)
      finding.details = explain_counterexample(finding.evidence, trial.goal.board, *hypothesis, limits);
    return finding;
  }
  const Rule rule = Rule::of(trial.goal.board.shape());
  Evidence evidence;
  if (trial.method == Method::exhaustive)
    evidence = workforce().search_all(trial.goal.board, std::nullopt, limits, trial.checkpoint);
  if (trial.method == Method::certificate) evidence = certify(trial.goal, rule, limits, certificate);
  if (trial.method == Method::transitivity) evidence = verify_by_transitivity(trial.goal.board, rule, limits);
  if (trial.method == Method::sampled)
    evidence = sample_solutions(trial.goal.board, rule, question.sampling, limits);
  return {trial, rule.text(), std::move(evidence), stopwatch.seconds()};
}

std::string findings_heading() {
  return fmt::format(kLayout, "shape", "goal", "method", "verdict", "solvable exactly when", "evidence");
}

void add_finding(Report& report, const Finding& finding) {
  constexpr std::array<std::string_view, 3> kVerdictNames{"proved", "supported", "refuted"};
  const Evidence& evidence = finding.evidence;
  const NamedGoal& goal = finding.trial.goal;
  const std::string_view method = name_of(finding.trial.method, kMethodNames);
  const std::string_view verdict = name_of(evidence.verdict, kVerdictNames);
  Field mismatches;
  if (evidence.wrongly_accepted && evidence.wrongly_rejected)
    mismatches = *evidence.wrongly_accepted + *evidence.wrongly_rejected;
  report.row({goal.board.shape().name(), goal.name, finding.rule, method, verdict,
              Field::digits(evidence.arrangements), Field::digits(evidence.reachable), mismatches,
              evidence.wrongly_accepted, evidence.wrongly_rejected,
              evidence.counterexample ? Field(format_board(*evidence.counterexample)) : Field(),
              finding.seconds, evidence.summary, evidence.rightly_accepted, evidence.rightly_rejected});
  report.text(fmt::format(kLayout, goal.board.shape().name(), goal.name, method, verdict,
                          printable(finding.rule), evidence.summary));
  if (evidence.counterexample) report.text(describe_counterexample(*evidence.counterexample, goal.board));
  report.text(finding.details);
  report.flush();
}

}  // namespace taquin::cli
