#pragma once

#include "taquin/benchmark.hpp"

namespace taquin {

/// Fills in a summary that has only its boards, and its solvers' names, threads and counts of runs.
/// An outcome's contender and instance are places in those lists.
[[nodiscard]] Summary completed(Summary summary, std::vector<Outcome> outcomes);

[[nodiscard]] Summary summary_of(const Benchmark& benchmark, std::vector<Outcome> outcomes);

}  // namespace taquin
