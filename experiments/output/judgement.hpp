#pragma once

#include "output/exit_code.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/labels.hpp"

// What solutions mean for standard error and the exit code.
namespace taquin::cli {

/// Says what is amiss with a result, if anything, and returns its exit code.
ExitCode judge(const Instance& instance, const Solution& solution);
ExitCode judge(const Instance& instance, const Forecast& forecast);
ExitCode judge(const Instance& instance, const Label& label, Metric metric);

[[nodiscard]] ExitCode exit_code_of(const Benchmark& benchmark, const BenchmarkResults& results);

}  // namespace taquin::cli
