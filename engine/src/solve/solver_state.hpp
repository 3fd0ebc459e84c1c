#pragma once

#include <set>
#include <shared_mutex>

#include "heuristics/selector.hpp"
#include "solve/tree/pruning_automaton.hpp"
#include "taquin/solver.hpp"

namespace taquin {

[[nodiscard]] inline bool needs_proof(const SolveOptions& options) { return options.optimal || options.all; }

/// What the searches of one Solver share.
struct SolverState {
  explicit SolverState(SolveOptions chosen)
      : options(std::move(chosen)),
        algorithm(options.custom_algorithm ? *options.custom_algorithm : find_algorithm(options.algorithm)),
        heuristics(options.heuristic, options.custom_heuristic,
                   options.cache.value_or(default_cache_folder()), options.on_notice,
                   options.default_partitions) {}

  const SolveOptions options;
  const Algorithm& algorithm;
  HeuristicCache heuristics;
  OnceMap<PruningAutomaton> automata;

  std::mutex checkpoints_mutex;
  std::set<std::filesystem::path> open_checkpoints;
  /// Searches hold this shared. One that ran out of memory beside others holds it alone, and tries again.
  std::shared_mutex memory_turn;
  std::atomic<std::uint64_t> searches_begun = 0;
  std::atomic<std::uint64_t> searches_ended = 0;
};

}  // namespace taquin
