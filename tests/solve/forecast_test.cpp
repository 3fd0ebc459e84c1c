#include "common/testing.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"

namespace taquin::testing {
namespace {

int plain_manhattan(const Board& board, const Board& goal) {
  const std::vector<Cell> homes = goal.cells_by_tile();
  int sum = 0;
  for (Cell cell = 0; cell < board.shape().cells(); ++cell)
    sum += board[cell] == kBlank ? 0 : board.shape().distance(cell, homes[board[cell]]);
  return sum;
}

/// The expansions of one iteration of the textbook's IDA*.
std::uint64_t plain_expansions(const Board& board, const Board& goal, int left,
                               std::optional<Move> last = {}) {
  if (board == goal || plain_manhattan(board, goal) > left) return 0;
  std::uint64_t count = 1;
  for (const Move move : kMoves) {
    Board next = board;
    if (last != opposite(move) && next.try_move(move)) count += plain_expansions(next, goal, left - 1, move);
  }
  return count;
}

TEST(Forecast, CountsANarrowTreeExactlyAndChecksAWideOne) {
  Random random(3);
  const Board goal = random_arrangement({3, 4}, random);
  const Solver solver({.algorithm = "ida", .heuristic = "manhattan", .pruning = Pruning::parent});
  for (int count = 0; count < 5; ++count) {
    const Board board = random_solvable(goal, random);
    const int estimate = plain_manhattan(board, goal);
    for (const int bound : {estimate - 2, estimate, estimate + 1}) {
      EXPECT_EQ(solver.forecast(board, goal, {bound}).expanded, plain_expansions(board, goal, bound));
    }
    EXPECT_EQ(solver.forecast(board, goal, {estimate + 8, true}).real_expanded,
              plain_expansions(board, goal, estimate + 8));
  }
}

TEST(Forecast, SlowIsWithinAFactorOfTwoOfTheCount) {
  const Scratch folder;
  const Board goal = Board::blank_last({4, 4});
  for (const auto& [algorithm, heuristic] :
       {std::pair{"ida", "manhattan"}, {"ida", "pdb:5-5-5"}, {"meet", "pdb:5-5-5"}}) {
    const Solver solver({.algorithm = algorithm, .heuristic = heuristic, .cache = folder.path()});
    Random random(4);
    int near = 0;
    for (int count = 0; count < 10; ++count) {
      const Board board = random_solvable(goal, random);
      const Forecast forecast = solver.forecast(board, goal, {plain_manhattan(board, goal) + 12, true});
      const double ratio = forecast.expanded / static_cast<double>(forecast.real_expanded.value());
      near += ratio > 0.5 && ratio < 2 ? 1 : 0;
    }
    EXPECT_GE(near, 9) << algorithm << " with " << heuristic;
  }
}

TEST(Forecast, SaysWhatLengthItAssumesAndGivesTheWorkForTwoMovesLess) {
  const Board goal = Board::blank_last({3, 3});
  const Board board(goal.shape(), {8, 6, 7, 2, 5, 4, 3, 0, 1});
  const Solver solver({.algorithm = "ida", .heuristic = "manhattan"});
  const Forecast forecast = solver.forecast(board, goal);
  const Forecast given = solver.forecast(board, goal, {27});
  EXPECT_EQ(forecast.assumed_length, 31);
  EXPECT_EQ(forecast.expanded_if_shorter, given.expanded);
  EXPECT_LT(forecast.seconds_if_shorter.value(), forecast.seconds);
  EXPECT_FALSE(given.assumed_length || given.expanded_if_shorter);
  EXPECT_FALSE(solver.forecast(Board(goal.shape(), {1, 2, 3, 4, 5, 6, 0, 7, 8}), goal).expanded_if_shorter);
}

TEST(Forecast, TakesItsBoundFromABeamAndSaysWhyItHasNone) {
  const Board goal = Board::blank_last({3, 3});
  Board board(goal.shape(), {8, 6, 7, 2, 5, 4, 3, 0, 1});
  const Solver solver({.heuristic = "manhattan"});
  EXPECT_EQ(solver.forecast(board, goal).bound, 29);
  EXPECT_EQ(solver.forecast(goal, goal).expanded, 0);
  flip_parity(board);
  EXPECT_EQ(solver.forecast(board, goal).status, Status::unsolvable);
  EXPECT_TRUE(
      fails_with("auto, ida or meet", [&] { return Solver({.algorithm = "astar"}).forecast(goal, goal); }));
}

}  // namespace
}  // namespace taquin::testing
