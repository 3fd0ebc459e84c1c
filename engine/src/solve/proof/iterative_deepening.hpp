#pragma once

#include "solve/proof/prover.hpp"
#include "solve/proof/widening_beams.hpp"

namespace taquin {

/// The search of one board by iterations. While those are small they rise from the lower bound, as in IDA*.
/// After that, with tables and unit costs, it finds first and proves once: beams look for the shortest
/// solution, and one iteration rules out all that is shorter than their best.
class IterativeDeepening {
 public:
  /// For the method, the costs and the checkpoint that the options name.
  explicit IterativeDeepening(Search& search);
  /// For a try with another weight, which saves nothing.
  IterativeDeepening(Search& search, double weight);

  /// Until the search's solution is proved cheapest, or within the weight of that. Throws Stopped, and can
  /// then be called again.
  void run();
  /// Of the latest iteration.
  [[nodiscard]] int last_bound() const { return last_bound_; }

 private:
  /// For a solution that it has found or proved, and for no less.
  void take_credit();
  [[nodiscard]] bool goes_by_length() const;
  [[nodiscard]] bool is_done();
  void step();
  void forecast_next();
  void deepen();
  void leap();
  void find_or_prove();
  [[nodiscard]] int highest_bound_in_time(int bound);
  void iterate(const Plan& plan);
  void announce(const Plan& plan) const;

  Search& search_;
  Planner planner_;
  WideningBeams beams_{search_, planner_};
  Prover prover_;
  int last_bound_ = 0;
  bool has_begun_ = false;
  bool has_met_ = planner_.method() == ProofMethod::meet;  ///< in the latest iteration
  bool is_next_unknown_ = false;
  double next_nodes_ = 0;  ///< a guess at the iteration at the lower bound
};

/// If the heuristic is an exact table, offers the solution that it holds, as proved.
bool walk_down_if_exact(Search& search, const SearchHeuristic* heuristic);

}  // namespace taquin
