#include <fmt/format.h>

#include <algorithm>

#include "cli/inputs.hpp"
#include "cli/long_jobs.hpp"
#include "distributed/checkpoint.hpp"
#include "output/console.hpp"
#include "output/findings.hpp"
#include "taquin/errors.hpp"
#include "taquin/limits.hpp"
#include "taquin/text.hpp"
#include "verify/certificate/certificate_checker.hpp"
#include "verify/certificate/certificate_file.hpp"

namespace taquin::cli {
namespace {

std::string explain_rule(const Shape& shape) {
  if (shape.is_line()) return "  On a line no tile can pass another, and the blank can go anywhere.\n";
  constexpr std::array kMoveWords{"between layers", "up or down", "left or right"};
  std::string text;
  for (const Axis axis : kAxes) {
    if (shape.side(axis) == 1) continue;
    text +=
        fmt::format("  A move {} carries a tile past {}, so it {}.\n", kMoveWords[axis],
                    count_of(shape.stride(axis) - 1, "other"),
                    Rule::of(shape).counts_axis[axis]
                        ? fmt::format("changes the parity of both inversions and {}", kDistanceNames[axis])
                        : "keeps the parity of inversions");
  }
  return text;
}

/// Shows findings as they come, and keeps the exit code that they add up to.
class Findings {
 public:
  explicit Findings(const Arguments& arguments)
      : report_(destination_of(arguments), kVerifyColumns), explain_(arguments.has("explain")) {}

  /// Returns whether to go on.
  bool add(const Finding& finding) {
    const Shape& shape = finding.trial.goal.board.shape();
    if (finding.evidence.stop != Stop::none) {
      console::explain_stop(finding.evidence.stop, fmt::format("{} has no verdict", shape.name()));
      code_ = ExitCode::limit;
      return false;
    }
    if (count_++ == 0) report_.text(findings_heading());
    add_finding(report_, finding);
    if (explain_) report_.text(explain_rule(shape));
    if (finding.evidence.verdict == Verdict::refuted) code_ = ExitCode::no;
    return true;
  }

  [[nodiscard]] bool empty() const { return count_ == 0 && code_ == ExitCode::done; }

  ExitCode finish() {
    report_.finish();
    return code_;
  }

 private:
  Report report_;
  bool explain_;
  int count_ = 0;
  ExitCode code_ = ExitCode::done;
};

ExitCode check_saved(const std::string& path, const Arguments& arguments) {
  for (const std::string_view other :
       {"method", "goal", "certificate", "hypothesis", "checkpoint", "dry-run"})
    arguments.forbid_together("check-certificate", other);
  if (!arguments.operands().empty()) throw InputError("a saved certificate names its own shapes");
  const Limits limits = command_limits(arguments);
  CertificateReader reader(path);
  Findings findings(arguments);
  while (const auto goal = reader.next_certificate()) {
    const Stopwatch stopwatch;
    const Rule rule = Rule::of(goal->board.shape());
    Evidence evidence = check_certificate(goal->board, rule, [&] { return reader.next_loop(); }, limits);
    if (!findings.add({{*goal, Method::certificate}, rule.text(), std::move(evidence), stopwatch.seconds()}))
      break;
  }
  if (findings.empty()) throw InputError(fmt::format("{} holds no certificate", printable(path)));
  return findings.finish();
}

std::vector<Trial> choose_trials(const Arguments& arguments, const Question& question) {
  auto method = arguments.choice<Method>("method", kMethodNames);
  // These two are for a search, which `auto` would not choose on a shape that needs them.
  if ((arguments.has("checkpoint") || arguments.has("dry-run")) && method == Method::automatic)
    method = Method::exhaustive;
  if (arguments.has("certificate") && method == Method::automatic) method = Method::certificate;
  if (arguments.has("certificate") && method != Method::certificate) {
    throw InputError("--certificate saves the evidence of --method certificate");
  }
  if (question.hypothesis && (method == Method::certificate || method == Method::transitivity)) {
    throw InputError(
        "certificates and transitivity prove the parity rule; test a hypothesis with --method exhaustive or "
        "sampled");
  }
  const Goal goal = given_goal(arguments).value_or(Goal());
  std::vector<Trial> trials;
  for (const std::string& shape : arguments.operands()) {
    for (Trial& trial : trials_of(Shape::parse(shape), goal, method, question))
      trials.push_back(std::move(trial));
  }
  if (!trials.empty()) return trials;
  if (goal.is_word()) return default_trials(goal, method, question);
  if (const auto shape = goal.shape()) return trials_of(*shape, goal, method, question);
  throw InputError("name the shape that the goal is for");
}

/// Of several searches, each has a folder of its own, which it also finds later when it is run alone.
void add_checkpoints(std::vector<Trial>& trials, const Checkpointing& checkpoint) {
  const auto searches = std::ranges::count(trials, Method::exhaustive, &Trial::method);
  if (searches == 0) throw InputError("--checkpoint saves the search of --method exhaustive");
  for (Trial& trial : trials) {
    trial.checkpoint = checkpoint;
    const std::filesystem::path own = checkpoint.folder / trial.goal.board.shape().name();
    if (searches > 1 || has_checkpoint(own)) trial.checkpoint->folder = own;
  }
}

ExitCode plan(const std::vector<Trial>& trials, const Arguments& arguments) {
  DryRun dry_run(arguments);
  for (const Trial& trial : trials) {
    const Shape& shape = trial.goal.board.shape();
    if (trial.method == Method::exhaustive) {
      dry_run.add(shape, "exhaustive", open_sweep_needs(shape, dry_run.ranks()));
    } else {
      dry_run.add_unshared(shape, name_of(trial.method, kMethodNames),
                           "this method is not planned, shared or saved");
    }
  }
  return dry_run.finish();
}

ExitCode run_verify(const Arguments& arguments) {
  if (const auto path = arguments.text("check-certificate")) return check_saved(*path, arguments);
  const Limits limits = command_limits(arguments);
  Question question{.sampling = {arguments.integer("samples", 1), arguments.count("seed").value_or(1)}};
  if (const auto text = arguments.text("hypothesis")) question.hypothesis.emplace(*text);
  std::vector<Trial> trials = choose_trials(arguments, question);
  if (const auto checkpoint = checkpointing(arguments)) add_checkpoints(trials, *checkpoint);
  if (arguments.has("dry-run")) return plan(trials, arguments);
  for (const Trial& trial : trials) require_fits(trial, limits);

  std::optional<Output> certificate;
  if (const auto path = arguments.text("certificate")) certificate.emplace(console::destination(*path));
  Findings findings(arguments);
  for (const Trial& trial : trials) {
    if (!findings.add(run_trial(trial, limits, question, certificate ? &*certificate : nullptr))) break;
  }
  const ExitCode code = findings.finish();
  for (const Trial& trial : trials) {
    if (code != ExitCode::limit && trial.checkpoint && trial.method == Method::exhaustive)
      remove_checkpoint(trial.checkpoint->folder);
  }
  return code;
}

}  // namespace

Command verify_command() {
  return {.name = "verify",
          .operands = "[SHAPE...]",
          .summary = "prove which boards are solvable, or test a hypothesis",
          .max_operands = kAnyNumber,
          .options = long_job_options(
              {goal_option(),
               {"hypothesis", "EXPR", "test your own rule, such as 'even(inversions + row_distance)'"},
               {"method", "METHOD", "auto, exhaustive, certificate, transitivity, sampled or all"},
               {"samples", "N", "how many random boards to try (default: by the shape's size)"},
               {"seed", "N", "for those boards (default: 1)"},
               {"explain", "", "say why the rule has its form"},
               {"certificate", "FILE", "save the certificate's loops, one a line"},
               {"check-certificate", "FILE", "replay a saved certificate"}}),
          .examples = {"verify 3x3 3x4 2x2x2", "verify 3x4 --hypothesis 'even(inversions)'",
                       "verify 2x7 --method exhaustive", "verify 4x4x4 --certificate loops.txt"},
          .run = run_verify};
}

}  // namespace taquin::cli
