#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "bfs/sweep/kernel/word.hpp"

namespace taquin {

/// The kernels work on two words at a time.
inline constexpr int kPairBytes = 2 * sizeof(Word);

/// A permutation of the bits inside each word of a pair: a shuffle of the bytes, then three rounds
/// that exchange bits 1, 2 and 4 places apart. A mask marks the lower bit of each exchange.
struct alignas(kPairBytes) BitShuffle {
  std::array<std::uint8_t, kPairBytes> source_byte{};
  std::array<std::array<std::uint8_t, kPairBytes>, 3> exchange_mask{};
};

/// How to fill one pair of words of a chunk from a neighbouring chunk. Offsets are in bytes.
struct PairStep {
  std::uint16_t target;
  std::array<std::uint16_t, 2> source;
  std::uint16_t shuffle;  ///< an index into the plan's shuffles
};

/// Takes, for each order in a chunk, the bit of the order that a shift makes of it.
struct ShiftPlan {
  std::vector<PairStep> copies;  ///< pairs whose inner tiles keep their order
  std::vector<PairStep> shuffled;
  std::vector<BitShuffle> shuffles;

  ShiftPlan(int tiles, Shift shift);
  /// Made once and kept, since making a plan takes as long as the whole sweep of a small graph.
  static const ShiftPlan& of(int tiles, Shift shift);
};

/// The words of a chunk of `tiles` tiles, rounded up to whole pairs.
[[nodiscard]] int chunk_words(int tiles);

}  // namespace taquin
