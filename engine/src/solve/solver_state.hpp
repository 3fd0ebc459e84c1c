#pragma once

#include <set>
#include <shared_mutex>

#include "heuristics/choice/selector.hpp"
#include "solve/options.hpp"
#include "taquin/pruning.hpp"

namespace taquin {

/// The heuristics, tables and automata that searches have made.
struct SolverCaches {
  SolverCaches(const SolveOptions& options, const std::map<std::string, std::string>& default_partitions)
      : heuristics(options.heuristic, options.custom_heuristic,
                   options.cache.value_or(default_cache_folder()), default_partitions, options.metric) {}

  HeuristicCache heuristics;
  OnceMap<PruningAutomaton> automata{64};
};

/// What the searches of one Solver share.
struct SolverState {
  explicit SolverState(SolveOptions chosen, std::map<std::string, std::string> partitions = {})
      : options(std::move(chosen)),
        default_partitions(std::move(partitions)),
        algorithm(options.custom_algorithm ? *options.custom_algorithm : find_algorithm(options.algorithm)),
        caches(std::make_shared<SolverCaches>(options, default_partitions)) {}

  /// A shape that is one of many has its own, which only its own searches pay for, and which go once a few
  /// other such shapes have come.
  std::shared_ptr<SolverCaches> caches_for(const Shape& shape) {
    if (!is_one_of_many(shape)) return caches;
    return *caches_by_shape.get(shape.name(), [&] {
      return std::make_shared<std::shared_ptr<SolverCaches>>(
          std::make_shared<SolverCaches>(options, default_partitions));
    });
  }

  const SolveOptions options;
  const std::map<std::string, std::string> default_partitions;
  const Algorithm& algorithm;
  const std::shared_ptr<SolverCaches> caches;
  OnceMap<std::shared_ptr<SolverCaches>> caches_by_shape{4};
  std::mutex checkpoints_mutex;
  std::set<std::filesystem::path> open_checkpoints;
  /// Searches hold this shared. One that ran out of memory beside others holds it alone, and tries again.
  std::shared_mutex memory_turn;
  std::atomic<std::uint64_t> searches_begun = 0;
  std::atomic<std::uint64_t> searches_ended = 0;
};

}  // namespace taquin
