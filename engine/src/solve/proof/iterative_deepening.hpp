#pragma once

#include "solve/proof/prover.hpp"
#include "solve/proof/scouts.hpp"

namespace taquin {

/// The optimal search of one board. While iterations are small they rise from the lower bound, as in IDA*.
/// After that, with tables, it finds first and proves once: scouts look for the shortest solution, and one
/// iteration rules out all that is shorter than their best.
class IterativeDeepening {
 public:
  IterativeDeepening(SearchContext& search, ProofMethod method)
      : search_(search),
        method_(method),
        planner_(search, method),
        scouts_(search, planner_),
        prover_(search) {}

  /// Until the search's solution is proved shortest. Throws Stopped, and can then be called again.
  void run();

 private:
  void step();
  void forecast_next();
  void deepen();
  void find_or_prove();
  [[nodiscard]] int highest_bound_in_time(int bound);
  [[nodiscard]] double cost_of_time_left() const;
  void iterate(const Plan& plan);

  SearchContext& search_;
  ProofMethod method_;
  Planner planner_;
  Scouts scouts_;
  Prover prover_;
  bool has_begun_ = false;
  bool is_next_unknown_ = false;
  double next_nodes_ = 0;  ///< a guess at the iteration at the lower bound
};

/// Makes a search's result say how a plan goes about it.
void label_with(SearchContext& search, const Plan& plan);

}  // namespace taquin
