#pragma once

#include <atomic>

#include "support/memory/commit.hpp"

namespace taquin {

/// A set of boards, by their hashes, that may also claim some which it was never given: a Bloom filter
/// that keeps a board's three bits in one word. Threads may add at once, or ask at once.
class BoardFilter {
 public:
  /// Throws MemoryError and Stopped.
  BoardFilter(std::uint64_t bytes, const Limits& limits)
      : size_(std::clamp<std::uint64_t>(bytes / sizeof(std::uint64_t), 1, UINT32_MAX)),
        words_(committed_buffer<std::uint64_t>(size_, limits)) {}

  void prefetch(std::uint64_t hash) const { __builtin_prefetch(&words_[word_of(hash)]); }

  void add(std::uint64_t hash) {
    std::atomic_ref(words_[word_of(hash)]).fetch_or(bits_of(hash), std::memory_order_relaxed);
  }

  [[nodiscard]] bool may_hold(std::uint64_t hash) const {
    return (bits_of(hash) & ~words_[word_of(hash)]) == 0;
  }

 private:
  [[nodiscard]] std::uint64_t word_of(std::uint64_t hash) const { return (hash >> 32) * size_ >> 32; }

  static std::uint64_t bits_of(std::uint64_t hash) {
    const auto bit = [&](int place) { return std::uint64_t{1} << (hash >> place & 63); };
    return bit(8) | bit(14) | bit(20);
  }

  std::uint64_t size_;
  HugeBuffer<std::uint64_t> words_;
};

}  // namespace taquin
