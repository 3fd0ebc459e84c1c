#include <fmt/format.h>

#include <algorithm>

#include "board/move_costs.hpp"
#include "solve/ending.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {

SearchContext::SearchContext(const Board& start, const Goal& goal, const SolveOptions& options)
    : start_(start),
      wanted_(goal),
      options_(options),
      parity_(parity_of_costs(start, goal, options.metric)) {}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the threads are those of this search
void SearchContext::in_parallel(std::size_t count, const std::function<void(std::size_t)>& task) {
  for_ranges(count, 1, [&](std::size_t index, std::size_t) { task(index); });
}

std::optional<int> SearchContext::best_length() const {
  const int length = best_length_;
  return length == kNone ? std::nullopt : std::optional(length);
}

std::optional<std::int64_t> SearchContext::best_cost() const {
  return best_length() ? std::optional(best_cost_.load()) : std::nullopt;
}

void SearchContext::require_solves(Moves& moves) const {
  Board board = start_;
  // A cell that keeps the board from a set mostly does so for many moves, so the look starts there.
  std::optional<Cell> unmet = 0;
  for (std::size_t at = 0; at < moves.size(); ++at) {
    if (!wanted_.is_plain()) unmet = wanted_.unmet_cell(board, *unmet);
    if (!unmet) return moves.resize(at);
    if (!board.try_move(moves[at]))
      throw WrongSolution(fmt::format("move {} of the solution offered leaves the board", at + 1));
  }
  if (!meets_goal(board)) throw WrongSolution("the solution offered does not reach the goal");
}

void SearchContext::offer(Moves moves) {
  require_solves(moves);
  const std::int64_t cost =
      counts_moves(options_.metric) ? std::ssize(moves) : cost_of(moves, start_, options_.metric);
  const std::scoped_lock lock(mutex_);
  if (cost >= best_cost_) return;
  best_cost_ = cost;
  best_length_ = static_cast<int>(moves.size());
  best_ = std::move(moves);
}

void SearchContext::offer_all(std::vector<Moves> solutions) {
  add_to_list(std::move(solutions));
  const std::scoped_lock lock(mutex_);
  if (list_ == List::cut) list_ = List::offered;
}

void SearchContext::add_to_list(std::vector<Moves> solutions) {
  for (const Moves& moves : solutions) offer(moves);
  const std::scoped_lock lock(mutex_);
  if (all_.empty()) {
    all_ = std::move(solutions);
  } else {
    all_.insert(all_.end(), std::move_iterator(solutions.begin()), std::move_iterator(solutions.end()));
  }
}

void SearchContext::prove_at_least(int length) {
  length = std::clamp(length, 0, kNone - 2);
  length += (length ^ parity_.value_or(length)) & 1;
  const std::scoped_lock lock(mutex_);
  lower_bound_ = std::max<int>(lower_bound_, length);
}

void SearchContext::count(std::uint64_t expanded, std::uint64_t generated) {
  expanded_ += expanded;
  generated_ += generated;
}

Solution SearchContext::so_far() {
  const std::scoped_lock lock(mutex_);
  return {.moves = best_,
          .lower_bound = lower_bound_,
          .expanded = expanded_,
          .generated = generated_,
          .metric = options_.metric,
          .cost = best_cost().value_or(0)};
}

}  // namespace taquin
