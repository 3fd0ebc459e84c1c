#include <algorithm>
#include <cmath>
#include <map>

#include "common/plain_search.hpp"
#include "common/random_shapes.hpp"
#include "common/testing.hpp"
#include "taquin/blocks.hpp"
#include "taquin/graphs.hpp"
#include "taquin/notation.hpp"
#include "taquin/parity.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

TEST(AnyShape, ReadsItsOwnNameAndBoards) {
  Random random(1);
  for (const char* name : {"2x2x2x2", "2x1x2x2x2x2", "3x3:walls=4", "4x4:walls=0,6", "3x4:torus",
                           "3x3x3:walls=13", "graph6:Dhc", "theta0"}) {
    const Shape shape = Shape::parse(name);
    EXPECT_EQ(Shape::parse(shape.name()), shape) << name;
    const Board board = random_arrangement(shape, random);
    EXPECT_EQ(parse_board(format_board(board), shape), board) << name;
    if (!shape.is_graph() && !shape.is_torus()) {
      EXPECT_EQ(parse_board(format_board(board)), board) << name;
    }
  }
  EXPECT_TRUE(fails_with("connected", [] { return Shape::parse("3x3:walls=1,4,7"); }));
  EXPECT_TRUE(fails_with("connected", [] { return Shape::parse("graph6:C?"); }));
}

TEST(AnyShape, AGraphHasTheEdgesGivenAndOppositeMovesUndoEachOther) {
  Random random(2);
  for (const int cells : {2, 5, 9, 30, 64}) {
    for (const int extra : {0, 3, 3000}) {
      const std::vector<Shape::Edge> edges = random_edges(cells, extra, random);
      const Shape shape = Shape::parse(Shape::graph(cells, edges).name());
      std::vector<Shape::Edge> found;
      for (Cell cell = 0; cell < cells; ++cell) {
        for (const Move move : shape.moves()) {
          const auto next = shape.neighbour(cell, move);
          if (!next) continue;
          EXPECT_EQ(shape.neighbour(*next, opposite(move)), cell);
          if (cell < *next) found.emplace_back(cell, *next);
        }
      }
      std::ranges::sort(found);
      EXPECT_EQ(found, edges);
    }
  }
}

void expect_rule_agrees_with_search(const Board& goal) {
  SCOPED_TRACE(goal.shape().name() + " " + format_board(goal));
  const Distances reachable = plain_distances(goal);
  const BlockRule rule(goal);
  ASSERT_EQ(rule.count(), static_cast<double>(reachable.size()));
  for (const Board& board : all_arrangements(goal.shape()))
    ASSERT_EQ(rule.accepts(board), reachable.contains(key_of(board))) << format_board(board);
}

TEST(SlowBlockRule, AgreesWithSearchOnEveryGraphOfUpToSevenCells) {
  Random random(3);
  const std::vector<std::size_t> counts{1, 1, 2, 6, 21, 112, 853};  // OEIS A001349
  for (int cells = 1; cells <= 7; ++cells) {
    const std::vector<Shape> graphs = connected_graphs(cells);
    EXPECT_EQ(graphs.size(), counts[cells - 1]);
    for (const Shape& graph : graphs) expect_rule_agrees_with_search(random_arrangement(graph, random));
  }
}

TEST(BlockRule, AgreesWithSearchOnWallsAndTori) {
  Random random(4);
  for (const char* name : {"theta0", "3x3:walls=4", "3x3:walls=0,8", "2x4:walls=1", "2x3:torus", "1x5:torus",
                           "2x2x2:walls=3", "3x3:walls=0,4:torus"})
    expect_rule_agrees_with_search(random_arrangement(Shape::parse(name), random));
}

TEST(BlockRule, IsTheParityRuleOnBoxes) {
  Random random(5);
  for (const char* name : {"5x4", "3x3x3", "2x3x2x2", "2x2x2x2x2x2", "3x2x3x2"}) {
    const Board goal = random_arrangement(Shape::parse(name), random);
    for (int count = 0; count < 50; ++count) {
      const Board board = random_arrangement(goal.shape(), random);
      EXPECT_EQ(BlockRule(goal).accepts(board), Rule::of(goal.shape()).accepts(board, goal)) << name;
      EXPECT_EQ(BlockRule(goal).accepts(board), is_solvable(board, goal)) << name;
    }
  }
}

TEST(Scramble, SlowIsUniformOnAnyShape) {
  Random random(6);
  for (const char* name : {"theta0", "3x3:walls=4", "2x4:walls=3", "2x3:torus", "graph6:DxK"}) {
    const Board goal = random_arrangement(Shape::parse(name), random);
    const Distances reachable = plain_distances(goal);
    constexpr int kEach = 20;
    std::map<Key, int> counts;
    for (std::size_t draw = 0; draw < kEach * reachable.size(); ++draw)
      ++counts[key_of(random_solvable(goal, random))];
    double chi_square = 0;
    for (const auto& [key, count] : counts) {
      ASSERT_TRUE(reachable.contains(key)) << name;
      chi_square += 1.0 * (count - kEach) * (count - kEach) / kEach;
    }
    const auto freedom = static_cast<double>(reachable.size() - 1);
    EXPECT_EQ(counts.size(), reachable.size()) << name;
    EXPECT_LT(chi_square, freedom + 4 * std::sqrt(2 * freedom)) << name;  // four standard deviations
  }
}

}  // namespace
}  // namespace taquin::testing
