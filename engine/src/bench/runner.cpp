#include "bench/runner.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bench/ledger.hpp"
#include "cli/solving.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/version.hpp"

namespace taquin::cli {

const std::string& bench_columns() {
  static const std::string columns = std::string(kSolveColumns) +
                                     ",wrong_length,solver,repeat,run,threads,peak_memory,table_checksums,"
                                     "version,commit,compiler,cpu,settings";
  return columns;
}

BenchRunner::BenchRunner(const BenchPlan& plan) : plan_(plan), processor_(processor_name()) {}

std::optional<std::vector<Field>> BenchRunner::run(std::size_t number) {
  const Contender& contender = plan_.contenders[plan_.contender_of(number)];
  const Instance& instance = plan_.instances[plan_.instance_of(number)];
  if (!solver_ || contender_ != plan_.contender_of(number)) solver_.emplace(contender.options);
  contender_ = plan_.contender_of(number);

  Limits limits = plan_.limits;
  limits.threads = 0;  // tables are no part of the search's time, so they may use every thread
  const double preparing = prepare_tables(*solver_, contender.options, instance.goal->board, limits);
  const bool knows_peak = restart_peak_memory();
  Solution solution;
  run_on_threads(plan_.limits, [&] {
    limits = plan_.seconds ? plan_.limits.within(*plan_.seconds) : plan_.limits;
    limits.on_progress = nullptr;
    solution = solver_->solve(instance.board, instance.goal->board, limits);
  });
  if (solution.status == Status::interrupted || plan_.limits.stopped()) return std::nullopt;
  solution.table_seconds += preparing;
  judge(instance, solution);

  std::vector<Field> row = solution_row(instance, solution, solution.moves, plan_.notation);
  row.insert(row.end(),
             {instance.known_length ? Field(contradicts_known_length(instance, solution)) : Field(),
              contender.name, plan_.repeat_of(number) + 1, number + 1, plan_.limits.threads,
              knows_peak ? Field(peak_memory()) : Field(),
              fmt::format("{:016x}", fmt::join(solution.table_checksums, " ")), build_version(),
              build_commit(), build_compiler(), processor_, plan_.settings});
  return row;
}

void run_in_order(const BenchPlan& plan, BenchLedger& ledger) {
  BenchRunner runner(plan);
  for (std::size_t run = 0; run < plan.runs() && !plan.limits.stopped(); ++run) {
    if (ledger.has(run)) continue;
    if (const auto row = runner.run(run)) ledger.add(*row);
  }
}

}  // namespace taquin::cli
