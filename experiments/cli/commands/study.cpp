#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/layer_table.hpp"
#include "cli/verification.hpp"
#include "support/text.hpp"

namespace taquin::cli {
namespace {

namespace fs = std::filesystem;

ExitCode study_theorem(Report& screen, const fs::path& folder, const Limits& limits) {
  Report file({folder / "verify.csv", Format::csv}, kVerifyColumns);
  screen.text("Which boards are solvable\n\n" + findings_heading());
  ExitCode code = ExitCode::done;
  for (const Trial& trial : default_trials(Goal(), Method::automatic)) {
    const Finding finding = run_trial(trial, limits);
    if (finding.evidence.stop != Stop::none) return ExitCode::limit;
    add_finding(screen, finding);
    add_finding(file, finding);
    if (finding.evidence.verdict == Verdict::refuted) code = ExitCode::no;
  }
  file.finish();
  return code;
}

ExitCode study_layers(Report& screen, const fs::path& folder, const Limits& limits) {
  Report file({folder / "layers.csv", Format::csv}, kLayerColumns);
  screen.text("\nHow far boards are from the goal\n\n");
  for (const Trial& trial : default_trials(Goal(), Method::exhaustive)) {
    const Board& goal = trial.goal.board;
    if (goal.shape().is_line()) continue;
    const Census census = report_census(file, goal, {}, limits);
    if (!census.complete) return ExitCode::limit;
    screen.text(fmt::format("{:<9} {}\n", goal.shape().name(), summarise(census)));
    screen.flush();
  }
  file.finish();
  return ExitCode::done;
}

ExitCode run(const Arguments& arguments) {
  const Limits limits = command_limits(arguments);
  const fs::path folder = arguments.text("output-dir").value_or("results");
  Report screen(Destination::of(arguments), kVerifyColumns);
  for (const Trial& trial : default_trials(Goal(), Method::automatic)) require_fits(trial, limits);
  make_folder(folder);
  fs::remove(folder / "layers.csv");  // or a study that is stopped would leave it looking current
  ExitCode code = ExitCode::done;
  for (const auto part : {study_theorem, study_layers}) {
    if (code != ExitCode::limit) code = worst(code, part(screen, folder, limits));
  }
  screen.finish();
  const std::string where = fmt::format("the results are in {}", printable(folder.string()));
  if (code == ExitCode::limit) {
    console::explain_stop(limits.stop(), where);
  } else {
    console::notice(where);
  }
  return code;
}

}  // namespace

Command study_command() {
  return {.name = "study",
          .summary = "prove the solvability rule across sizes, and save the results",
          .options = {{"output-dir", "DIR", "where the files go (default: results)"}},
          .examples = {"study", "study --output-dir paper/data"},
          .run = run};
}

}  // namespace taquin::cli
