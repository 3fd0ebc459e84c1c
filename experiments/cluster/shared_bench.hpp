#pragma once

#include "cli/arguments.hpp"
#include "cluster/orders.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/front_end/benchmark_parts.hpp"

// A benchmark whose runs go to the ranks as they come free.
namespace taquin::cli {

[[nodiscard]] Json bench_order(const Arguments& arguments, const Benchmark& benchmark, const ResultLog& log);

/// Rank 0 hands out the runs and writes their rows, and makes runs too, on another thread.
void lead_bench(MpiCommunicator& communicator, const Benchmark& benchmark, ResultLog& log);
void follow_bench(MpiCommunicator& communicator, const Json& order);

}  // namespace taquin::cli
