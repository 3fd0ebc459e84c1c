#pragma once

#include "solve/ida/iteration.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// IDA* on one board. A run that was stopped can be taken up again, from the lower bound reached.
class IterativeDeepening {
 public:
  explicit IterativeDeepening(SearchContext& search) : search_(search) {}

  /// Until the search's solution is proved shortest. Throws Stopped.
  void run();

 private:
  void choose_heuristic();
  void run_iteration(Iteration& iteration) const;

  SearchContext& search_;
  std::shared_ptr<const SearchHeuristic> heuristic_;
  std::unique_ptr<TreeSearch> tree_;
  std::uint64_t last_nodes_ = 0;  ///< expanded by the last whole iteration
};

/// IDA* with the Manhattan distance, for boards near the goal on shapes of any size. Throws Stopped.
void try_wide_ida(SearchContext& search, std::uint64_t max_nodes);

}  // namespace taquin
