#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "board/packing/order.hpp"

namespace taquin {

/// A set of the 120 orders of the inner tiles (see board/packing/order.hpp). The last eight bits stay zero.
struct alignas(16) Word {
  std::array<std::uint64_t, 2> halves{};

  [[nodiscard]] bool test(int bit) const { return (halves[bit / 64] >> bit % 64 & 1) != 0; }
  void set(int bit) { halves[bit / 64] |= std::uint64_t{1} << bit % 64; }
  [[nodiscard]] int count() const { return std::popcount(halves[0]) + std::popcount(halves[1]); }
  [[nodiscard]] bool empty() const { return (halves[0] | halves[1]) == 0; }

  [[nodiscard]] Word without(const Word& other) const {
    return {{halves[0] & ~other.halves[0], halves[1] & ~other.halves[1]}};
  }
  Word& operator|=(const Word& other) {
    halves[0] |= other.halves[0];
    halves[1] |= other.halves[1];
    return *this;
  }
  friend bool operator==(const Word&, const Word&) = default;

  /// Calls `visit(bit)` for each member.
  template <typename Visit>
  void for_each(Visit visit) const {
    for (int half = 0; half < 2; ++half) {
      for (auto left = halves[half]; left != 0; left &= left - 1) visit(64 * half + std::countr_zero(left));
    }
  }
};
static_assert(std::endian::native == std::endian::little, "the kernels address a word's bits by byte");

/// The bits of a word that stand for orders of `tiles` tiles.
inline Word every_order(int tiles) {
  Word orders;
  for (int bit = 0; bit < kInnerOrders; ++bit) {
    if (is_order_bit(bit, tiles)) orders.set(bit);
  }
  return orders;
}

/// A chunk holds every order of up to this many tiles. Eight take 5 kB, so a chunk's sources fit the
/// first-level cache together, and the work on one dwarfs the cost of finding them.
inline constexpr int kMaxChunkTiles = 8;
inline constexpr int kMaxChunkWords = 336;

/// Room for one chunk, aligned for the kernels.
struct alignas(64) ChunkBuffer {
  std::array<Word, kMaxChunkWords> words;
};

}  // namespace taquin
