#include "bench/bench.hpp"

#include <fmt/core.h>

#include "bench/runner.hpp"
#include "cli/console.hpp"
#include "support/text.hpp"

namespace taquin::cli {

void run_in_order(const BenchPlan& plan, BenchLedger& ledger) {
  BenchRunner runner(plan);
  for (std::size_t run = 0; run < plan.runs() && !plan.limits.stopped(); ++run) {
    if (ledger.has(run)) continue;
    if (const auto row = runner.run(run)) ledger.add(*row);
  }
}

ExitCode run_bench(const Arguments& arguments, const RunMaker& make_runs) {
  arguments.forbid_together("resume", "force");
  const Destination destination = Destination::of(arguments);
  const BenchPlan plan(arguments);
  BenchLedger ledger(plan, destination,
                     arguments.has("resume")  ? OldResults::resume
                     : arguments.has("force") ? OldResults::replace
                                              : OldResults::refuse);
  make_runs(plan, ledger);
  const ExitCode code = ledger.finish();
  const bool is_file = destination.path && *destination.path != "-";
  if (is_file) {
    console::clear_progress();
    File::standard_output().write(ledger.summary());
  } else if (destination.format != Format::text) {
    console::notice("summary\n" + std::string(trim(ledger.summary())));
  }
  if (ledger.missing() > 0) {
    console::explain_stop(
        plan.limits.stop(),
        fmt::format("{} to go{}", count_of(ledger.missing(), "run"),
                    is_file && destination.format == Format::csv ? ", which --resume makes" : ""));
  }
  return code;
}

}  // namespace taquin::cli
