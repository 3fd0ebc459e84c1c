#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "support/memory/commit.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// An open-addressed hash table of entries that start with a packed `state`. Entries are stored in
/// place, so a lookup is one cache miss, and that can be prefetched.
template <typename Entry>
class StateTable {
 public:
  using State = decltype(Entry::state);

  /// `used_bits` high bits of the hash are the same for all states that will be stored.
  explicit StateTable(const Limits& limits, int used_bits = 0) : limits_(limits), used_bits_(used_bits) {}

  /// Empties the table, and gives it room for `count` states.
  void reset(std::size_t count) {
    const std::size_t slots = std::bit_ceil(std::max<std::size_t>(2 * count, 16));
    if (slots > memory_.size()) {
      memory_ = {};
      memory_ = committed_buffer<Entry>(slots, limits_);
    } else {
      std::fill_n(memory_.data(), slots, Entry{});
    }
    mask_ = slots - 1;
    shift_ = std::countl_zero(mask_);
    size_ = 0;
  }

  /// Makes room for a few more states. Entries may move. Throws MemoryError and Stopped.
  void reserve(std::size_t count) {
    if ((size_ + count) * 8 > mask_ * 5) [[unlikely]]
      grow();
  }

  void grow() {
    // While memory is no concern the table grows fourfold, which saves most of the moving.
    constexpr std::size_t kSmallBytes = std::size_t{8} << 20;
    StateTable larger(limits_, used_bits_);
    larger.reset((mask_ + 1) * (memory_.span().size_bytes() <= kSmallBytes ? 2 : 1));
    // High bits choose the slot, so this writes the new table from front to back.
    for (std::size_t slot = 0; slot < memory_.size(); ++slot) {
      if (slot % (1 << 20) == 0) throw_if_stopped(limits_);
      if (!memory_[slot].state.is_zero()) larger.find(memory_[slot].state) = memory_[slot];
    }
    memory_ = std::move(larger.memory_);
    mask_ = larger.mask_;
    shift_ = larger.shift_;
  }

  void prefetch(const State& state) const {
    __builtin_prefetch(&memory_[home(state)], 1);
    asm volatile("");  // or g++ takes a loop of prefetches to do nothing, and drops it
  }

  /// The state's entry, or else the free slot where it would go.
  Entry& find(const State& state) {
    std::size_t slot = home(state);
    while (!memory_[slot].state.is_zero() && memory_[slot].state != state) slot = (slot + 1) & mask_;
    return memory_[slot];
  }

  /// The state's entry, zeroed if it is new. There must be room.
  Entry& insert(const State& state) {
    Entry& entry = find(state);
    size_ += entry.state.is_zero() ? 1 : 0;
    entry.state = state;
    return entry;
  }

  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  [[nodiscard]] std::size_t home(const State& state) const { return state.hash() << used_bits_ >> shift_; }

  const Limits& limits_;
  int used_bits_;
  HugeBuffer<Entry> memory_;
  std::size_t mask_ = 0;
  int shift_ = 0;
  std::size_t size_ = 0;
};

}  // namespace taquin
