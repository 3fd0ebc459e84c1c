#pragma once

#include "solve/cost/cost_iteration.hpp"

namespace taquin {

/// IDA* for any metric and weight. With `is_textbook`, each threshold is the least priority that the last one
/// cut off, and one thread walks each iteration with no automaton.
class CostDeepening {
 public:
  CostDeepening(SearchContext& search, bool is_textbook)
      : search_(search), weight_(search.options().weight), is_textbook_(is_textbook) {}

  /// Until the search has a solution within its weight. Throws Stopped, and can then be called again.
  void run();

 private:
  void choose_heuristic();
  [[nodiscard]] bool is_done() const;
  void iterate();
  void adjust_leap(std::uint64_t nodes);

  SearchContext& search_;
  Weight weight_;
  bool is_textbook_;
  std::shared_ptr<const SearchHeuristic> heuristic_;
  int least_ = 0;  ///< some node of each solution has at least this priority
  int leap_ = 0;   ///< how far the next threshold lies past that
  std::uint64_t last_nodes_ = 0;
};

/// Offers the solution that an exact table holds, as proved.
void walk_down(SearchContext& search, const ExactTable& table);

}  // namespace taquin
