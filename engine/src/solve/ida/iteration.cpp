#include "solve/ida/iteration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "taquin/front_end/machine.hpp"

namespace taquin {

void Iteration::stop(Stop reason) {
  over_ = true;
  throw Stopped(reason);
}

void Iteration::report(double expanded) const {
  // A forecast that is nearly used up grows in steps, so that the share done never reaches the whole.
  double total = forecast_;
  while (total > 0 && expanded > 0.98 * total) total *= 1.25;
  const bool is_proof = search_.best_length() == aim.bound + search_.cost_step();
  limits().report({costs.is_unit() ? fmt::format("{} {} moves", is_proof ? "ruling out" : "trying", aim.bound)
                                   : fmt::format("costs at least {}", search_.lower_bound()),
                   "nodes", expanded, total});
}

void Iteration::count(NodeCounts counts) {
  const std::uint64_t expanded = expanded_ += counts.expanded;
  generated_ += counts.generated;
  for (int least = least_cut_;
       counts.least_cut < least && !least_cut_.compare_exchange_weak(least, counts.least_cut);)
    continue;
  search_.count(counts.expanded, counts.generated);
  if (expanded % kCheckInterval < counts.expanded) report(static_cast<double>(expanded));
  if (expanded >= most_expanded_) over_ = true;
}

bool Iteration::check_in(NodeCounts& counts) {
  count(std::exchange(counts, {}));
  if (const Stop reason = limits().stop(); reason != Stop::none) stop(reason);
  return !over_;
}

bool Iteration::add_solution(Moves moves, Direction direction) {
  if (aim.wanted == Wanted::none) return !over_;
  if (direction == Direction::backward) moves = reversed(std::move(moves));
  const std::scoped_lock lock(mutex_);
  if (aim.wanted == Wanted::all) {
    add_to_all(std::move(moves));
    return !over_;
  }
  const int priority = costs.priority(static_cast<int>(cost_of(moves, search_.start(), costs.metric())), 0);
  if (priority <= limit_) {
    limit_ = priority - 1;
    solutions_ = {moves};
    search_.offer(std::move(moves));
  }
  if (priority <= aim.enough || search_.is_proved()) settle();
  return !over_;
}

void Iteration::add_to_all(Moves moves) {
  constexpr std::size_t kMemoryCheckInterval = 1 << 14;
  solutions_.push_back(std::move(moves));
  if (solutions_.size() % kMemoryCheckInterval == 0 &&
      available_memory(limits()) <
          2 * solutions_.size() * sizeof(Moves) + kMemoryCheckInterval * 2 * aim.bound)
    stop(Stop::memory);
}

}  // namespace taquin
