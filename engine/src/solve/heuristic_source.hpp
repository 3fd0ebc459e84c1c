#pragma once

#include "solve/budget.hpp"
#include "solve/partitions/picks.hpp"
#include "solve/solver_state.hpp"

namespace taquin {

/// Hands one search its heuristics, books their time to tables, and remembers which it used.
class HeuristicSource {
 public:
  HeuristicSource(HeuristicCache& cache, const SolveOptions& options, const Board& start, const Goal& goal,
                  Budget& budget)
      : cache_(cache),
        options_(options),
        start_(start),
        goal_(goal),
        budget_(budget),
        selector_(cache, goal) {}

  /// Towards the goal, for a search that is about to expand `nodes` more. Only `auto` heeds that.
  Guide forward(std::uint64_t nodes);
  /// The latest of those, towards the start.
  Guide backward();
  /// If it was asked for, or `auto` has repaid it; else null.
  Guide exact();
  /// Puts a heuristic of partitions that were picked for this board in the place of those.
  Guide adopt_tailored(Direction direction, Guide heuristic);

  /// The latest one that was handed out for a direction, or null.
  [[nodiscard]] const SearchHeuristic* latest(Direction direction) const {
    return latest_[static_cast<std::size_t>(direction)].get();
  }
  /// Of the latest; empty before the first.
  [[nodiscard]] const std::string& label() const { return label_; }
  /// Of the latest from `forward`.
  [[nodiscard]] const HeuristicName& name() const { return selector_.name(); }
  [[nodiscard]] HeuristicCache& cache() const { return cache_; }
  /// Those from the widest choice so far, be they this search's, its checkpoint's or rank 0's.
  [[nodiscard]] Picks& picks() { return picks_; }

 private:
  Guide hand_out(Direction direction, Guide heuristic);

  HeuristicCache& cache_;
  const SolveOptions& options_;
  const Board& start_;
  const Goal& goal_;
  Budget& budget_;
  HeuristicSelector selector_;
  std::array<Guide, 2> latest_;
  std::string label_;
  Picks picks_;
};

}  // namespace taquin
