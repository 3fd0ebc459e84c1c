#pragma once

#include <atomic>

#include "pdb/kinds/exact_table.hpp"
#include "solve/attempt.hpp"
#include "taquin/labels.hpp"

namespace taquin {

struct LabellerState {
  explicit LabellerState(SolveOptions options) : solver(std::move(options)) {}

  [[nodiscard]] bool has_table(const Goal& goal) const;
  /// Null where it must search. `boards` are about to be looked up, and many repay a deep table. Throws
  /// LimitError.
  std::shared_ptr<const ExactTable> table_for(const Goal& goal, std::uint64_t boards, const Limits& limits);
  /// By an optimal search.
  Solution search(const Board& board, const Goal& goal, const Limits& limits, const Hints& hints = {});
  /// `known` is any solution.
  Label label(const Board& board, const Goal& goal, bool wants_moves, const Limits& limits,
              const Moves* known = nullptr);

  SolverState solver;
  OnceMap<ExactTable> tables{64};
  std::atomic<std::uint64_t> lookups = 0;
  std::atomic<bool> lacks_deep_tables = false;
};

}  // namespace taquin
