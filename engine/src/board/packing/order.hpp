#pragma once

#include <array>
#include <cstdint>

// An order lists tiles 0 to k - 1 as they are met in reading order. Its rank has two parts.
//
//   bit   how the five inner tiles, 0 to 4, are ordered among themselves: 0 to 119
//   word  which slots the outer tiles, 5 and up, take, and in what order: 0 to k!/120 - 1
//
// A move takes one tile out of the order and puts it back elsewhere. The new word depends on the
// old word alone, and the 120 bits of a word stay together. So a set of orders moves a word at a time.
namespace taquin {

inline constexpr int kMaxOrderTiles = 16;
inline constexpr int kInnerTiles = 5;
inline constexpr int kInnerOrders = 120;

/// A tile leaves one slot of an order and is put back so that it has another.
struct Shift {
  int from = 0;
  int to = 0;

  [[nodiscard]] bool is_identity() const { return from == to; }
  friend bool operator==(const Shift&, const Shift&) = default;
};

struct Order {
  int size = 0;
  std::array<std::uint8_t, kMaxOrderTiles> tiles{};

  static Order ascending(int size);
  void push_back(int tile) { tiles[size++] = static_cast<std::uint8_t>(tile); }

  [[nodiscard]] Order shifted(Shift shift) const;
  /// What `shift` does to the order of the tiles below `bound` among themselves.
  [[nodiscard]] Shift shift_among(int bound, Shift shift) const;
  /// The order of the tiles below `bound` among themselves.
  [[nodiscard]] Order among(int bound) const;
  [[nodiscard]] int inversions() const;

  friend bool operator==(const Order&, const Order&) = default;
};

struct OrderRank {
  std::uint64_t word = 0;
  int bit = 0;
};

/// How many words the orders of `tiles` tiles take. Fewer than five tiles use part of one word.
[[nodiscard]] std::uint64_t order_words(int tiles);

[[nodiscard]] OrderRank rank_order(const Order& order);

/// The inverse of rank_order. With fewer than five tiles, `rank` must be that of some order.
[[nodiscard]] Order unrank_order(OrderRank rank, int tiles);

/// Whether `bit` stands for an order of `tiles` tiles, as each does from five tiles on.
[[nodiscard]] bool is_order_bit(int bit, int tiles);

/// The bit that `bit` becomes when the inner tiles shift.
[[nodiscard]] int shift_bit(int bit, Shift inner_shift);

}  // namespace taquin
