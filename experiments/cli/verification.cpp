#include "cli/verification.hpp"

#include <fmt/core.h>

#include "cli/explanation.hpp"
#include "support/stopwatch.hpp"
#include "support/text.hpp"
#include "taquin/notation.hpp"
#include "verify/certificate.hpp"
#include "verify/certificate_checker.hpp"
#include "verify/certificate_file.hpp"
#include "verify/exhaustive.hpp"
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

}  // namespace

Trial trial_of(const Shape& shape, const Goal& goal, Method method) {
  if (method == Method::automatic)
    method = shape.cells() <= kQuickCells ? Method::exhaustive : Method::certificate;
  return {{goal.on(shape), goal.name(shape)}, method};
}

std::vector<Trial> default_trials(const Goal& goal, Method method) {
  std::vector<Trial> trials;
  const auto add = [&](const Shape& shape, Method chosen) {
    constexpr int kQuickTransitivityCells = 27;
    if (chosen == Method::transitivity && (shape.is_line() || shape.cells() > kQuickTransitivityCells))
      return;
    if (goal.fits(shape)) trials.push_back(trial_of(shape, goal, chosen));
  };
  for (const Shape& shape : small_shapes()) add(shape, method);
  if (method == Method::exhaustive) return trials;
  for (const int dimensions : {2, 3}) {
    for (int side = 2; side <= kLargestSide; ++side) {
      const Shape shape(std::vector(dimensions, side));
      if (method == Method::automatic) add(shape, Method::certificate);
      if (method != Method::automatic && shape.cells() > kQuickCells) add(shape, method);
    }
  }
  return trials;
}

void require_fits(const Trial& trial, const Limits& limits) {
  if (trial.method == Method::exhaustive) require_exhaustive_fits(trial.goal.board.shape(), limits);
  if (trial.method == Method::transitivity) require_transitivity_fits(trial.goal.board.shape(), limits);
  if (trial.method == Method::certificate) CertificateMaker::require_fits(trial.goal.board.shape());
}

Finding run_trial(const Trial& trial, const Limits& limits, Output* certificate) {
  const Stopwatch stopwatch;
  const Rule rule = Rule::of(trial.goal.board.shape());
  Evidence evidence;
  if (trial.method == Method::exhaustive)
    evidence = verify_exhaustively(trial.goal.board, claim_of(rule), limits);
  if (trial.method == Method::certificate) evidence = certify(trial.goal, rule, limits, certificate);
  if (trial.method == Method::transitivity) evidence = verify_by_transitivity(trial.goal.board, rule, limits);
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
              finding.seconds, evidence.summary});
  report.text(fmt::format(kLayout, goal.board.shape().name(), goal.name, method, verdict,
                          printable(finding.rule), evidence.summary));
  if (evidence.counterexample) {
    report.text(fmt::format("counterexample: {}\n{}", format_board(*evidence.counterexample),
                            draw(*evidence.counterexample)));
  }
  report.flush();
}

}  // namespace taquin::cli
