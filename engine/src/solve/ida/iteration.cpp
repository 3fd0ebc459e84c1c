#include "solve/ida/iteration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "solve/search_resources.hpp"
#include "taquin/machine.hpp"

namespace taquin {

void Iteration::stop(Stop reason) {
  over_ = true;
  throw Stopped(reason);
}

void Iteration::report(double expanded) const {
  // A forecast that is nearly used up grows in steps, so that the share done never reaches the whole.
  double total = forecast_;
  while (total > 0 && expanded > 0.98 * total) total *= 1.25;
  const bool is_proof = search_.best_length() == bound + search_.resources().length_step();
  limits().report(
      {fmt::format("{} {} moves", is_proof ? "ruling out" : "trying", bound), "nodes", expanded, total});
}

void Iteration::count(NodeCounts counts) {
  const std::uint64_t expanded = expanded_ += counts.expanded;
  generated_ += counts.generated;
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
  if (wanted == Wanted::none) return !over_;
  const std::scoped_lock lock(mutex_);
  solutions_.push_back(direction == Direction::forward ? std::move(moves) : reversed(std::move(moves)));
  constexpr std::size_t kMemoryCheckInterval = 1 << 14;
  if (solutions_.size() % kMemoryCheckInterval == 0 &&
      available_memory(limits()) < 2 * solutions_.size() * sizeof(Moves) + kMemoryCheckInterval * 2 * bound) {
    stop(Stop::memory);
  }
  if (wanted == Wanted::first) over_ = true;
  return !over_;
}

bool Iteration::offer_solutions() {
  if (solutions_.empty()) return false;
  std::ranges::sort(solutions_);
  if (wanted == Wanted::all) {
    search_.offer_all(std::move(solutions_));
  } else {
    for (const Moves& moves : solutions_) search_.offer(moves);
  }
  return true;
}

}  // namespace taquin
