#pragma once

#include <functional>

#include "bench/ledger.hpp"

namespace taquin::cli {

/// Makes the runs that a ledger lacks, until they are done or the plan's limits say stop.
using RunMaker = std::function<void(const BenchPlan&, BenchLedger&)>;

void run_in_order(const BenchPlan& plan, BenchLedger& ledger);

/// The `bench` command, with its runs made by `make_runs`.
ExitCode run_bench(const Arguments& arguments, const RunMaker& make_runs);

}  // namespace taquin::cli
