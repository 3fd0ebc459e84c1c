#include <fmt/format.h>

#include "cli/board_source.hpp"
#include "cli/executor.hpp"
#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "output/console.hpp"
#include "output/judgement.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {

namespace {

ResultLog open_log(const Arguments& arguments, const Benchmark& benchmark, const Destination& destination) {
  try {
    return {benchmark, destination,
            arguments.has("resume")  ? OldResults::resume
            : arguments.has("force") ? OldResults::replace
                                     : OldResults::refuse};
  } catch (const ResultsExistError&) {
    throw InputError(fmt::format("{} exists: continue it with --resume, or replace it with --force",
                                 printable(destination.path.value_or("").string())));
  }
}

ExitCode run_bench(const Arguments& arguments, Executor& executor) {
  arguments.forbid_together("resume", {"force"});
  const Destination destination = destination_of(arguments);
  const bool is_file = names_file(destination.path);
  const bool can_resume = is_file && destination.format == Format::csv;
  if (arguments.has("resume") && !can_resume)
    throw InputError("--resume continues a CSV file: give --output FILE.csv");
  Benchmark benchmark = benchmark_of(arguments);
  BoardSource boards(arguments);
  while (auto instance = boards.next()) benchmark.add(*std::move(instance));

  ResultLog log = open_log(arguments, benchmark, destination);
  executor.make_runs(arguments, benchmark, log);
  const BenchmarkResults results = log.finish();
  if (is_file) {
    console::print(results.summary.text());
  } else if (destination.format != Format::text) {
    console::notice("summary\n" + std::string(trim(results.summary.text())));
  }
  if (log.missing() > 0) {
    console::explain_stop(Stop::interrupted, fmt::format("{} to go{}", count_of(log.missing(), "run"),
                                                         can_resume ? ", which --resume makes" : ""));
  }
  return exit_code_of(benchmark, results);
}

}  // namespace

Command bench_command() {
  std::vector<Option> options =
      solver_options(cost_options({{"repeats", "N", "how often to make each run (default: 1)"},
                                   {"resume", "", "make the runs that the --output file lacks"},
                                   {"force", "", "replace the --output file"}}));
  for (Option& option : options) {
    for (const std::string_view listed : {"algorithm", "heuristic", "metric", "weight", "pruning"}) {
      if (option.name == listed) option.value = "LIST";
    }
  }
  return {
      .name = "bench",
      .operands = "[BOARD]",
      .summary = "compare lists of algorithms and heuristics on a set of boards",
      .options = std::move(options),
      .examples =
          {"bench --suite 3x4 --algorithm ida,astar,bae --heuristic manhattan,pdb",
           "bench --suite 4x4 --algorithm astar,ida --heuristic manhattan --weight 1.5,2,3",
           "bench --file boards.txt --goal first --heuristic pdb --time-limit 60 --output runs.csv --resume",
           "bench --suite 5x5-easy --heuristic pdb --optimal --threads 2  # a run has one thread unless "
           "told"},
      .run_shared = run_bench};
}

}  // namespace taquin::cli
