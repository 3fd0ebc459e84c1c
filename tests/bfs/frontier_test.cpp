#include "bfs/frontier/frontier.hpp"

#include <map>

#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

TEST(Frontier, AgreesWithPlainSearchFromEveryCellAtEveryWidth) {
  Random random(10);
  const std::map<std::string, int> depths{{"2x3", 30},  {"4x4", 6}, {"5x5", 5},
                                          {"3x3x3", 4}, {"6x6", 4}, {"4x4x4", 2}};
  for (const auto& [name, depth] : depths) {
    Board start = random_arrangement(Shape::parse(name), random);
    for (Cell blank = 0; blank < start.shape().cells(); ++blank) {
      start.exchange(start.blank(), blank);
      for (const Metric metric : {Metric::single, Metric::multi}) {
        const auto layers = histogram(plain_distances(
            start, metric == Metric::multi, metric == Metric::multi && depth < 30 ? depth / 2 + 1 : depth));
        const auto frontier = make_frontier(start, {.metric = metric});
        for (std::size_t layer = 1; layer < layers.size(); ++layer) {
          ASSERT_EQ(frontier->advance({}, layer + 1 == layers.size()), layers[layer])
              << name << " from " << blank;
        }
      }
    }
  }
}

TEST(SlowFrontier, AgreesWithTheSweep) {
  for (const auto& [name, depth] : std::map<std::string, int>{{"3x3", 31}, {"2x5", 55}, {"2x2x3", 18}}) {
    const Board start = Board::blank_first(Shape::parse(name));
    const auto layers = take_census(start).layers;
    const auto frontier = make_frontier(start, {});
    for (int layer = 1; layer <= depth; ++layer)
      ASSERT_EQ(frontier->advance({}, false), layers[layer]) << name;
  }
}

}  // namespace
}  // namespace taquin::testing
