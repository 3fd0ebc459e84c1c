#include <fmt/format.h>

#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "cli/workforce.hpp"
#include "output/console.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {

namespace {

ExitCode run_bench(const Arguments& arguments) {
  arguments.forbid_together("resume", "force");
  const Destination destination = destination_of(arguments);
  const BenchPlan plan(arguments);
  BenchLedger ledger(plan, destination,
                     arguments.has("resume")  ? OldResults::resume
                     : arguments.has("force") ? OldResults::replace
                                              : OldResults::refuse);
  workforce().make_runs(arguments, plan, ledger);
  const ExitCode code = ledger.finish();
  const bool is_file = names_file(destination.path);
  if (is_file) {
    console::clear_progress();
    console::print(ledger.summary());
  } else if (destination.format != Format::text) {
    console::notice("summary\n" + std::string(trim(ledger.summary())));
  }
  if (ledger.missing() > 0) {
    console::explain_stop(
        Stop::interrupted,
        fmt::format("{} to go{}", count_of(ledger.missing(), "run"),
                    is_file && destination.format == Format::csv ? ", which --resume makes" : ""));
  }
  return code;
}

}  // namespace

Command bench_command() {
  return {
      .name = "bench",
      .operands = "[BOARD]",
      .summary = "compare lists of algorithms and heuristics on a set of boards",
      .max_operands = 1,
      .options = solver_options({{"repeats", "N", "how often to make each run (default: 1)"},
                                 {"resume", "", "make the runs that the --output file lacks"},
                                 {"force", "", "replace the --output file"}}),
      .examples =
          {"bench --suite 3x4 --algorithm ida,astar,bae --heuristic manhattan,pdb",
           "bench --file korf100.txt --goal first --heuristic pdb --time-limit 60 --output runs.csv --resume",
           "bench --suite 5x5-easy --heuristic pdb --optimal --threads 2  # a run has one thread unless "
           "told"},
      .run = run_bench};
}

}  // namespace taquin::cli
