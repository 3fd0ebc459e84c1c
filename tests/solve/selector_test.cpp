#include "heuristics/choice/selector.hpp"

#include "common/test_clock.hpp"
#include "common/testing.hpp"
#include "taquin/front_end/machine.hpp"

namespace taquin::testing {
namespace {

TEST(HeuristicSelector, GetsTablesOnlyForALongSearchThatHasTheTime) {
  const Scratch folder;
  HeuristicCache cache("auto", nullptr, folder.path());
  const auto choice = [&](const Shape& shape, std::uint64_t nodes, const Limits& limits) {
    const Goal goal = Board::blank_last(shape);
    HeuristicSelector selector(cache, goal);
    selector.forward(nodes, limits);
    return selector.label();
  };
  EXPECT_EQ(choice({2, 4}, 100, {}), "linear-conflict");
  // A slow machine only has less of this time left.
  EXPECT_EQ(choice({5, 5}, HeuristicSelector::kEndless, Limits().within(0.3)), "linear-conflict");
  EXPECT_TRUE(choice({2, 4}, HeuristicSelector::kEndless, {}).starts_with("pdb:"));
}

TEST(SlowHeuristicSelector, BeginsTablesForSlidesOnlyIfThereIsTimeToFinishThem) {
  const auto choice = [](const Shape& shape) {
    TestClock clock;
    const Limits limits = clock.limits().within(3);
    const Goal goal = Board::blank_last(shape);
    HeuristicCache cache("auto", nullptr, "", {}, Metric::multi);
    HeuristicSelector selector(cache, goal);
    run_on_threads(limits, [&] { selector.forward(HeuristicSelector::kEndless, limits); });
    return selector.label();
  };
  EXPECT_EQ(choice({4, 4}), "manhattan");
  EXPECT_EQ(choice({2, 7}), "pdb");
}

}  // namespace
}  // namespace taquin::testing
