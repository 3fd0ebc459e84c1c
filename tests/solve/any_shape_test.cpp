#include "common/plain_search.hpp"
#include "common/random_shapes.hpp"
#include "common/testing.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"

namespace taquin::testing {
namespace {

/// Returns how many of the lengths were odd for a blank that is an even way from home, or the reverse.
int expect_all_optimal(const Shape& shape, const char* heuristic, Random& random) {
  const Scratch cache;
  const Board goal = random_arrangement(shape, random);
  const Distances distances = plain_distances(goal);
  int against_parity = 0;
  for (const Algorithm& algorithm : algorithms()) {
    if (!algorithm.is_optimal) continue;
    const Solver solver(
        {.algorithm = algorithm.name, .heuristic = heuristic, .optimal = true, .cache = cache.path()});
    for (int count = 0; count < 6; ++count) {
      const Board board = random_solvable(goal, random);
      const Solution solution = solver.solve(board, goal);
      const int distance = distances.at(key_of(board));
      EXPECT_TRUE(solution.optimal && std::ssize(solution.moves) == distance)
          << algorithm.name << ' ' << heuristic << ' ' << shape.name() << ' ' << format_board(board) << " to "
          << format_board(goal) << ": " << solution.moves.size() << " for " << distance << ' '
          << solution.reason;
      against_parity += (distance + shape.distance(board.blank(), goal.blank())) % 2;
    }
  }
  return against_parity;
}

TEST(AnyShape, OptimalSearchesAssumeNoParity) {
  Random random(1);
  for (const char* name : {"2x3:torus", "3x3:torus", "1x5:torus", "theta0"})
    EXPECT_GT(expect_all_optimal(Shape::parse(name), "manhattan", random), 0) << name;
  for (int count = 0; count < 24; ++count)
    expect_all_optimal(random_graph(4 + count % 4, count, random), count % 2 == 0 ? "auto" : "manhattan",
                       random);
}

TEST(AnyShape, EveryHeuristicWorksAmongWalls) {
  Random random(2);
  for (const char* heuristic : {"manhattan", "linear-conflict", "pdb"}) {
    for (const char* name : {"3x3:walls=4", "3x3:walls=2", "2x5:walls=0,9", "2x2x3:walls=0,1,2,3"})
      expect_all_optimal(Shape::parse(name), heuristic, random);
  }
  expect_all_optimal(Shape::parse("2x4:torus"), "pdb", random);
}

TEST(AnyShape, TablesSayWhyTheyCannotTakeAnOddCycle) {
  const Board goal = Board::blank_last(Shape::parse("3x3:torus"));
  const Solution solution =
      Solver({.algorithm = "ida", .heuristic = "pdb"}).solve(Board::blank_first(goal.shape()), goal);
  EXPECT_EQ(solution.status, Status::unsupported);
  EXPECT_NE(solution.reason.find("odd cycle"), std::string::npos) << solution.reason;
}

TEST(AnyShape, TheConstructiveSolverTakesThemAll) {
  Random random(3);
  std::vector<Shape> shapes{Shape::theta0()};
  for (const char* name : {"3x3:torus", "4x5:torus", "3x3x3:torus", "2x2x2x2", "3x3x3x3", "1x9:torus"})
    shapes.push_back(Shape::parse(name));
  for (int count = 0; count < 100; ++count) {
    shapes.push_back(random_graph(3 + count % 30, count % 11, random));
    shapes.push_back(
        with_random_walls({2 + count % 7, 3 + count % 9}, 1 + count % 8 * (count % 3) / 3, random));
  }
  const Solver solver({.algorithm = "constructive"});
  for (const Shape& shape : shapes) {
    const Board goal = random_arrangement(shape, random);
    Board board = random_solvable(goal, random);
    const Solution solution = solver.solve(board, goal);
    board.apply(solution.moves);
    EXPECT_EQ(board, goal) << shape.name() << ' ' << solution.reason;
  }
}

}  // namespace
}  // namespace taquin::testing
