#include "bfs/sweep/placements.hpp"

#include <algorithm>

#include "bfs/sweep/kernel/word.hpp"
#include "board/packing/combinatorics.hpp"

// A rank has one digit for each placed tile, highest tile first: its slot among those still free.
// Twins share the last digit, the rank of their two slots as a set.
namespace taquin {

Placements::Placements(int tiles, bool want_twins)
    : tiles_(tiles),
      twins_(want_twins && tiles >= kInnerTiles + 2),
      chunk_tiles_(std::min(twins_ ? tiles - 2 : tiles, kMaxChunkTiles)) {}

std::uint64_t Placements::size() const {
  return factorial(tiles_) / factorial(chunk_tiles_) / (twins_ ? 2 : 1);
}

std::uint64_t Placements::rank(const Order& order) const {
  std::array<int, kMaxOrderTiles> slot{};
  for (int at = 0; at < tiles_; ++at) slot[order.tiles[at]] = at;
  CellSet free = only(tiles_) - 1;
  std::uint64_t rank = 0;
  for (int tile = tiles_ - 1; tile >= first_distinct(); --tile) {
    rank = rank * (tile + 1) + count_before(free, slot[tile]);
    free ^= only(slot[tile]);
  }
  if (!twins_) return rank;
  const CellSet pair =
      only(count_before(free, slot[chunk_tiles_])) | only(count_before(free, slot[chunk_tiles_ + 1]));
  return rank * kBinomial[first_distinct()][2] + rank_set(pair);
}

Order Placements::unrank(std::uint64_t rank, const Order& chunk_order) const {
  Order order = chunk_order;
  const auto insert_next_tile = [&order](int slot) {
    order.push_back(order.size);
    order = order.shifted({order.size - 1, slot});
  };
  if (twins_) {
    const std::uint64_t pairs = kBinomial[first_distinct()][2];
    for (const int slot : CellsOf(unrank_set(rank % pairs, 2))) insert_next_tile(slot);
    rank /= pairs;
  }
  for (int tile = first_distinct(); tile < tiles_; ++tile) {
    insert_next_tile(static_cast<int>(rank % (tile + 1)));
    rank /= tile + 1;
  }
  return order;
}

std::vector<std::uint16_t> Placements::words_of_orders() const {
  const int any_bit = rank_order(Order::ascending(chunk_tiles_)).bit;
  std::vector<std::uint16_t> words;
  for (std::uint64_t placement = 0; placement < size(); ++placement) {
    for (std::uint64_t word = 0; word < order_words(chunk_tiles_); ++word)
      words.push_back(rank_order(unrank(placement, unrank_order({word, any_bit}, chunk_tiles_))).word);
  }
  return words;
}

}  // namespace taquin
