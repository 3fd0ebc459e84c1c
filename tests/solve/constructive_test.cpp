#include "common/plain_search.hpp"
#include "common/testing.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"

namespace taquin::testing {
namespace {

/// The solution's length, once it has been replayed.
std::size_t solve_and_replay(const Solver& solver, Board board, const Board& goal,
                             const Limits& limits = {}) {
  const std::string written = format_board(board);
  const Solution solution = solver.solve(board, goal, limits);
  board.apply(solution.moves);
  EXPECT_TRUE(solution.status == Status::solved && board == goal) << written << " to " << format_board(goal);
  return solution.moves.size();
}

TEST(SlowConstructive, SolvesEveryBoardOfSmallShapes) {
  const Solver solver({.algorithm = "constructive"});
  for (const char* name : {"2x2", "2x3", "3x3", "2x2x2"}) {
    const Board goal = Board::blank_last(Shape::parse(name));
    for (const auto& entry : plain_distances(goal))
      solve_and_replay(solver, board_of(goal.shape(), entry.first), goal);
  }
}

TEST(Constructive, SolvesRandomShapesAndGoals) {
  const Solver solver({.algorithm = "constructive"});
  Random random(11);
  const auto side = [&] { return 1 + static_cast<int>(random.below(6)); };
  for (int count = 0; count < 1000; ++count) {
    const Board goal = random_arrangement({side(), side(), side()}, random);
    solve_and_replay(solver, count % 4 == 0 ? random_walk(goal, 9, random) : random_solvable(goal, random),
                     goal);
  }
}

TEST(SlowConstructive, BeatsParberrysMeanOn50x50) {
  Random random(12);
  const Board goal = Board::blank_last({50, 50});
  std::size_t total = 0;
  for (int count = 0; count < 5; ++count)
    total += solve_and_replay(Solver({.algorithm = "constructive"}), random_solvable(goal, random), goal);
  EXPECT_LE(total / 5, 8U * 50 * 50 * 50 / 3);
}

TEST(Constructive, RefusesASolutionPastItsLimit) {
  Random random(13);
  const Board goal = Board::blank_last({2, 20000});
  EXPECT_EQ(Solver().solve(random_solvable(goal, random), goal).status, Status::too_large);
}

TEST(Beam, IsExactWhereItHoldsTheWholeSpace) {
  Random random(14);
  const Board goal = random_arrangement({2, 3}, random);
  const Solver solver({.algorithm = "beam", .heuristic = "manhattan"});
  for (const auto& [key, distance] : plain_distances(goal))
    EXPECT_EQ(solve_and_replay(solver, board_of(goal.shape(), key), goal), distance);
}

TEST(Automatic, IsOptimalNearTheGoalOnLargeShapes) {
  Board board = Board::blank_first({20, 20});
  board.apply(parse_moves("RRDDLUR", board));
  const Solution solution = Solver().solve(board, Board::blank_first({20, 20}));
  EXPECT_TRUE(solution.optimal);
  EXPECT_EQ(solution.moves.size(), 7U);
}

TEST(Automatic, AnswersWithABoundWhenTimeRunsOut) {
  Random random(15);
  for (const char* name : {"5x5", "7x7", "4x4x4", "2x20"}) {
    const Board goal = Board::blank_last(Shape::parse(name));
    const Solution solution =
        Solver({.heuristic = "manhattan"}).solve(random_solvable(goal, random), goal, Limits().within(0.1));
    EXPECT_TRUE(solution.status == Status::solved && !solution.optimal) << name;
    EXPECT_TRUE(solution.lower_bound > 0 && solution.lower_bound < std::ssize(solution.moves)) << name;
  }
}

}  // namespace
}  // namespace taquin::testing
