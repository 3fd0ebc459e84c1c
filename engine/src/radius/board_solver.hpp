#pragma once

#include <atomic>

#include "radius/split.hpp"
#include "solve/tree/search_tree.hpp"
#include "taquin/radius.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// Solves whole boards, for those that the beams over the stage leave. Threads may share it.
class BoardSolver {
 public:
  BoardSolver(const Split& split, const RadiusOptions& options);

  /// Takes the strongest tables, if they fit beside the stage's on each of so many `ranks` of this machine.
  /// Call it first, since building them may take all the memory. Throws Stopped.
  void strengthen(int ranks, const Limits& limits);

  [[nodiscard]] bool has_tables() const { return tables_ != nullptr; }
  /// A beam search on those tables, for any solution within `bound`.
  [[nodiscard]] std::optional<Moves> within(const Board& board, int bound, std::size_t width) const;
  [[nodiscard]] Solution shortest(const Board& board, const Limits& limits);
  /// A running mean of what `shortest` expands, or 0 before the first.
  [[nodiscard]] double mean_nodes() const { return mean_nodes_; }

 private:
  const Split& split_;
  const RadiusOptions& options_;
  Solver solver_;
  Guide tables_;
  PruningAutomaton automaton_;
  std::atomic<double> mean_nodes_ = 0;
};

}  // namespace taquin
