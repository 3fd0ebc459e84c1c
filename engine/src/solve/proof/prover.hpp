#pragma once

#include "solve/proof/planner.hpp"
#include "solve/proof/solve_checkpoint.hpp"

namespace taquin {

/// Carries plans out, on this process's threads and with any other ranks. Ranks share the subtrees of an
/// iteration in rounds, and between rounds the checkpoint is saved.
class Prover {
 public:
  explicit Prover(SearchContext& search) : search_(search), checkpoint_(search) {}

  [[nodiscard]] SolveCheckpoint& checkpoint() { return checkpoint_; }
  /// An iteration that was stopped, here or before the checkpoint. It must be the next to be run.
  [[nodiscard]] const std::optional<OpenIteration>& open();
  /// Returns whether the checkpoint has raised the lower bound.
  bool resume();

  /// Offers the search a solution within the plan's bound, or proves that there is none. Returns the
  /// expansions. Throws Stopped.
  std::uint64_t run(const Plan& plan, Iteration::Wanted wanted);

  /// For the ranks other than 0: helps with its iterations until it calls `dismiss`.
  void help(Planner& planner);
  static void dismiss(Communicator& communicator);

 private:
  class Run;

  SearchContext& search_;
  SolveCheckpoint checkpoint_;
  std::optional<OpenIteration> open_;
};

}  // namespace taquin
