#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "support/memory/huge_buffer.hpp"

// How a beam chooses its next layer: it drops the boards that it has seen, and those that score above a cut.
namespace taquin {

/// The latest board in each slot, by hash. A table that forgets is enough to thin out repeats and short
/// cycles. Threads may share it.
class RepeatFilter {
 public:
  explicit RepeatFilter(std::size_t slots)
      : marks_(std::bit_ceil(slots)), shift_(std::countl_zero(marks_.size() - 1)) {}

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&marks_[hash >> shift_]); }

  /// Returns whether the board is new.
  bool add(std::uint64_t hash) {
    const std::atomic_ref slot(marks_[hash >> shift_]);
    const auto mark = static_cast<std::uint32_t>(hash >> 8) | 1;
    const bool is_new = slot.load(std::memory_order_relaxed) != mark;
    slot.store(mark, std::memory_order_relaxed);
    return is_new;
  }

 private:
  HugeBuffer<std::uint32_t> marks_;
  int shift_;
};

/// The score that would have this place if they were sorted. It may reorder them.
inline int score_of_rank(std::span<int> scores, std::size_t rank) {
  int least = INT32_MAX;
  int most = INT32_MIN;
  for (const int score : scores) {  // std::minmax would branch on each
    least = std::min(least, score);
    most = std::max(most, score);
  }
  // Where scores lie close together, counting them is several times quicker.
  if (const std::size_t range = std::int64_t{most} - least; range < 8 * scores.size()) {
    std::vector<std::uint32_t> counts(range + 1);
    for (const int score : scores) ++counts[score - least];
    int at = 0;
    for (; counts[at] <= rank; ++at) rank -= counts[at];
    return least + at;
  }
  std::ranges::nth_element(scores, scores.begin() + static_cast<std::ptrdiff_t>(rank));
  return scores[rank];
}

}  // namespace taquin
