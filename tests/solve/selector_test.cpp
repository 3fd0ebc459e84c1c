#include "heuristics/choice/selector.hpp"

#include "common/testing.hpp"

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

}  // namespace
}  // namespace taquin::testing
