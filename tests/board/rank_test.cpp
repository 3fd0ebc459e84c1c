#include <algorithm>
#include <set>

#include "bfs/sweep/placements.hpp"
#include "board/packing/combinatorics.hpp"
#include "board/packing/order.hpp"
#include "common/testing.hpp"
#include "taquin/random.hpp"

namespace taquin::testing {
namespace {

TEST(Rank, NumbersSetsInBinaryOrder) {
  CellSet set = 0b1111;
  for (std::uint64_t rank = 0; rank < kBinomial[12][4]; ++rank, set = next_set(set)) {
    ASSERT_EQ(rank_set(set), rank);
    ASSERT_EQ(unrank_set(rank, 4), set);
  }
  EXPECT_EQ(factorial_digits(25, "2"), "7755605021665492992000000");
}

TEST(Rank, NumbersEveryOrderOnce) {
  for (int tiles = 0; tiles <= 7; ++tiles) {
    std::set<std::pair<std::uint64_t, int>> seen;
    Order order = Order::ascending(tiles);
    do {
      const OrderRank rank = rank_order(order);
      ASSERT_LT(rank.word, order_words(tiles));
      ASSERT_TRUE(is_order_bit(rank.bit, tiles));
      ASSERT_EQ(unrank_order(rank, tiles), order);
      seen.emplace(rank.word, rank.bit);
    } while (std::next_permutation(order.tiles.begin(), order.tiles.begin() + tiles));
    EXPECT_EQ(seen.size(), factorial(tiles));
  }
}

TEST(Rank, PlacementsRoundTripUpToFifteenTiles) {
  Random random(4);
  for (int tiles = 1; tiles <= 15; ++tiles) {
    for (const bool twins : {false, true}) {
      const Placements placements(tiles, twins);
      for (int trial = 0; trial < 100; ++trial) {
        const std::uint64_t rank = trial == 0 ? placements.size() - 1 : random.below(placements.size());
        ASSERT_EQ(placements.rank(placements.unrank(rank, Order::ascending(placements.chunk_tiles()))), rank);
      }
    }
  }
}

}  // namespace
}  // namespace taquin::testing
