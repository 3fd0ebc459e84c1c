#include "solve/ida/iteration.hpp"

#include <fmt/format.h>

#include "support/memory/memory.hpp"

namespace taquin {

bool Iteration::check_in(NodeCounts& counts) {
  expanded_ += counts.expanded;
  const std::uint64_t generated = generated_ += counts.generated;
  if (counts.expanded >= kCheckInterval) {
    limits_.report(
        {fmt::format("trying {} moves", bound), "nodes", static_cast<double>(earlier_nodes_ + generated)});
  }
  counts = {};
  if (const Stop reason = limits_.stop(); reason != Stop::none && !over_.exchange(true)) stop_ = reason;
  return !over_;
}

bool Iteration::add_solution(Moves moves) {
  const std::scoped_lock lock(mutex_);
  solutions_.push_back(std::move(moves));
  constexpr std::size_t kMemoryCheckInterval = 1 << 14;
  if (solutions_.size() % kMemoryCheckInterval == 0 &&
      available_memory(limits_) < 2 * solutions_.size() * sizeof(Moves) + kMemoryCheckInterval * 2 * bound) {
    stop_ = Stop::memory;
    over_ = true;
  }
  if (!wants_all) over_ = true;
  return !over_;
}

}  // namespace taquin
