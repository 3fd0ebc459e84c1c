#include "solve/ida/iteration.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "taquin/machine.hpp"

namespace taquin {

void Iteration::stop(Stop reason) {
  over_ = true;
  throw Stopped(reason);
}

bool Iteration::check_in(NodeCounts& counts) {
  const std::uint64_t before = expanded_.fetch_add(counts.expanded);
  search_.count(counts.expanded, counts.generated);
  if (before % kCheckInterval + counts.expanded >= kCheckInterval)
    limits().report(
        {fmt::format("trying {} moves", bound), "nodes", static_cast<double>(search_.generated())});
  counts = {};
  if (const Stop reason = limits().stop(); reason != Stop::none) stop(reason);
  return !over_;
}

bool Iteration::add_solution(Moves moves) {
  const std::scoped_lock lock(mutex_);
  solutions_.push_back(std::move(moves));
  constexpr std::size_t kMemoryCheckInterval = 1 << 14;
  if (solutions_.size() % kMemoryCheckInterval == 0 &&
      available_memory(limits()) < 2 * solutions_.size() * sizeof(Moves) + kMemoryCheckInterval * 2 * bound) {
    stop(Stop::memory);
  }
  if (!wants_all) over_ = true;
  return !over_;
}

bool Iteration::offer_solutions() {
  if (solutions_.empty()) return false;
  std::ranges::sort(solutions_);
  if (wants_all) {
    search_.offer_all(std::move(solutions_));
  } else {
    search_.offer(solutions_.front());
  }
  return true;
}

}  // namespace taquin
