#pragma once

#include "bench/ledger.hpp"
#include "cluster/orders.hpp"

// A benchmark whose runs go to the ranks as they come free.
namespace taquin::cli {

[[nodiscard]] Json bench_order(const Arguments& arguments, const BenchPlan& plan);

/// Rank 0 hands out the runs and writes their rows, and makes runs too, on another thread.
void lead_bench(MpiCommunicator& communicator, const BenchPlan& plan, BenchLedger& ledger);
void follow_bench(MpiCommunicator& communicator, const Json& order);

}  // namespace taquin::cli
