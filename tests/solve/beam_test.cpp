#include <fmt/format.h>

#include <map>
#include <set>

#include "common/plain_search.hpp"
#include "common/random_shapes.hpp"
#include "common/testing.hpp"
#include "solve/beam/beam.hpp"
#include "solve/beam/beam_search.hpp"
#include "solve/beam/learned_ranker.hpp"
#include "solve/beam/windows.hpp"
#include "solve/search_resources.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"
#include "taquin/training.hpp"

namespace taquin::testing {
namespace {

Board after(Board board, const Moves& moves) {
  board.apply(moves);
  return board;
}

/// It may step straight back.
Moves random_moves(Board board, std::size_t count, Random& random) {
  Moves moves;
  for (const auto all = board.shape().moves(); moves.size() < count;) {
    const Move move = all[random.below(all.size())];
    if (board.try_move(move)) moves.push_back(move);
  }
  return moves;
}

template <typename Ranker>
void expect_increments_are_exact(const Shape& shape, Random& random) {
  const Board goal = random_arrangement(shape, random);
  const Ways ways(shape, goal.blank());
  Ranker ranker(ways, ScoreTables::shipped_for(ways));
  for (int count = 0; count < 200; ++count) {
    ranker.adapt_to(shape.cells() * (200 - count) / 16);
    const Board board = random_arrangement(shape, random);
    BeamSearch::Homes homes = homes_of(board, goal);
    const Cell blank = board.blank();
    const int last = static_cast<int>(random.below(ways.steps().size()));
    std::map<int, int> scores;
    ranker.expand(homes.data(), blank, last, ranker.score(homes.data()), 0,
                  [&](int step, int score, bool is_legal) {
                    if (is_legal) scores[step] = score;
                  });
    std::map<int, int> expected;
    for (int step = 0; step < ways.steps().size(); ++step) {
      Board child = board;
      if (step != (last ^ 1) && child.try_move(ways.steps().move(step)))
        expected[step] = ranker.score(homes_of(child, goal).data());
    }
    ASSERT_EQ(scores, expected) << shape.name();
  }
}

TEST(LearnedRanking, AnIncrementEqualsTheScoreFromScratch) {
  Random random(1);
  for (const char* name : {"2x2", "6x6", "3x9", "4x1x5", "13x12", "5x5:walls=6,13", "3x3:torus", "2x5:torus",
                           "4x5:torus:walls=7"})
    expect_increments_are_exact<FlatRanker<std::uint16_t>>(Shape::parse(name), random);
  for (const char* name : {"2x2x2", "3x4x5", "3x3x3:walls=13", "3x3x4:torus"})
    expect_increments_are_exact<CubeRanker<std::uint16_t>>(Shape::parse(name), random);
}

TEST(LearnedRanking, TheShippedWeightsBeatUntrainedOnes) {
  const ScoreTables untrained(Weights::untrained());
  Random random(2);
  for (const Shape& shape : {Shape{6, 6}, Shape{12, 12}, Shape{3, 3, 3}}) {
    const Board goal = Board::blank_last(shape);
    const Board board = random_solvable(goal, random);
    const Ways ways(shape, goal.blank());
    const auto length_by = [&](const ScoreTables& tables) {
      const auto beam =
          BeamSearch::make({.start = board, .goal = goal, .widest = 200, .is_serial = true}, ways, tables);
      while (beam->advance(200)) continue;
      EXPECT_EQ(after(board, beam->moves()) == goal, beam->distance() == 0);
      return beam->distance() == 0 ? beam->depth() : INT32_MAX;
    };
    EXPECT_LT(length_by(ScoreTables::shipped_for(ways)), length_by(untrained)) << shape.name();
  }
}

TEST(Beam, OfFixedWidthHasItsPinnedCounts) {
  Random random(7);
  std::string counts;
  for (const char* name : {"5x5", "3x3x3", "4x4:torus"}) {
    const Board goal = Board::blank_last(Shape::parse(name));
    const Board board = random_solvable(goal, random);
    const Ways ways(goal.shape(), goal.blank());
    const auto beam = BeamSearch::make({.start = board, .goal = goal, .widest = 300, .is_serial = true}, ways,
                                       ScoreTables::shipped_for(ways));
    while (beam->advance(300)) continue;
    EXPECT_EQ(after(board, beam->moves()), goal) << name;
    counts += fmt::format("{}: {} {} {}\n", name, beam->depth(), beam->expanded(), beam->generated());
  }
  EXPECT_EQ(counts, "5x5: 111 30801 73579\n3x3x3: 79 22388 71543\n4x4:torus: 31 8201 24603\n");
}

TEST(Beam, SolvesAnyShapeAndGoal) {
  Random random(3);
  std::vector<Shape> shapes{random_graph(30, 20, random), with_random_walls({9, 9}, 12, random)};
  for (const char* name : {"1", "1x7", "2x2", "7x7", "2x40", "17x17", "32x32", "33x33", "4x4x4", "7x7x7",
                           "5x5:torus", "2x2x2x3", "3x3x3x3"})
    shapes.push_back(Shape::parse(name));
  for (const Shape& shape : shapes) {
    const Board goal = random_arrangement(shape, random);
    const Board board = random_solvable(goal, random);
    const Solution solution =
        Solver({.algorithm = "beam"}).solve(board, goal, Limits().within(shape.cells() > 1024 ? 60 : 0.1));
    EXPECT_EQ(solution.status, Status::solved) << shape.name() << solution.reason;
    EXPECT_EQ(after(board, solution.moves), goal) << shape.name();
    EXPECT_LE(solution.moves.size(), Solver({.algorithm = "constructive"}).solve(board, goal).moves.size());
  }
}

TEST(Shorten, LeavesNoBoardTwiceOnAWalk) {
  Random random(4);
  for (const char* name : {"2x2", "2x3", "theta0", "9x9"}) {
    Board board = random_arrangement(Shape::parse(name), random);
    const Moves given = random_moves(board, 3000, random);
    const Moves kept = without_loops(board, given, {});
    EXPECT_EQ(after(board, kept), after(board, given));
    std::set<Key> seen{key_of(board)};
    for (const Move move : kept)
      EXPECT_TRUE(board.try_move(move) && seen.insert(key_of(board)).second) << name;
  }
}

TEST(Shorten, GivesTheDistanceOnSmallShapes) {
  Random random(5);
  const Scratch cache;
  const Solver solver({.cache = cache.path()});
  for (const char* name : {"2x4", "2x3:torus", "theta0", "1x5"}) {
    const Board board = random_arrangement(Shape::parse(name), random);
    const Distances distances = plain_distances(board);
    for (const std::size_t length : {0, 1, 20, 500}) {
      const Moves given = random_moves(board, length, random);
      const Solution solution = solver.shorten(board, given);
      EXPECT_EQ(after(board, solution.moves), after(board, given));
      EXPECT_TRUE(solution.optimal);
      EXPECT_EQ(solution.moves.size(), distances.at(key_of(after(board, given)))) << name;
    }
  }
}

TEST(Shorten, EndsWhereTheWalkDoesWhateverStopsIt) {
  Random random(6);
  const Solver solver({.heuristic = "manhattan"});
  for (const char* name : {"7x7", "50x50", "11x11x11", "40x40:walls=41"}) {
    const Board board = random_arrangement(Shape::parse(name), random);
    const Moves given = random_moves(board, 4000, random);
    for (const double seconds : {1e-9, 0.2}) {
      const Solution solution = solver.shorten(board, given, Limits().within(seconds));
      EXPECT_EQ(solution.status, Status::solved) << name << solution.reason;
      EXPECT_EQ(after(board, solution.moves), after(board, given)) << name;
      EXPECT_LE(solution.moves.size(), given.size());
    }
  }
  EXPECT_TRUE(
      fails_with("off the board", [&] { return solver.shorten(Board::blank_first({3, 3}), {Move::up}); }));
}

TEST(SlowTraining, DependsOnTheSeedAndNotOnTheThreads) {
  const auto files = [](std::uint64_t seed, int threads) {
    std::map<std::string, std::size_t> hashes;
    const auto keep = [&](const std::string& name, const std::string& bytes) {
      EXPECT_TRUE(Weights::of_bytes(bytes).bytes() == bytes);
      hashes[name] = std::hash<std::string>()(bytes);
    };
    train_rankings(keep, {.seed = seed, .effort = 0.001}, {.threads = threads});
    return hashes;
  };
  const auto first = files(1, 1);
  EXPECT_EQ(first.size(), 3U);
  EXPECT_EQ(files(1, 2), first);
  EXPECT_NE(files(2, 2), first);
}

TEST(FirstSolution, OutlastsTheDefaultDeadlineButNotTheUsers) {
  const Board goal = Board::blank_last({40, 40});
  Random random(1);
  const Board board = random_solvable(goal, random);
  const auto run_late = [](SearchContext& search) {
    search.resources().start_anytime();
    search.resources().run_within(0, [&] { offer_first_solution(search); });
  };
  const Solver solver(
      {.custom_algorithm = {{.name = "late", .run = run_late, .max_cells = Shape::kMaxCells}}});
  EXPECT_EQ(solver.solve(board, goal).status, Status::solved);
  EXPECT_EQ(solver.solve(board, goal, Limits().within(600)).status, Status::unsolved);
}

}  // namespace
}  // namespace taquin::testing
