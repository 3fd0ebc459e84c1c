#include "solve/incumbent.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/move_costs.hpp"

namespace taquin {

Incumbent::Incumbent(const Board& start, const Board& goal, Metric metric)
    : start_(start), goal_(goal), metric_(metric), parity_(parity_of_costs(start, goal, metric)) {}

void Incumbent::require_solves(const Moves& moves) const {
  Board board = start_;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    if (!board.try_move(moves[at]))
      throw WrongSolution(fmt::format("move {} of the solution offered leaves the board", at + 1));
  }
  if (board != goal_) throw WrongSolution("the solution offered does not reach the goal");
}

void Incumbent::offer(Moves moves) {
  require_solves(moves);
  const std::int64_t cost = metric_ == Metric::single ? std::ssize(moves) : cost_of(moves, start_, metric_);
  const std::scoped_lock lock(mutex_);
  if (cost >= best_cost_) return;
  best_cost_ = cost;
  best_length_ = static_cast<int>(moves.size());
  best_ = std::move(moves);
}

void Incumbent::offer_all(std::vector<Moves> solutions) {
  for (const Moves& moves : solutions) offer(moves);
  const std::scoped_lock lock(mutex_);
  if (all_.empty()) {
    all_ = std::move(solutions);
  } else {
    all_.insert(all_.end(), std::move_iterator(solutions.begin()), std::move_iterator(solutions.end()));
  }
}

void Incumbent::prove_at_least(int length) {
  length = std::clamp(length, 0, kNone - 2);
  length += (length ^ parity_.value_or(length)) & 1;
  const std::scoped_lock lock(mutex_);
  lower_bound_ = std::max<int>(lower_bound_, length);
}

void Incumbent::count(std::uint64_t expanded, std::uint64_t generated) {
  expanded_ += expanded;
  generated_ += generated;
}

Solution Incumbent::so_far() {
  const std::scoped_lock lock(mutex_);
  return {.moves = best_,
          .lower_bound = lower_bound_,
          .expanded = expanded_,
          .generated = generated_,
          .metric = metric_,
          .cost = best_cost().value_or(0)};
}

void Incumbent::move_into(Solution& solution) {
  std::erase_if(all_, [&](const Moves& moves) { return moves.size() > best_.size(); });
  solution.moves = std::move(best_);
  solution.all = std::move(all_);
  solution.metric = metric_;
  solution.cost = best_cost().value_or(0);
  solution.lower_bound = lower_bound_;
  solution.expanded = expanded_;
  solution.generated = generated_;
}

}  // namespace taquin
