#pragma once

#include <algorithm>

#include "taquin/benchmark.hpp"

namespace taquin {

/// Throws for anything that would otherwise fail hours into the benchmark, such as a misspelt partition.
void require_sound(const Benchmark& benchmark);

[[nodiscard]] inline int threads_of(const Benchmark& benchmark) {
  return std::max(benchmark.limits.threads, 1);
}

/// What a solver's name gains, as in "/heavy/w=1.5".
[[nodiscard]] std::string cost_suffix(std::string_view metric, double weight);

}  // namespace taquin
