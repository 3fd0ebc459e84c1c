#pragma once

#include "solve/proof/planner.hpp"
#include "solve/proof/solve_checkpoint.hpp"

namespace taquin {

/// Carries plans out, on this process's threads and with any other ranks. Ranks share the subtrees of an
/// iteration in rounds, and between rounds the checkpoint is saved.
class Prover {
 public:
  /// One that `saves` does so if the options ask for it.
  Prover(Search& search, Planner& planner, bool saves)
      : search_(search), planner_(planner), checkpoint_(search, state_, saves) {}

  [[nodiscard]] SolveCheckpoint& checkpoint() { return checkpoint_; }
  /// Brought up to date with the search's solution and bound. An open iteration must be the next to be run.
  [[nodiscard]] ProofState& state();
  /// The highest bound that leaves out the best solution so far.
  [[nodiscard]] int highest_bound() const;

  /// Offers the search a solution within the plan's bound, or proves that there is none. With other than unit
  /// costs, it goes on to the cheapest. It may also leave the iteration open. Returns the expansions. Throws
  /// Stopped.
  std::uint64_t run(const Plan& plan, Iteration::Wanted wanted);

  /// For the ranks other than 0: helps with its iterations until it calls `dismiss`.
  static void help(Search& search);
  static void dismiss(Communicator& communicator);

 private:
  class Run;

  void take_part(std::span<const std::uint64_t> order);

  Search& search_;
  Planner& planner_;
  ProofState state_;
  SolveCheckpoint checkpoint_;
};

}  // namespace taquin
