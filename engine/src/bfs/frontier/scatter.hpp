#pragma once

#include <span>
#include <vector>

#include "support/memory/commit.hpp"

namespace taquin {

/// Sorts states into buckets. Each task writes to a slice of its own, in which every bucket has a fixed
/// bin a little above the mean; the rare state that does not fit spills into a vector.
template <typename State>
class Scatter {
 public:
  class Slice {
   public:
    void add(std::size_t bucket, const State state) {
      if (counts_[bucket] < capacity_) [[likely]] {
        State* slot = &bins_[bucket * capacity_ + counts_[bucket]++];
        *slot = state;
        __builtin_prefetch(reinterpret_cast<const char*>(slot) + 128,
                           1);  // too many bins for hardware to follow
      } else {
        spill(bucket, state);
      }
    }

   private:
    friend Scatter;
    [[gnu::noinline]] void spill(std::size_t bucket, State state) { spills_[bucket].push_back(state); }

    State* bins_ = nullptr;
    std::size_t capacity_ = 0;
    std::vector<std::size_t> counts_;
    std::vector<std::vector<State>> spills_;
  };

  /// Empties it, and makes room for about `states` states spread evenly. Throws MemoryError and Stopped.
  void reset(std::size_t slices, std::size_t buckets, std::size_t states, const Limits& limits) {
    const std::size_t mean = states / slices / buckets;
    const std::size_t capacity =
        (mean + mean / 16 + 8) | 1;  // odd, so that bins start in different cache sets
    if (slices * buckets * capacity > memory_.size()) {
      memory_ = {};
      memory_ = committed_buffer<State>(slices * buckets * capacity, limits);
    }
    slices_.resize(slices);
    for (std::size_t index = 0; index < slices; ++index) {
      Slice& slice = slices_[index];
      slice.bins_ = &memory_[index * buckets * capacity];
      slice.capacity_ = capacity;
      slice.counts_.assign(buckets, 0);
      slice.spills_.assign(buckets, {});
    }
  }

  Slice& slice(std::size_t index) { return slices_[index]; }

  /// A bucket's states, in pieces.
  [[nodiscard]] std::vector<std::span<const State>> bucket(std::size_t index) const {
    std::vector<std::span<const State>> pieces;
    for (const Slice& slice : slices_) {
      if (slice.counts_[index] > 0)
        pieces.emplace_back(slice.bins_ + index * slice.capacity_, slice.counts_[index]);
      if (!slice.spills_[index].empty()) pieces.emplace_back(slice.spills_[index]);
    }
    return pieces;
  }

 private:
  HugeBuffer<State> memory_;
  std::vector<Slice> slices_;
};

}  // namespace taquin
