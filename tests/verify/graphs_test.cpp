#include <algorithm>

#include "common/plain_search.hpp"
#include "common/random_shapes.hpp"
#include "common/testing.hpp"
#include "taquin/blocks.hpp"
#include "taquin/graphs.hpp"
#include "taquin/scramble.hpp"
#include "taquin/verify.hpp"

namespace taquin::testing {
namespace {

std::vector<Finding> findings_on(std::vector<Shape> shapes, const VerifyOptions& options = {}) {
  std::vector<Finding> findings;
  std::size_t given = 0;
  verify_each([&] { return given < shapes.size() ? std::optional(shapes[given++]) : std::nullopt; },
              [&](const Finding& finding) { findings.push_back(finding); }, "last", options);
  EXPECT_EQ(findings.size(), shapes.size());
  return findings;
}

TEST(Graphs, OneTwoConnectedGraphIsAnException) {
  std::vector<std::string> exceptions;
  for (int cells = 1; cells <= 7; ++cells) {
    for (const Finding& finding : findings_on(connected_graphs(cells))) {
      ASSERT_EQ(finding.verdict, Verdict::proved) << finding.goal.board.shape().name();
      const BlockRule rule(finding.goal.board);
      if (rule.blocks().size() != 1 || rule.blocks().front().kind == BlockKind::cycle) continue;
      if (finding.components != "1" && finding.components != "2")
        exceptions.push_back(rule.text() + ": " + finding.components + " of " + finding.reachable);
    }
  }
  EXPECT_EQ(exceptions, std::vector<std::string>{"theta0: 6 of 840"});
}

TEST(Graphs, SlowTheRuleWithoutItsExceptionIsRefuted) {
  const Hypothesis guess("no exception", [](const Board& board, const Board& goal) {
    const BlockRule rule(goal);
    const auto obstacle = rule.obstacle(board);
    return !obstacle || (!obstacle->stray && rule.blocks()[obstacle->block].kind == BlockKind::theta0);
  });
  const auto findings = findings_on(
      {Shape::parse("2x3:torus"), Shape::theta0(), Shape::parse("3x3:walls=0,8")}, {.hypothesis = guess});
  EXPECT_EQ(findings[0].verdict, Verdict::proved);
  EXPECT_EQ(findings[1].verdict, Verdict::refuted);
  EXPECT_EQ(findings[1].wrongly_accepted, 5040U - 840);
  EXPECT_EQ(findings[2].verdict, Verdict::proved);
}

TEST(Graphs, TheCensusAndTheProofAgreeWithAPlainSearch) {
  Random random(1);
  for (int count = 0; count < 40; ++count) {
    const Shape shape = count % 4 == 0 ? with_random_walls({2, 5}, 3, random)
                                       : random_graph(4 + count % 5, count % 7, random);
    const Board goal = random_arrangement(shape, random);
    const Distances distances = plain_distances(goal);
    const Census census = take_census(goal, {.find_antipodes = true});
    EXPECT_EQ(census.layers, histogram(distances)) << shape.name();
    EXPECT_EQ(take_census(goal).layers, census.layers) << shape.name();
    EXPECT_EQ(census.antipodes.size(), census.layers.back()) << shape.name();
    const Finding finding = verify(goal);
    EXPECT_EQ(finding.verdict, Verdict::proved) << shape.name();
    EXPECT_EQ(finding.reachable, std::to_string(distances.size())) << shape.name();
  }
}

TEST(Graphs, TheFrontierSearchAssumesNoParity) {
  Random random(2);
  for (const Shape& shape :
       {Shape::parse("5x5:torus"), random_graph(20, 25, random), Shape::parse("2x3x2x2")}) {
    const Board start = random_arrangement(shape, random);
    EXPECT_EQ(take_census(start, {.max_depth = 7}).layers, histogram(plain_distances(start, false, 7)));
  }
}

TEST(Graphs, BoxesOfManySidesHaveCertificates) {
  for (const char* name : {"2x2x2x2", "3x2x3x2", "2x2x2x2x2x2", "3x1x2x1x4"}) {
    const Finding finding = verify(Board::blank_first(Shape::parse(name)), {.method = Method::certificate});
    EXPECT_EQ(finding.verdict, Verdict::proved) << name;
    EXPECT_EQ(finding.components, "2") << name;
  }
}

}  // namespace
}  // namespace taquin::testing
