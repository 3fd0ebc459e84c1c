#pragma once

#include <atomic>

#include "solve/cost/weight.hpp"
#include "solve/tree/pruning_automaton.hpp"
#include "solve/tree/search_tree.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// One iteration of IDA* over costs: it walks the nodes whose priority is within a threshold. Its threads
/// share this.
///
/// All threads walk the first levels alike, and take the subtrees below them by tickets.
class CostIteration {
 public:
  static constexpr int kNever = INT32_MAX / 2;

  /// No solution has all its priorities below `least`.
  CostIteration(SearchContext& search, int its_threshold, int least, int its_split_depth)
      : weight(search.options().weight),
        threshold(its_threshold),
        split_depth(its_split_depth),
        search_(search),
        least_(least),
        limit_(its_threshold) {}

  /// The threshold, until a solution lowers it.
  [[nodiscard]] int limit() const { return limit_; }
  [[nodiscard]] std::uint64_t take_ticket() { return tickets_++; }
  /// Returns whether to look for a cheaper one.
  bool add_solution(Moves moves);
  /// Takes over a thread's counts and the least priority that it has cut off. Returns whether to go on.
  /// Throws Stopped.
  bool check_in(NodeCounts& counts, int least_cut);

  [[nodiscard]] bool is_over() const { return is_over_; }
  [[nodiscard]] int least_cut() const { return least_cut_; }
  [[nodiscard]] std::uint64_t expanded() const { return expanded_; }

  const Weight weight;
  const int threshold;
  const int split_depth;

 private:
  SearchContext& search_;
  int least_;
  std::atomic<int> limit_;
  std::atomic<int> least_cut_ = kNever;
  std::atomic<bool> is_over_ = false;
  std::atomic<std::uint64_t> tickets_ = 0;
  std::atomic<std::uint64_t> expanded_ = 0;
};

/// One thread's hold on the subtrees.
class Tickets {
 public:
  explicit Tickets(CostIteration& iteration) : iteration_(iteration) {}

  /// Whether the next subtree is this thread's.
  bool claim() {
    if (held_ < seen_) held_ = static_cast<std::int64_t>(iteration_.take_ticket());
    return held_ == seen_++;
  }

 private:
  CostIteration& iteration_;
  std::int64_t seen_ = 0;
  std::int64_t held_ = -1;
};

// One thread's share of an iteration, for each kind of move. They throw Stopped.

void walk_single_moves(SearchContext& search, const SearchHeuristic& heuristic,
                       const PruningAutomaton& automaton, CostIteration& iteration);
void walk_slides(SearchContext& search, const SearchHeuristic& heuristic, CostIteration& iteration);
/// With no weight.
void walk_merged_slides(SearchContext& search, const MergedTiles& heuristic, CostIteration& iteration);

}  // namespace taquin
