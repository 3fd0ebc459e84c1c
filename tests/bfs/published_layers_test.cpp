#include <algorithm>

#include "common/testing.hpp"
#include "taquin/census.hpp"

// The figures are those of H. Pfoertner's sequences in the OEIS, and of lightln2's searches of 2022 at
// github.com/lightln2/SlidingTilesSolver.
namespace taquin::testing {
namespace {

TEST(Published, RadiiAndWidestLayers) {
  struct Fact {
    const char* source;
    Shape shape;
    Cell blank;
    Metric metric;
    std::size_t radius;
    std::uint64_t farthest;
    std::uint64_t widest;
  };
  for (const Fact& fact : {Fact{"OEIS A090034", {2, 3}, 0, Metric::single, 21, 1, 44},
                           Fact{"OEIS A090036", {2, 5}, 0, Metric::single, 55, 2, 133'107},
                           Fact{"OEIS A089473", {3, 3}, 0, Metric::single, 31, 2, 24'047},
                           Fact{"OEIS A089474", {3, 3}, 4, Metric::single, 30, 148, 24'968},
                           Fact{"OEIS A090572", {2, 2, 2}, 0, Metric::single, 19, 18, 3772},
                           Fact{"lightln2, 2x4", {2, 4}, 0, Metric::multi, 25, 8, 2884},
                           Fact{"lightln2, 3x3", {3, 3}, 0, Metric::multi, 24, 1, 31'485}}) {
    SCOPED_TRACE(fact.source);
    const Census census = take_census(Board::in_order(fact.shape, fact.blank), {.metric = fact.metric});
    EXPECT_EQ(census.layers.size() - 1, fact.radius);
    EXPECT_EQ(census.layers.back(), fact.farthest);
    EXPECT_EQ(std::ranges::max(census.layers), fact.widest);
  }
}

TEST(Published, ALayerOfTheFifteenPuzzle) {
  const Census census = take_census(Board::blank_first({4, 4}), {.max_depth = 16});
  EXPECT_EQ(census.layers.at(16), 119'000U);  // OEIS A089484
}

}  // namespace
}  // namespace taquin::testing
