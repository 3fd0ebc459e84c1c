#include <hwy/targets.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "bfs/sweep/cohort_sweep.hpp"
#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/census.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

template <typename Check>
void for_each_vector_target(Check check) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    check();
  }
  hwy::SetSupportedTargetsForTest(0);
}

void expect_census_from_every_cell(const Shape& shape, Metric metric) {
  Random random(5);
  for (Cell blank = 0; blank < shape.cells(); ++blank) {
    SCOPED_TRACE(shape.name() + " from cell " + std::to_string(blank));
    Board start = random_arrangement(shape, random);
    start.exchange(start.blank(), blank);
    const Distances distances = plain_distances(start, metric == Metric::multi);
    const auto layers = histogram(distances);
    const auto expect_census = [&](int threads, bool find_antipodes) {
      const Census census =
          take_census(start, {.metric = metric, .find_antipodes = find_antipodes}, {.threads = threads});
      ASSERT_EQ(census.layers, layers);
      std::set<Key> farthest;
      for (const Board& board : census.antipodes) {
        EXPECT_EQ(distances.at(key_of(board)), std::ssize(layers) - 1);
        farthest.insert(key_of(board));
      }
      EXPECT_EQ(farthest.size(), find_antipodes ? layers.back() : 0);
    };
    // Listing the farthest boards is plain code that costs many censuses, so each target does it just once.
    expect_census(2, true);
    for_each_vector_target([&] {
      expect_census(1, blank == 0);
      expect_census(2, false);
    });
  }
}

TEST(Census, AgreesWithPlainSearch) {
  for (const char* name : {"1", "1x5", "2x2", "2x3", "3x1x2"}) {
    for (const Metric metric : {Metric::single, Metric::multi})
      expect_census_from_every_cell(Shape::parse(name), metric);
  }
}

TEST(SlowCensus, AgreesWithPlainSearchUpToNineCells) {
  for (const char* name : {"2x4", "2x2x2", "3x3"}) {
    for (const Metric metric : {Metric::single, Metric::multi})
      expect_census_from_every_cell(Shape::parse(name), metric);
  }
}

TEST(SlowCensus, StartsLikePlainSearchOnTwelveCells) {
  for (const char* name : {"3x4", "2x6", "2x2x3"}) {
    const Board start = Board::in_order(Shape::parse(name), 4);
    const auto layers = histogram(plain_distances(start, false, 14));
    for_each_vector_target([&] { EXPECT_EQ(take_census(start, {.max_depth = 14}).layers, layers); });
  }
}

// OEIS A090036.
TEST(Census, FindsThePublishedRadius) {
  const Census census = take_census(Board::blank_last({2, 5}), {.find_antipodes = true});
  EXPECT_EQ(census.layers.size() - 1, 55U);
  EXPECT_EQ(std::reduce(census.layers.begin(), census.layers.end()), factorial(10) / 2);
  EXPECT_EQ(census.antipodes.size(), 2U);
}

TEST(Census, KeepsFinishedLayersWhenCancelled) {
  std::atomic<bool> cancel = false;
  const Census census =
      take_census(Board::blank_last({3, 3}), {.on_layer = [&](int depth, auto) { cancel = depth == 3; }},
                  {.is_cancelled = [&] { return cancel.load(); }});
  EXPECT_EQ(census.layers, (std::vector<std::uint64_t>{1, 2, 4, 8}));
  EXPECT_EQ(census.stop, Stop::interrupted);
  EXPECT_FALSE(census.complete);
}

TEST(CohortSweep, GivesPatternDistancesForAnyNumberOfTiles) {
  for (const auto& [name, tiles] : std::vector<std::pair<const char*, int>>{
           {"3x3", 1}, {"3x3", 3}, {"3x3", 5}, {"2x4", 6}, {"2x2x2", 5}, {"3x4", 3}}) {
    const Board goal = Board::blank_last(Shape::parse(name));
    std::vector<Cell> cells(tiles);
    std::iota(cells.begin(), cells.end(), 0);
    const ChunkSpace space(CohortIndex(Topology(goal.shape()), tiles), false);
    std::vector<std::vector<BitAddress>> layers;
    for (const auto& [key, depth] : plain_pattern_distances(goal, cells)) {
      Arrangement arrangement{.blank = static_cast<Cell>(key.find('\0'))};
      for (Cell cell = 0; cell < std::ssize(key); ++cell) {
        if (key[cell] == '?' || key[cell] == '\0') continue;
        arrangement.occupied |= only(cell);
        arrangement.order.push_back(key[cell] - 1);
      }
      layers.resize(std::max<std::size_t>(layers.size(), depth + 1));
      layers[depth].push_back(space.address(arrangement));
    }
    CohortSweep sweep(space, {only(tiles) - 1, goal.blank(), Order::ascending(tiles)});
    const auto reached = [&](const BitAddress& address) { return sweep.has_reached(address); };
    for (std::size_t depth = 1; depth < layers.size(); ++depth) {
      ASSERT_TRUE(std::ranges::none_of(layers[depth], reached)) << name << ", " << tiles << " tiles";
      sweep.advance({});
      ASSERT_TRUE(std::ranges::all_of(layers[depth], reached)) << name << ", " << tiles << " tiles";
    }
    EXPECT_EQ(sweep.advance({}), 0U);
  }
}

}  // namespace
}  // namespace taquin::testing
