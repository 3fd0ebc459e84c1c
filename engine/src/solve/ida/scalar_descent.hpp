#pragma once

#include <algorithm>
#include <utility>

#include "solve/ida/descent.hpp"

namespace taquin {

/// Bounds the recursion, where costs do not.
inline constexpr int kDeepestDescent = 20'000;

/// What a position needs to go on from where it has arrived.
struct Arrival {
  Cell blank;
  PruningAutomaton::State state;
  int estimate;
};

/// One thread's recursion, for any costs. A Position keeps the board and the path, and knows the moves:
///
///   go_to(moves)                  starts again after those moves; empty if the tree lacks them
///   is_target(arrival)
///   for_each_child(arrival, depth, admits, descend)
///                                 asks `admits(tile, move, estimate)` of each child, and makes those that
///                                 pass for `descend(tile, move, arrival)`, until that returns false
///   path(depth), root()
///
/// With kByLength a priority is a length, and what is cut off needs no record.
template <typename Position, bool kByLength>
class ScalarDescent final : public Descent {
 public:
  ScalarDescent(Position position, Iteration& iteration, Direction direction, std::uint64_t check_interval)
      : position_(std::move(position)),
        iteration_(iteration),
        costs_(iteration.costs),
        direction_(direction),
        check_interval_(check_interval) {}

  std::vector<Moves> search_below(const Moves& prefix) override {
    next_check_ = check_interval_;
    limit_ = iteration_.limit();
    const auto depth = static_cast<int>(prefix.size());
    const int cost = kByLength ? depth : static_cast<int>(cost_of(prefix, position_.root(), costs_.metric()));
    const auto node = is_within(cost, 0) ? position_.go_to(prefix) : std::nullopt;
    if (node && is_within(cost, node->estimate)) visit(node->blank, node->state, node->estimate, depth, cost);
    check_in();
    return std::exchange(rest_, {});
  }

 private:
  /// Returns whether to go on. An Arrival as one argument would go through memory, which takes half as long
  /// again.
  bool visit(Cell blank, PruningAutomaton::State state, int estimate, int depth, int cost) {
    const Arrival node{blank, state, estimate};
    if (position_.is_target(node)) [[unlikely]]
      return arrive(depth);
    const int moves_left = (kByLength ? limit_ : kDeepestDescent) - depth;
    if (moves_left <= 0) [[unlikely]]
      return kByLength || give_up();
    if (counts_.expanded >= next_check_ && must_leave(depth)) [[unlikely]]
      return !iteration_.is_over();
    ++counts_.expanded;
    const auto cost_after = [&](Tile tile, Move move) {
      return kByLength ? 0 : cost + costs_.price(tile, move);
    };
    return position_.for_each_child(
        node, depth,
        [&](Tile tile, Move move, int its_estimate) {
          ++counts_.generated;
          return kByLength ? its_estimate < moves_left : is_within(cost_after(tile, move), its_estimate);
        },
        [&](Tile tile, Move move, Arrival child) {
          return visit(child.blank, child.state, child.estimate, depth + 1, cost_after(tile, move));
        });
  }

  [[gnu::noinline]] bool arrive(int depth) {
    return iteration_.add_solution(position_.path(depth), direction_) && (kByLength || check_in());
  }

  bool is_within(int cost, int estimate) {
    const int priority = costs_.priority(cost, estimate);
    if (priority <= limit_) return true;
    counts_.least_cut = std::min(counts_.least_cut, priority);
    return false;
  }

  bool check_in() {
    limit_ = iteration_.limit();
    iteration_.count(std::exchange(counts_, {}));
    return !iteration_.is_over();
  }

  /// Once the turn is over, the recursion unwinds and lists each node that it would have expanded.
  [[gnu::noinline]] bool must_leave(int depth) {
    constexpr int kDeepestLeft = 2000;  // the list grows with the square of the depth
    if (next_check_ > 0) {
      if (!check_in()) return true;
      if (depth > kDeepestLeft) throw_if_stopped(iteration_.limits());
      if (depth > kDeepestLeft || !iteration_.is_turn_over()) return false;
      next_check_ = 0;
    }
    rest_.push_back(position_.path(depth));
    return true;
  }

  [[noreturn, gnu::noinline]] bool give_up() const {
    throw LimitError(costs_.has_weight() ? "the search would go too deep: try a lower weight"
                                         : "the search would go too deep");
  }

  Position position_;
  Iteration& iteration_;
  MoveCosts costs_;
  Direction direction_;
  std::uint64_t check_interval_;
  std::uint64_t next_check_ = 0;
  int limit_ = 0;
  std::vector<Moves> rest_;
  NodeCounts counts_;
};

}  // namespace taquin
