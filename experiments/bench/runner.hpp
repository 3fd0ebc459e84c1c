#pragma once

#include "bench/plan.hpp"
#include "taquin/report.hpp"

namespace taquin::cli {

/// Those of `solve`, and then the run's place and provenance.
[[nodiscard]] const std::string& bench_columns();

/// Makes the runs of a plan, one at a time.
class BenchRunner {
 public:
  explicit BenchRunner(const BenchPlan& plan);

  /// The run's row. There is none for a run that a signal cut short, since it measured nothing.
  std::optional<std::vector<Field>> run(std::size_t number);

 private:
  const BenchPlan& plan_;
  std::string processor_;
  /// Only one contender's tables are in memory, so that peaks and limits are each its own.
  std::optional<Solver> solver_;
  std::size_t contender_ = 0;
};

class BenchLedger;

/// Makes the runs that the ledger lacks, until they are done or the plan's limits say stop.
void run_in_order(const BenchPlan& plan, BenchLedger& ledger);

}  // namespace taquin::cli
