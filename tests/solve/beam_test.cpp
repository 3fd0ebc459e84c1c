#include <fmt/format.h>

#include <map>
#include <regex>
#include <set>

#include "common/plain_search.hpp"
#include "common/random_shapes.hpp"
#include "common/testing.hpp"
#include "solve/beam/beam.hpp"
#include "solve/beam/beam_guide.hpp"
#include "solve/beam/learned_ranker.hpp"
#include "solve/beam/windows.hpp"
#include "solve/search.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"
#include "taquin/training.hpp"

namespace taquin::testing {
namespace {

/// It may step straight back.
Moves random_moves(Board board, std::size_t count, Random& random) {
  Moves moves;
  for (const auto all = board.shape().moves(); moves.size() < count;) {
    const Move move = all[random.below(all.size())];
    if (board.try_move(move)) moves.push_back(move);
  }
  return moves;
}

/// Ends a search once it reports a solution under `length`, so that a test does not depend on the machine's
/// speed.
Limits until_under(std::size_t length, double seconds = 60) {
  const auto is_under = std::make_shared<std::atomic<bool>>(false);
  const auto watch = [=, moves = std::regex(R"((?:best|shortening) (\d+) moves)")](const Progress& progress) {
    std::smatch found;
    if (std::regex_search(progress.task, found, moves) && std::stoul(found[1]) < length) *is_under = true;
  };
  return Limits{.on_progress = watch, .is_cancelled = [=] { return is_under->load(); }}.within(seconds);
}

Solver solver_of(const std::function<void(SearchContext&)>& run) {
  return Solver({.custom_algorithm = {{.name = "own", .run = run, .max_cells = Shape::kMaxCells}}});
}

std::size_t constructive_length(const Board& board, const Board& goal) {
  return Solver({.algorithm = "constructive"}).solve(board, goal).moves.size();
}

template <typename Ranker>
void expect_increments_are_exact(const Shape& shape, Random& random) {
  const Board goal = random_arrangement(shape, random);
  const Displacements ways(shape, goal.blank());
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

TEST(Beam, AndTheFirstBoundKeepTheirLimitsOnALargeSet) {
  const Goal set("tiles:1-2", Shape{64, 64});
  const Limits cancelled{.is_cancelled = [] { return true; }};
  EXPECT_THROW(BeamGuide(set.board, &set, cancelled), Stopped);
  EXPECT_THROW(static_cast<void>(manhattan_cost(set.board, set, Metric::single, cancelled)), Stopped);
}

TEST(Beam, TakesNoSetWhoseDistancesANodeCannotHold) {
  EXPECT_TRUE(BeamGuide::suits_set(Goal("tiles:1-4090", Shape{64, 64})));
  EXPECT_TRUE(BeamGuide::suits_set(Goal("tiles:1-100", Shape{2, 2048})));
  EXPECT_FALSE(BeamGuide::suits_set(Goal("tiles:1-4090", Shape{2, 2048})));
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
    const Displacements ways(shape, goal.blank());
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
    const Displacements ways(goal.shape(), goal.blank());
    const auto beam = BeamSearch::make({.start = board, .goal = goal, .widest = 300, .is_serial = true}, ways,
                                       ScoreTables::shipped_for(ways));
    while (beam->advance(300)) continue;
    EXPECT_EQ(after(board, beam->moves()), goal) << name;
    counts += fmt::format("{}: {} {} {}\n", name, beam->depth(), beam->expanded(), beam->generated());
  }
  EXPECT_EQ(counts, "5x5: 111 30801 73579\n3x3x3: 79 22388 71543\n4x4:torus: 31 8201 24603\n");
}

TEST(Beam, BeatsTheConstructiveSolutionOnAnyShapeAndGoal) {
  Random random(3);
  std::vector<Shape> shapes{random_graph(30, 20, random), with_random_walls({9, 9}, 12, random)};
  for (const char* name : {"7x7", "2x40", "17x17", "4x4x4", "7x7x7", "5x5:torus", "2x2x2x3"})
    shapes.push_back(Shape::parse(name));
  for (const Shape& shape : shapes) {
    const Board goal = random_arrangement(shape, random);
    const Board board = random_solvable(goal, random);
    const std::size_t wanted = constructive_length(board, goal);
    // With less time, a busy machine would take an early beam for the last, and pace it to use all the rest.
    const Moves moves = Solver({.algorithm = "beam"}).solve(board, goal, until_under(wanted, 1e5)).moves;
    EXPECT_EQ(after(board, moves), goal) << shape.name();
    EXPECT_LT(moves.size(), wanted) << shape.name();
  }
}

TEST(Beam, GivesTheConstructiveSolutionWhereItCanDoNoBetter) {
  Random random(3);
  for (const char* name : {"1", "1x7", "2x2", "33x33", "3x3x3x3"}) {
    const Board goal = random_arrangement(Shape::parse(name), random);
    const Board board = random_solvable(goal, random);
    const Solution solution = Solver({.algorithm = "beam"}).solve(board, goal, Limits().within(60));
    EXPECT_EQ(solution.status, Status::solved) << name << solution.reason;
    EXPECT_EQ(after(board, solution.moves), goal) << name;
    EXPECT_EQ(solution.moves.size(), constructive_length(board, goal)) << name;
  }
}

TEST(Beam, FromTheGoalGivesMovesFromTheStart) {
  Random random(8);
  const Board goal = Board::blank_last({5, 5});
  const Board board = random_solvable(goal, random);
  const auto run = [](SearchContext& search) {
    offer_first_solution(search);
    run_backward_beam(search, 300, std::nullopt);
  };
  const Moves moves = solver_of(run).solve(board, goal, {.threads = 1}).moves;
  EXPECT_EQ(after(board, moves), goal);
  EXPECT_LT(moves.size(), constructive_length(board, goal) * 2 / 3);
}

TEST(Beam, WithAPaceUsesItsTimeThoughItMisjudgedTheCost) {
  constexpr double kSecondsPerBoard = 1e-5;
  Random random(9);
  const Board goal = Board::blank_last({6, 6});
  const Board board = random_solvable(goal, random);
  const BeamGuide guide(goal);
  for (const double error : {0.25, 4.0}) {
    const auto beam = guide.make({.start = board, .goal = goal, .widest = 5000, .is_serial = true});
    const auto now = [&] { return kSecondsPerBoard * static_cast<double>(beam->expanded()); };
    Pace pace(1, 220, error * kSecondsPerBoard);
    while (beam->advance(static_cast<std::size_t>(pace.width_at(now(), *beam)))) continue;
    EXPECT_EQ(after(board, beam->moves()), goal);
    EXPECT_NEAR(now(), 0.9, 0.1) << error;
  }
}

TEST(Window, HasOnlyTheCellsNearItsMoves) {
  const Shape shape{9, 9};
  const Moves moves{Move::right, Move::down, Move::down, Move::left};
  const Window middle = Window::of(shape, 40, moves, 1);
  EXPECT_EQ(middle.goal.shape(), (Shape{5, 4}));
  EXPECT_EQ(after(middle.start, moves), middle.goal);
  const Window corner = Window::of(shape, 0, moves, 1);
  EXPECT_EQ(corner.goal.shape(), (Shape{4, 3}));
  EXPECT_EQ(after(corner.start, moves), corner.goal);
}

TEST(Window, ShortensAWalkThatHasNoLoops) {
  Random random(10);
  for (const char* name : {"50x50", "4x4x4", "6x6:torus"}) {
    const Board board = random_arrangement(Shape::parse(name), random);
    const Moves given = without_loops(board, random_moves(board, 2000, random), {});
    const auto run = [&](SearchContext& search) {
      search.offer(given);
      improve_by_windows(search);
    };
    const Moves moves = solver_of(run).solve(board, after(board, given), until_under(given.size())).moves;
    EXPECT_EQ(after(board, moves), after(board, given)) << name;
    EXPECT_LT(moves.size(), given.size()) << name;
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

TEST(Shorten, GainsMoreThanLoopsAndEndsWhereTheWalkDoes) {
  Random random(6);
  const Solver solver({.heuristic = "manhattan"});
  for (const char* name : {"7x7", "50x50", "11x11x11"}) {
    const Board board = random_arrangement(Shape::parse(name), random);
    const Moves given = random_moves(board, 4000, random);
    const std::size_t wanted = without_loops(board, given, {}).size();
    const Moves moves = solver.shorten(board, given, until_under(wanted)).moves;
    EXPECT_EQ(after(board, moves), after(board, given)) << name;
    EXPECT_LT(moves.size(), wanted) << name;
  }
}

TEST(Shorten, DropsLoopsEvenWithNoTimeOrNoBeam) {
  Random random(6);
  const Solver solver({.heuristic = "manhattan"});
  for (const auto& [name, seconds] : {std::pair("7x7", 1e-9), {"50x50", 1e-9}, {"40x40:walls=41", 1e-9}}) {
    const Board board = random_arrangement(Shape::parse(name), random);
    const Moves given = random_moves(board, 4000, random);
    const Solution solution = solver.shorten(board, given, Limits().within(seconds));
    EXPECT_EQ(solution.status, Status::solved) << name << solution.reason;
    EXPECT_EQ(after(board, solution.moves), after(board, given)) << name;
    EXPECT_LE(solution.moves.size(), without_loops(board, given, {}).size()) << name;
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
    search.start_anytime();
    search.run_within(0, [&] { offer_first_solution(search); });
  };
  const Solver solver = solver_of(run_late);
  EXPECT_EQ(solver.solve(board, goal).status, Status::solved);
  EXPECT_EQ(solver.solve(board, goal, Limits().within(600)).status, Status::unsolved);
}

TEST(Beam, GivesTheFirstEstimateAlsoWhereNoBeamIsNeeded) {
  const Solver solver({.algorithm = "beam", .heuristic = "manhattan"});
  EXPECT_EQ(solver.solve(parse_board("1 2 3/4 5 6/0 7 8"), Board::blank_last({3, 3})).first_estimate, 2);
}

}  // namespace
}  // namespace taquin::testing
