#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "taquin/front_end/files.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/training.hpp"

namespace taquin::cli {
namespace {

ExitCode run_train(const Arguments& arguments) {
  const Limits limits = command_limits(arguments);
  const std::filesystem::path folder = arguments.text("output-dir").value_or("rankings");
  TrainingOptions options{.seed = arguments.count("seed").value_or(1),
                          .effort = arguments.integer("effort", 1, 100'000).value_or(100) / 100.0};
  make_folder(folder);
  Report report(destination_of(arguments), "ranking,rounds,width,games,arrived,stretch");
  options.on_stage = [&](const TrainingStage& stage) {
    report.row({stage.ranking, stage.rounds, stage.width, stage.games, stage.arrived, stage.stretch});
    report.text(
        fmt::format("{}: {} of {} beams of width {} arrived, in {:.3f} times the Manhattan distance\n",
                    stage.ranking, stage.arrived, stage.games, stage.width, stage.stretch));
    report.flush();
  };
  const auto save = [&](const std::string& name, const std::string& bytes) {
    console::print(bytes, folder / name);
  };
  train_rankings(save, options, limits);
  report.finish();
  console::notice(fmt::format("the weights are in {}", printable(folder.string())));
  return ExitCode::done;
}

}  // namespace

Command train_command() {
  return {.name = "train",
          .summary = "learn the beam's ranking from its own solutions",
          .options = {{"output-dir", "DIR", "where the weights go (default: rankings)"},
                      {"seed", "N", "for its random boards (default: 1)"},
                      {"effort", "PERCENT", "training games, as a share of the default (default: 100)"}},
          .examples = {"train --output-dir data/rankings", "train --effort 5"},
          .run = run_train};
}

}  // namespace taquin::cli
