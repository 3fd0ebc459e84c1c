#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <map>

#include "cli/inputs.hpp"
#include "cli/long_jobs.hpp"
#include "output/block_explanation.hpp"
#include "output/console.hpp"
#include "output/explanation.hpp"
#include "output/findings.hpp"
#include "taquin/blocks.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/graphs.hpp"
#include "taquin/limits.hpp"
#include "taquin/parity.hpp"

namespace taquin::cli {
namespace {

std::string explain_rule(const Goal& goal) {
  const Shape& shape = goal.shape();
  if (!goal.is_plain()) return explain_set_rule(goal);
  if (!shape.is_box()) return explain_blocks(BlockRule(goal.board));
  if (shape.is_line()) return "  On a line no tile can pass another, and the blank can go anywhere.\n";
  constexpr std::array kMoveWords{"between layers", "up or down", "left or right"};
  std::string text;
  for (const Axis axis : kAllAxes) {
    if (shape.side(axis) == 1) continue;
    text += fmt::format("  A move {} carries a tile past {}, so it {}.\n",
                        axis < kAxes.size() ? kMoveWords[axis] : fmt::format("along axis {}", axis + 1),
                        count_of(shape.stride(axis) - 1, "other"),
                        Rule::of(shape).counts_axis[axis]
                            ? fmt::format("changes the parity of both inversions and {}", distance_name(axis))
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
  bool add(const Finding& finding, std::string_view details = "") {
    const Shape& shape = finding.goal.board.shape();
    if (finding.stop != Stop::none) {
      console::explain_stop(finding.stop, fmt::format("{} has no verdict", shape.name()));
      code_ = ExitCode::limit;
      return false;
    }
    if (verdicts_.empty()) report_.text(findings_heading());
    add_finding(report_, finding);
    report_.text(details);
    report_.flush();
    if (explain_) report_.text(explain_rule(finding.goal));
    ++verdicts_[finding.verdict];
    if (finding.verdict == Verdict::refuted) code_ = ExitCode::no;
    return true;
  }

  void sum_up() {
    std::vector<std::string> counts;
    counts.reserve(verdicts_.size());
    for (const auto& [verdict, count] : verdicts_)
      counts.push_back(fmt::format("{} {}", format_count(count), name_of(verdict, kVerdictNames)));
    if (!counts.empty()) report_.text(fmt::format("in all: {}\n", fmt::join(counts, ", ")));
  }

  ExitCode finish() {
    report_.finish();
    return code_;
  }

 private:
  Report report_;
  bool explain_;
  std::map<Verdict, std::uint64_t> verdicts_;
  ExitCode code_ = ExitCode::done;
};

ExitCode check_saved(const std::string& path, const Arguments& arguments) {
  arguments.forbid_together("check-certificate", {"method", "goal", "certificate", "hypothesis", "checkpoint",
                                                  "dry-run", "graphs"});
  if (!arguments.operands().empty()) throw InputError("a saved certificate names its own shapes");
  const Limits limits = command_limits(arguments);
  Findings findings(arguments);
  check_certificates(path, limits, [&](const Finding& finding) { findings.add(finding); });
  return findings.finish();
}

VerifyOptions verify_options(const Arguments& arguments) {
  VerifyOptions options{.hypothesis = arguments.text("hypothesis"),
                        .method = arguments.choice<Method>("method", kMethodNames),
                        .samples = arguments.integer("samples", 1),
                        .seed = arguments.count("seed").value_or(1)};
  // These two are for a search, which `auto` would not choose on a shape that needs them.
  if ((arguments.has("checkpoint") || arguments.has("dry-run")) && options.method == Method::automatic)
    options.method = Method::exhaustive;
  if (arguments.has("certificate") && options.method == Method::automatic)
    options.method = Method::certificate;
  // The engine checks these too, but cannot name the flags.
  if (arguments.has("certificate") && options.method != Method::certificate)
    throw InputError("--certificate saves the evidence of --method certificate");
  if (options.hypothesis &&
      (options.method == Method::certificate || options.method == Method::transitivity)) {
    throw InputError(
        "certificates and transitivity prove the parity rule; test a hypothesis with --method exhaustive or "
        "sampled");
  }
  return options;
}

std::vector<Trial> choose_trials(const Arguments& arguments, const VerifyOptions& options) {
  const std::string goal = given_goal(arguments).value_or("last");
  std::vector<Trial> trials;
  for (const std::string& shape : arguments.operands()) {
    for (Trial& trial : trials_of(Shape::parse(shape), goal, options)) trials.push_back(std::move(trial));
  }
  if (!trials.empty()) return trials;
  if (std::ranges::count(kUsualGoals, goal) > 0) return default_trials(goal, options);
  if (const auto shape = shape_of_goal(goal)) return trials_of(*shape, goal, options);
  throw InputError("name the shape that the goal is for");
}

void add_checkpoints(std::vector<Trial>& trials, const Checkpointing& checkpoint) {
  const auto is_search = [](const Trial& trial) { return trial.options.method == Method::exhaustive; };
  if (std::ranges::none_of(trials, is_search))
    throw InputError("--checkpoint saves the search of --method exhaustive");
  for (Trial& trial : trials) {
    if (is_search(trial)) trial.options.checkpoint = checkpoint;
  }
  separate_checkpoints(trials);
}

ExitCode plan(const std::vector<Trial>& trials, const Arguments& arguments, const Executor& executor) {
  DryRun dry_run(arguments, executor);
  for (const Trial& trial : trials) {
    const Shape& shape = trial.goal.board.shape();
    if (trial.options.method == Method::exhaustive && trial.goal.is_plain()) {
      dry_run.add(shape, "exhaustive", exhaustive_needs(shape, dry_run.ranks()));
    } else {
      dry_run.add_unshared(shape, name_of(trial.options.method, kMethodNames),
                           "this method is not planned, shared or saved");
    }
  }
  return dry_run.finish();
}

ExitCode verify_graphs(const std::string& path, const Arguments& arguments) {
  arguments.forbid_together("graphs", {"certificate", "checkpoint", "dry-run"});
  if (!arguments.operands().empty()) throw InputError("give either shapes or --graphs");
  GraphReader graphs(path);
  Findings findings(arguments);
  verify_each([&] { return graphs.next(); }, [&](const Finding& finding) { findings.add(finding); },
              given_goal(arguments).value_or("last"), verify_options(arguments), command_limits(arguments));
  findings.sum_up();
  return findings.finish();
}

ExitCode run_verify(const Arguments& arguments, Executor& executor) {
  if (const auto path = arguments.text("check-certificate")) return check_saved(*path, arguments);
  if (const auto path = arguments.text("graphs")) return verify_graphs(*path, arguments);
  const Limits limits = command_limits(arguments);
  const VerifyOptions options = verify_options(arguments);
  std::vector<Trial> trials = choose_trials(arguments, options);
  if (const auto checkpoint = checkpointing(arguments)) add_checkpoints(trials, *checkpoint);
  for (const Trial& trial : trials) {
    constexpr double kFewBoards = 1e6;
    const Shape& shape = trial.goal.board.shape();
    if ((arguments.has("dry-run") || arguments.has("checkpoint")) && !options.hypothesis && !shape.is_box() &&
        shape.cells() > 12 && shape.cells() <= 64 && count_solvable(shape) < kFewBoards)
      console::notice(fmt::format(
          "--dry-run and --checkpoint are for an exhaustive search, which {} can do without", shape.name()));
  }
  if (arguments.has("dry-run")) return plan(trials, arguments, executor);
  for (const Trial& trial : trials) executor.require_fits(trial, limits);

  std::optional<Output> certificate;
  if (const auto path = arguments.text("certificate")) certificate.emplace(console::destination(*path));
  Findings findings(arguments);
  for (Trial& trial : trials) {
    if (certificate)
      trial.options.write_certificate = [&](std::string_view text) { certificate->write(text); };
    const Finding finding = executor.run_trial(trial, limits);
    if (certificate) certificate->flush();
    const bool is_refuted_guess = options.hypothesis && finding.counterexample;
    if (!findings.add(finding,
                      is_refuted_guess ? explain_counterexample(finding, *options.hypothesis, limits) : ""))
      break;
  }
  const ExitCode code = findings.finish();
  for (const Trial& trial : trials) {
    if (code != ExitCode::limit && trial.options.checkpoint)
      remove_checkpoint(trial.options.checkpoint->folder);
  }
  return code;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .operands = "[SHAPE...]",
      .summary = "prove which boards are solvable, or test a hypothesis",
      .options = long_job_options(
          {kGoalOption,
           {"graphs", "FILE", "a graph6 line for each shape, as nauty's geng writes; - is standard input"},
           {"hypothesis", "EXPR", "test your own rule, such as 'even(inversions + row_distance)'"},
           {"method", "METHOD", "auto, exhaustive, certificate, transitivity, sampled or all"},
           {"samples", "N", "how many random boards to try (default: by the shape's size)"},
           {"seed", "N", "for those boards (default: 1)"},
           {"explain", "", "say why the rule has its form"},
           {"certificate", "FILE", "save the certificate's loops, one a line"},
           {"check-certificate", "FILE", "replay a saved certificate"}}),
      .examples = {"verify 3x3 3x4 2x2x2", "verify 3x4 --hypothesis 'even(inversions)'",
                   "verify theta0 3x3:torus --explain", "verify --graphs graphs.g6",
                   "verify 2x7 --method exhaustive", "verify 4x4x4 --certificate loops.txt"},
      .run_shared = run_verify};
}

}  // namespace taquin::cli
