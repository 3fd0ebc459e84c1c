#pragma once

#include <cmath>
#include <map>

#include "solve/algorithms.hpp"
#include "solve/partitions/tailor.hpp"
#include "solve/proof/plan.hpp"
#include "solve/search.hpp"

namespace taquin {

/// Holds the heuristics of one search for both directions, and chooses by forecasts how to make an iteration.
/// All that takes time throws Stopped.
class Planner {
 public:
  /// Only walks from the start take other than unit costs. `on_pick` is called when it has picked partitions.
  Planner(Search& search, MoveCosts costs, std::function<void()> on_pick = {});

  [[nodiscard]] ProofMethod method() const { return method_; }
  [[nodiscard]] const MoveCosts& costs() const { return costs_; }
  [[nodiscard]] Pruning pruning() const;
  /// What a result calls a plan that `meets` in the middle, or one that does not.
  [[nodiscard]] std::string algorithm(bool meets) const;

  /// Says that about so many nodes are to come, and returns whether that has brought a new heuristic.
  bool expect(std::uint64_t nodes);
  /// Gets what an iteration at `bound` would repay: stronger tables, tables towards the start, or partitions
  /// picked for this board, whose tables wait while they would cost over `most_cost`. Returns whether it got
  /// anything.
  bool invest(int bound, double most_cost = HUGE_VAL);

  /// For an iteration that is too small to be worth a forecast.
  [[nodiscard]] Plan guess(int bound, double nodes);
  /// A walk from the start, forecast in a few milliseconds.
  [[nodiscard]] Plan pilot(int bound);
  [[nodiscard]] const Plan& plan(int bound);
  /// For an iteration that was begun elsewhere, and may take about so many `nodes`.
  [[nodiscard]] Plan plan_for(int bound, Direction direction, double nodes);

  /// What all threads of all ranks can still do, in the unit of a plan's cost.
  [[nodiscard]] double cost_of_time_left() const;

  /// Null for a direction that it has no heuristic for.
  [[nodiscard]] const SearchTree* tree(Direction direction) const { return side(direction).tree.get(); }
  [[nodiscard]] bool has_tables() const { return tree(Direction::forward)->has_sums(); }
  [[nodiscard]] std::shared_ptr<const PruningAutomaton> automaton(double nodes);

 private:
  struct Side {
    std::shared_ptr<const SearchTree> tree;
    std::shared_ptr<const SearchTree> meeting_tree;
  };

  [[nodiscard]] const Side& side(Direction direction) const {
    return sides_[static_cast<std::size_t>(direction)];
  }
  void use(Direction direction, Guide heuristic);
  void look_back();
  bool look_back_if_repaid(std::uint64_t nodes);
  bool tailor(const Plan& plan, double most_cost);
  [[nodiscard]] Walk meeting_walk(Direction direction, const Bounds& bounds);
  [[nodiscard]] MeetingTerms meeting_terms() const;
  [[nodiscard]] bool would_stall(const Plan& plan) const;
  [[nodiscard]] Plan cheapest(int bound, std::optional<Direction> only);

  Search& search_;
  ProofMethod method_;
  MoveCosts costs_;
  Tailor tailor_;
  std::function<void()> on_pick_;
  Guide selected_;  ///< the selector's, which tailored partitions may have replaced
  std::array<Side, 2> sides_;
  std::map<int, Plan> plans_;
  bool is_short_of_memory_ = false;
};

}  // namespace taquin
