#include "radius/board_solver.hpp"

#include <fmt/format.h>

#include <cmath>

#include "heuristics/choice/prices.hpp"
#include "pdb/kinds/table.hpp"
#include "pdb/tilings.hpp"
#include "solve/tree/bounded_beam.hpp"
#include "support/memory/memory.hpp"

namespace taquin {

BoardSolver::BoardSolver(const Split& split, const RadiusOptions& options)
    : split_(split),
      options_(options),
      solver_({.optimal = true, .cache = options.cache}),
      automaton_(split.goal().shape(), 0, Duplicates::all, {}) {}

/// Thousands of the hardest boards repay tables that `auto`, which judges by one board, would not build.
void BoardSolver::strengthen(int ranks, const Limits& limits) {
  constexpr int kLeastCells = 13;  // with fewer, `auto` takes an exact table
  const Board& goal = split_.goal();
  // Up to 16 cells a bound is seldom so tight that it needs them.
  if (goal.shape().cells() < (options_.bound ? 17 : kLeastCells)) return;
  const std::optional<Partition> two = halves(goal.shape(), goal.blank());
  if (!two) return;
  double bytes = 0;
  for (const CellSet cells : two->patterns)
    bytes += Table::estimate_bytes(view_of(goal, cells, TableKind::zero_aware).key);
  // Ranks cannot see what the others are about to build.
  const double needed = ranks * (bytes * (ranks > 1 ? prices::kBuildingRoom : 1) + split_.bytes());
  if (needed > static_cast<double>(available_memory(limits)) ||
      !prices::is_repaid(bytes * prices::kBuildingALargerByte, HUGE_VAL, limits))
    return;
  try {
    const Solver strong({.heuristic = "pdb:halves", .optimal = true, .cache = options_.cache});
    tables_ = std::static_pointer_cast<const SearchHeuristic>(strong.incremental_heuristic(goal, limits));
    solver_ = strong;
  } catch (const MemoryError& error) {
    limits.notify(fmt::format("{}; going on with a weaker heuristic", error.what()));
  }
}

std::optional<Moves> BoardSolver::within(const Board& board, int bound, std::size_t width) const {
  const auto tree = SearchTree::make(board, split_.goal(), tables_);
  if (tree->estimate() > bound) return std::nullopt;
  const int length = bound - (bound - tree->estimate()) % 2;
  return bounded_beam(*tree, {length, &automaton_}, width, [](NodeCounts) {});
}

Solution BoardSolver::shortest(const Board& board, const Limits& limits) {
  Solution solution = solver_.solve(board, split_.goal(), limits);
  const auto nodes = static_cast<double>(solution.expanded + 1);
  mean_nodes_ = mean_nodes_ == 0 ? nodes : 0.9 * mean_nodes_ + 0.1 * nodes;
  return solution;
}

}  // namespace taquin
