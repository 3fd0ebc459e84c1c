#include "solve/cost/cost_iteration.hpp"

#include <fmt/format.h>

#include <utility>

namespace taquin {
namespace {

void lower(std::atomic<int>& shared, int value) {
  for (int old = shared; value < old && !shared.compare_exchange_weak(old, value);) continue;
}

}  // namespace

bool CostIteration::add_solution(Moves moves) {
  search_.offer(std::move(moves));
  const int priority = weight.priority(static_cast<int>(search_.best_cost().value()), 0);
  lower(limit_, priority - 1);
  if (priority <= least_ || search_.is_proved()) is_over_ = true;
  return !is_over_;
}

bool CostIteration::check_in(NodeCounts& counts, int least_cut) {
  lower(least_cut_, least_cut);
  expanded_ += counts.expanded;
  search_.count(counts.expanded, counts.generated);
  counts = {};
  if (is_over_) return false;
  throw_if_stopped(search_.limits());
  if (search_.limits().on_progress)
    search_.limits().report({fmt::format("costs at least {}", search_.lower_bound()), "nodes",
                             static_cast<double>(search_.generated())});
  return true;
}

}  // namespace taquin
