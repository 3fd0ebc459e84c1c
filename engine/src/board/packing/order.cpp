#include "board/packing/order.hpp"

#include <algorithm>

#include "board/packing/combinatorics.hpp"

namespace taquin {
namespace {

// The inner tiles are two pairs, 0 1 and 2 3, and the single tile 4. The bit is 8 * byte + place:
//
//   byte   3 * (the slot of tile 4) + (how the pairs interlock: XXYY, XYXY or XYYX)
//   place  4 * (pair 2 3 comes first) + 2 * (3 before 2) + (1 before 0)
//
// The eight orders of a byte differ only in the tiles' names, and moves do not look at names. So a
// shift takes bytes to bytes, and flips the same bits of the place throughout each half of a byte.
int rank_inner(Order inner) {
  while (inner.size < kInnerTiles) inner.push_back(inner.size);
  std::array<int, kInnerTiles> slot{};
  for (int at = 0; at < kInnerTiles; ++at) slot[inner.tiles[at]] = at;
  const int first = inner.tiles[slot[4] == 0 ? 1 : 0];
  const int partner_slot = slot[first ^ 1];
  const int interlock = partner_slot - (slot[4] < partner_slot ? 2 : 1);
  const int place = 4 * (first / 2) + (slot[3] < slot[2] ? 2 : 0) + (slot[1] < slot[0] ? 1 : 0);
  return 8 * (3 * slot[4] + interlock) + place;
}

const Order& unrank_inner(int bit) {
  static const auto orders = [] {
    std::array<Order, kInnerOrders> table{};
    Order order = Order::ascending(kInnerTiles);
    do {
      table[rank_inner(order)] = order;
    } while (std::next_permutation(order.tiles.begin(), order.tiles.begin() + kInnerTiles));
    return table;
  }();
  return orders[bit];
}

int outer_count(int tiles) { return std::max(tiles - kInnerTiles, 0); }

}  // namespace

Order Order::ascending(int size) {
  Order order;
  while (order.size < size) order.push_back(order.size);
  return order;
}

Order Order::shifted(Shift shift) const {
  Order order = *this;
  const int step = shift.from < shift.to ? 1 : -1;
  for (int slot = shift.from; slot != shift.to; slot += step) order.tiles[slot] = tiles[slot + step];
  order.tiles[shift.to] = tiles[shift.from];
  return order;
}

Shift Order::shift_among(int bound, Shift shift) const {
  if (tiles[shift.from] >= bound) return {};
  const auto counted_before = [&](int slot) {
    return static_cast<int>(
        std::count_if(tiles.begin(), tiles.begin() + slot, [&](int t) { return t < bound; }));
  };
  const int from = counted_before(shift.from);
  const int to = shift.from < shift.to ? counted_before(shift.to + 1) - 1 : counted_before(shift.to);
  return from == to ? Shift{} : Shift{from, to};
}

Order Order::among(int bound) const {
  Order order;
  int count = 0;
  // Without a branch, which would be mispredicted for every other tile. The product keeps the tail zero.
  for (int slot = 0; slot < size; ++slot) {
    const bool is_among = tiles[slot] < bound;
    order.tiles[count] = static_cast<std::uint8_t>(tiles[slot] * is_among);
    count += is_among;
  }
  order.size = count;
  return order;
}

int Order::inversions() const {
  int count = 0;
  CellSet seen = 0;
  for (int slot = 0; slot < size; ++slot) {
    count += std::popcount(seen >> tiles[slot]);
    seen |= only(tiles[slot]);
  }
  return count;
}

std::uint64_t order_words(int tiles) { return std::max<std::uint64_t>(factorial(tiles) / kInnerOrders, 1); }

OrderRank rank_order(const Order& order) {
  const int outer = outer_count(order.size);
  CellSet slots = 0;
  CellSet unused = only(outer) - 1;
  std::uint64_t lexicographic = 0;
  for (int slot = 0; slot < order.size; ++slot) slots |= CellSet{order.tiles[slot] >= kInnerTiles} << slot;
  for (const int slot : CellsOf(slots)) {
    const int tile = order.tiles[slot] - kInnerTiles;
    lexicographic = lexicographic * std::popcount(unused) + count_before(unused, tile);
    unused ^= only(tile);
  }
  return {rank_set(slots) * factorial(outer) + lexicographic, rank_inner(order.among(kInnerTiles))};
}

Order unrank_order(OrderRank rank, int tiles) {
  const int outer = outer_count(tiles);
  std::uint64_t weight = factorial(outer);
  const CellSet slots = unrank_set(rank.word / weight, outer);
  std::uint64_t lexicographic = rank.word % weight;
  CellSet unused = only(outer) - 1;
  const Order& inner = unrank_inner(rank.bit);
  Order order;
  for (int slot = 0, inner_slot = 0; slot < tiles; ++slot) {
    if (!contains(slots, slot)) {
      order.push_back(inner.tiles[inner_slot++]);
      continue;
    }
    weight /= std::popcount(unused);
    const int tile = nth_cell(unused, lexicographic / weight);
    lexicographic %= weight;
    unused ^= only(tile);
    order.push_back(tile + kInnerTiles);
  }
  return order;
}

bool is_order_bit(int bit, int tiles) {
  if (bit >= kInnerOrders) return false;
  for (int slot = tiles; slot < kInnerTiles; ++slot) {
    if (unrank_inner(bit).tiles[slot] != slot) return false;
  }
  return true;
}

int shift_bit(int bit, Shift inner_shift) {
  if (inner_shift.is_identity()) return bit;
  return rank_inner(unrank_inner(bit).shifted(inner_shift));
}

}  // namespace taquin
