#pragma once

#include <optional>
#include <vector>

#include "taquin/goal.hpp"
#include "taquin/limits.hpp"
#include "taquin/metric.hpp"

namespace taquin {

/// A metric and a weight, as a search of one board uses them.
///
/// A node's priority is g + W h in whole parts, for which the weight is rounded down to a fraction whose
/// numerator is at most 200.
class MoveCosts {
 public:
  /// Single moves, with no weight.
  MoveCosts() = default;
  MoveCosts(const Board& board, Metric metric, double weight);

  [[nodiscard]] Metric metric() const { return metric_; }
  [[nodiscard]] bool joins_slides() const { return rules_of(metric_).joins_slides; }
  [[nodiscard]] bool has_weight() const { return of_cost_ != of_estimate_; }
  /// Whether a priority is simply a length.
  [[nodiscard]] bool is_unit() const { return counts_moves(metric_) && !has_weight(); }

  /// On a shape of at most Topology::kMaxCells.
  [[nodiscard]] int price(Tile tile, Move move) const {
    return moves_ == 0 ? 1 : prices_[tile * moves_ + static_cast<std::size_t>(move)];
  }
  [[nodiscard]] int priority(int cost, int estimate) const {
    return of_cost_ * cost + of_estimate_ * estimate;
  }
  /// The least cost of a solution on which some node has this priority.
  [[nodiscard]] int bound(int priority) const { return (priority + of_estimate_ - 1) / of_estimate_; }
  /// About what a move the wrong way adds to a priority.
  [[nodiscard]] int detour() const { return detour_; }

 private:
  Metric metric_ = Metric::single;
  int of_cost_ = 1;
  int of_estimate_ = 1;
  int detour_ = 2;
  std::size_t moves_ = 0;    ///< 0 if the metric has no prices
  std::vector<int> prices_;  ///< by tile and move
};

/// What it costs at least to take a tile from one cell to another, a move at a time.
[[nodiscard]] std::int64_t cost_between(const Shape& shape, Tile tile, Cell from, Cell to, Metric metric);

/// The most tiles that one move of a metric takes along.
[[nodiscard]] int longest_slide(const Shape& shape, Metric metric);

/// Makes each move of a metric in turn, and calls `visit(direction, tiles moved)`. Once that returns true, so
/// does this, and the board stays as it then is.
template <typename Visit>
bool any_move(Board& board, Metric metric, Visit visit) {
  const int longest = longest_slide(board.shape(), metric);
  for (const Move move : board.shape().moves()) {
    int count = 0;
    while (count < longest && board.try_move(move)) {
      if (visit(move, ++count)) return true;
    }
    for (; count > 0; --count) board.try_move(opposite(move));
  }
  return false;
}

/// The parity that the costs of all solutions have, if they have one.
[[nodiscard]] std::optional<int> parity_of_costs(const Board& start, const Goal& goal, Metric metric);

/// A lower bound from the tiles' distances, on a shape of any size. Throws Stopped.
[[nodiscard]] std::int64_t manhattan_cost(const Board& start, const Goal& goal, Metric metric,
                                          const Limits& limits);

}  // namespace taquin
