#pragma once

#include "cli/arguments.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/labels.hpp"

// The options of the commands that run solvers.
namespace taquin::cli {

[[nodiscard]] Option heuristic_option();
/// Those that choose boards and how to solve them, followed by a command's `own`.
[[nodiscard]] std::vector<Option> solver_options(std::vector<Option> own);
[[nodiscard]] SolveOptions solve_options(const Arguments& arguments);
[[nodiscard]] LabelOptions label_options(const Arguments& arguments);

/// All but its instances, which on a cluster only one process reads.
[[nodiscard]] Benchmark benchmark_of(const Arguments& arguments);

[[nodiscard]] Option metric_option();
/// Adds --weight and --metric.
[[nodiscard]] std::vector<Option> cost_options(std::vector<Option> own);
[[nodiscard]] bool takes_pruning(const SolveOptions& options);

}  // namespace taquin::cli
