#include <map>

#include "common/plain_search.hpp"
#include "common/test_clock.hpp"
#include "common/testing.hpp"
#include "taquin/labels.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

BoardRows rows_of(const std::vector<Board>& boards) {
  return {boards.front().shape(), boards.size(), [&](std::size_t index, std::span<Tile> tiles) {
            std::ranges::copy(boards[index].tiles(), tiles.begin());
          }};
}

MoveSet plain_best_moves(const Board& board, const Distances& distances, bool multi) {
  MoveSet best;
  for (const Move move : board.shape().moves()) {
    Board child = board;
    for (int tiles = 1; child.try_move(move); ++tiles) {
      if (distances.at(key_of(child)) < distances.at(key_of(board))) best.set(slide_index(move, tiles));
      if (!multi) break;
    }
  }
  return best;
}

void expect_labels(const Board& goal, const std::vector<Board>& boards, const LabelOptions& options) {
  const bool multi = options.metric == Metric::multi;
  const Distances distances = plain_distances(goal, multi);
  std::vector<std::pair<int, MoveSet>> labels(boards.size());
  Labeller(options).label_all(
      rows_of(boards), goal, true,
      [&](std::size_t index, int distance, const MoveSet& best) { labels[index] = {distance, best}; });
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const auto found = distances.find(key_of(boards[index]));
    const auto expected = found == distances.end()
                              ? std::pair(-1, MoveSet())
                              : std::pair(found->second, plain_best_moves(boards[index], distances, multi));
    ASSERT_EQ(labels[index], expected) << goal.shape().name() << ' ' << format_board(boards[index]);
  }
}

TEST(SlowLabels, EqualAPlainSearchOnEveryBoard) {
  Random random(1);
  for (const char* name : {"3x3", "2x2x2", "2x3:torus", "theta0", "3x3:walls=4"}) {
    const Board goal = random_arrangement(Shape::parse(name), random);
    expect_labels(goal, all_arrangements(goal.shape()), {.cache = ""});
  }
}

TEST(Labels, ByTableAndBySearchEqualAPlainSearch) {
  Random random(2);
  for (const char* name : {"2x4", "2x3:torus", "1x5"}) {
    const Board goal = random_arrangement(Shape::parse(name), random);
    std::vector boards{goal};
    while (boards.size() < 40)
      boards.push_back(boards.size() % 4 == 0 ? random_arrangement(goal.shape(), random)
                                              : random_solvable(goal, random));
    for (const char* heuristic : {"auto", "manhattan"}) {
      expect_labels(goal, boards, {.heuristic = heuristic, .cache = ""});
      if (!goal.shape().is_torus())
        expect_labels(goal, boards, {.heuristic = heuristic, .cache = "", .metric = Metric::multi});
    }
  }
}

TEST(Labels, UntimedTablesLeaveTheWholeLimitForTheOtherMoves) {
  TestClock clock;
  bool is_first = true;
  const auto slow_once = [&](const Board& goal) {
    if (std::exchange(is_first, false)) clock.pass(2);
    return Solver({.heuristic = "manhattan"}).incremental_heuristic(goal);
  };
  const Labeller labeller({.custom_heuristic = slow_once, .untimed_tables = true});
  const Board board = parse_board("8 6 7/2 5 4/3 0 1");
  EXPECT_EQ(labeller.label(board, Board::blank_last({3, 3}), clock.limits().within(1)).status,
            Status::solved);
}

TEST(Labels, GradingKeepsTheBoardsThatItFoundInTime) {
  TestClock clock(1e-4);
  const GradedBoards graded =
      Labeller({.heuristic = "manhattan"})
          .scramble(Board::blank_last({4, 4}), {.nearest = 2, .farthest = 80, .count = 2},
                    clock.limits().within(1));
  EXPECT_EQ(graded.stop, Stop::timeout);
  ASSERT_EQ(graded.boards.size(), 1U);
  EXPECT_EQ(graded.boards.front().distance, 2);
}

TEST(Labels, GradingWithNoDeadlineSaysWhyItGaveUp) {
  TestClock clock(0.01);
  Limits limits = clock.limits();
  std::string notice;
  limits.on_notice = [&](const std::string& text) { notice = text; };
  const Labeller labeller({.heuristic = "manhattan"});
  EXPECT_EQ(labeller.scramble(Board::blank_last({9, 9}), {5000, 5000}, limits).stop, Stop::timeout);
  EXPECT_TRUE(notice.ends_with("after 30 seconds")) << notice;
}

TEST(SlowLabels, EqualTheSolverOnLargerBoards) {
  const Scratch cache;
  Random random(3);
  const Labeller labeller({.cache = cache.path()});
  const Solver solver({.algorithm = "ida", .heuristic = "pdb:small", .all = true, .cache = cache.path()});
  for (const Shape& shape : {Shape{3, 4}, Shape{4, 4}}) {
    const Board goal = random_arrangement(shape, random);
    for (int count = 0; count < 8; ++count) {
      const Board board = random_walk(goal, 80, random);
      const Solution solution = solver.solve(board, goal);
      MoveSet firsts;
      for (const Moves& moves : solution.all) firsts.set(static_cast<std::size_t>(moves.front()));
      const Label label = labeller.label(board, goal);
      EXPECT_EQ(label.distance, solution.cost);
      EXPECT_EQ(label.best_moves, firsts) << format_board(board);
    }
  }
}

TEST(Grading, IsUniformOnALayerOf3x3) {
  const Board goal = Board::snail({3, 3});
  const Distances distances = plain_distances(goal, false, 10);
  constexpr int kEach = 40;
  const std::uint64_t layer = histogram(distances).back();
  std::map<Key, int> counts;
  for (const GradedBoard& graded : Labeller({.cache = ""}).scramble(goal, {10, 10, kEach * layer}).boards) {
    ASSERT_TRUE(graded.is_uniform && distances.at(key_of(graded.board)) == 10);
    ++counts[key_of(graded.board)];
  }
  double chi_square = 0;
  for (const auto& [key, count] : counts) chi_square += 1.0 * (count - kEach) * (count - kEach) / kEach;
  EXPECT_EQ(counts.size(), layer);
  EXPECT_LT(chi_square, 1.3 * static_cast<double>(layer));  // four standard deviations, for 368 boards
}

TEST(SlowGrading, GivesExactDistancesWhateverTheThreads) {
  const Scratch cache;
  for (const char* name : {"4x4", "5x5:torus", "9x9"}) {
    const Board goal = Board::blank_last(Shape::parse(name));
    const GradeOptions options{0, 19, 20, 5, true};
    const auto boards = Labeller({.cache = cache.path()}).scramble(goal, options, {.threads = 1}).boards;
    const auto again = Labeller({.cache = cache.path()}).scramble(goal, options, {.threads = 2}).boards;
    ASSERT_EQ(boards.size(), 20U);
    for (int distance = 0; distance < 20; ++distance) {
      EXPECT_EQ(Solver({.heuristic = "manhattan", .optimal = true}).solve(boards[distance].board, goal).cost,
                distance)
          << name;
      EXPECT_EQ(again[distance].board, boards[distance].board);
    }
  }
}

}  // namespace
}  // namespace taquin::testing
