#pragma once

#include "taquin/parity.hpp"
#include "verify/evidence.hpp"

namespace taquin {

struct Sampling {
  std::optional<std::uint64_t> samples;  ///< the default shrinks as the shape grows
  std::uint64_t seed = 1;
};

/// Compares a hypothesis with the proved rule. The simplest boards come first: the goal, the blank in
/// each cell, single exchanges and short walks; then random ones. It can support but never prove.
[[nodiscard]] Evidence sample_hypothesis(const Board& goal, const Hypothesis& hypothesis,
                                         const Sampling& sampling, const Limits& limits);

/// Solves random boards that the rule accepts, and replays the solutions.
[[nodiscard]] Evidence sample_solutions(const Board& goal, const Rule& rule, const Sampling& sampling,
                                        const Limits& limits);

}  // namespace taquin
