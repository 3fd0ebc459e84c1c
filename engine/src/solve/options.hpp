#pragma once

#include "taquin/solver.hpp"

// What follows from a solver's options.
namespace taquin {

[[nodiscard]] inline bool needs_proof(const SolveOptions& options) { return options.optimal || options.all; }

[[nodiscard]] inline bool has_unit_costs(const SolveOptions& options) {
  return counts_moves(options.metric) && options.weight == 1;
}

/// Walks that do the same to the tiles may differ in another metric.
[[nodiscard]] inline Pruning pruning_of(const SolveOptions& options) {
  return counts_moves(options.metric) ? options.pruning : Pruning::parent;
}

/// Whether the user has chosen one, and not left that to `auto`.
[[nodiscard]] inline bool names_heuristic(const SolveOptions& options) {
  return options.custom_heuristic || options.heuristic != "auto";
}

/// `auto` keeps its deadline, and begins only tables that the limit allows.
[[nodiscard]] inline bool has_untimed_tables(const SolveOptions& options) {
  return options.untimed_tables && names_heuristic(options);
}

}  // namespace taquin
