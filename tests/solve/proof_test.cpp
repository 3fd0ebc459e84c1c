#include "common/test_clock.hpp"
#include "common/testing.hpp"
#include "common/thread_ranks.hpp"
#include "solve/proof/prover.hpp"
#include "solve/workbench.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

TEST(Proof, AnIterationFindsSolutionsThatAreShorterThanItsBound) {
  const Scratch folder;
  Random random(5);
  const Board goal = random_arrangement({3, 3}, random);
  for (int count = 0; count < 12; ++count) {
    // Near the goal no walk of just the bound's length need end there.
    const Board board = random_walk(goal, 2 * count, random);
    const auto length = std::ssize(Solver({.algorithm = "bibfs"}).solve(board, goal).moves);
    for (const char* heuristic : {"manhattan", "pdb:small"}) {
      for (const auto& [algorithm, direction] : {std::pair{"ida", Direction::forward},
                                                 {"meet", Direction::forward},
                                                 {"auto", Direction::backward},
                                                 {"meet", Direction::backward}}) {
        Workbench bench({.algorithm = algorithm, .heuristic = heuristic, .cache = folder.path()}, board,
                        goal);
        Planner planner(bench.search, {});
        const int bound = static_cast<int>(length) + 2;
        Prover(bench.search, planner, false)
            .run(planner.plan_for(bound, direction, 0), Iteration::Wanted::first);
        ASSERT_LE(bench.search.best_length().value_or(INT32_MAX), bound)
            << format_board(board) << ' ' << heuristic;
      }
    }
  }
}

class LongProof : public ::testing::Test {
 protected:
  SolveOptions options(const std::string& algorithm, const std::string& heuristic) {
    return {.algorithm = algorithm, .heuristic = heuristic, .optimal = true, .cache = folder_.path()};
  }

  Scratch folder_;
  /// The first of Korf's (1985) boards, and one of his hardest, with their lengths.
  const Board goal_ = Board::blank_first({4, 4});
  const Board board_ = parse_board("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3");
  const Board hard_board_ = parse_board("15 2 12 11/14 13 9 5/1 3 8 7/0 10 6 4");
  static constexpr std::size_t kLength = 57;
  static constexpr std::size_t kHardLength = 65;
};

TEST_F(LongProof, SlowFindingFirstSparesTheLastIteration) {
  const Solver solver(options("ida", "pdb:5-5-5+no-mirror"));
  const Solution solution = solver.solve(hard_board_, goal_, {.threads = 1});
  EXPECT_TRUE(solution.optimal && solution.moves.size() == kHardLength);
  EXPECT_EQ(solver.solve(hard_board_, goal_, {.threads = 1}).expanded, solution.expanded);
  const Forecast proof = solver.forecast(hard_board_, goal_, {kHardLength - 2, true});
  EXPECT_GT(solution.expanded, proof.real_expanded.value());
  EXPECT_LT(solution.expanded, proof.real_expanded.value() * 3 / 2);
}

TEST_F(LongProof, SlowGoesOnFromItsCheckpointWithAnyHeuristicOrAlgorithm) {
  std::array ways{options("ida", "manhattan"), options("meet", "manhattan"),
                  options("ida", "linear-conflict"), options("auto", "manhattan")};
  ways.back().custom_algorithm = {
      .name = "mine", .run = &SearchContext::prove, .proof_method = ProofMethod::any};
  Solution solution;
  std::size_t runs = 0;
  for (int lower_bound = 0; solution.status != Status::solved; lower_bound = solution.lower_bound) {
    ASSERT_LT(runs, 200U);
    SolveOptions chosen = ways[runs++ % ways.size()];
    chosen.checkpoint = {folder_.path() / "saved"};
    std::atomic<int> looks = 0;
    solution = Solver(chosen).solve(board_, goal_, {.is_cancelled = [&] { return ++looks > 400; }});
    ASSERT_GE(solution.lower_bound, lower_bound);
  }
  EXPECT_GT(runs, 3U);
  EXPECT_TRUE(solution.optimal && solution.moves.size() == kLength);
}

TEST_F(LongProof, SlowResumesBetweenIterationsWithAPlanToSuitItsBound) {
  for (SolveOptions chosen : {options("auto", "auto"), options("meet", "pdb:5-5-5+no-mirror")}) {
    const std::uint64_t afresh = Solver(chosen).solve(hard_board_, goal_).expanded;
    chosen.checkpoint = {folder_.path() / chosen.algorithm};
    {
      Workbench bench(chosen, hard_board_, goal_);
      bench.search.prove_at_least(kHardLength - 4);
      ProofState state;
      SolveCheckpoint(bench.search, state, true).save();
    }
    const Solution solution = Solver(chosen).solve(hard_board_, goal_);
    EXPECT_TRUE(solution.optimal && solution.moves.size() == kHardLength);
    EXPECT_LT(solution.expanded, 2 * afresh) << chosen.algorithm;
  }
}

TEST_F(LongProof, SlowARunThatCouldNotFillAFilterPlansNoMeeting) {
  SolveOptions chosen = options("auto", "manhattan");
  chosen.checkpoint = {folder_.path() / "saved"};
  TestClock clock;
  const auto meets_within = [&](double seconds) {
    Workbench bench(chosen, hard_board_, goal_, clock.limits().within(seconds));
    return Planner(bench.search, {}).plan_for(kHardLength + 6, Direction::backward, 0).stored.has_value();
  };
  EXPECT_TRUE(meets_within(1e6));
  EXPECT_FALSE(meets_within(1));
}

/// What rank 0 of three gets.
Solution solve_on_ranks(const Solver& solver, const Board& board, const Board& goal) {
  Mailroom room(3);
  std::array<Solution, 3> solutions;
  {
    std::vector<std::jthread> ranks;
    ranks.reserve(solutions.size());
    for (int rank = 0; rank < 3; ++rank) {
      ranks.emplace_back([&, rank] {
        Member member(room, rank);
        solutions[rank] = solver.solve(board, goal, {.threads = 1}, member);
      });
    }
  }
  return solutions[0];
}

TEST_F(LongProof, SlowRanksShareOneBoard) {
  SolveOptions own = options("auto", "pdb:5-5-5+no-mirror");
  own.custom_algorithm = {.name = "mine", .run = &SearchContext::prove, .proof_method = ProofMethod::ida};
  for (const auto& chosen :
       {options("ida", "pdb:5-5-5+no-mirror"), options("meet", "pdb:5-5-5+no-mirror"), own}) {
    const Solver solver(chosen);
    const Solution alone = solver.solve(hard_board_, goal_);
    const Solution shared = solve_on_ranks(solver, hard_board_, goal_);
    EXPECT_TRUE(shared.optimal && shared.moves.size() == kHardLength) << chosen.algorithm;
    // Had the others' subtrees been skipped, most of the proof would be missing.
    EXPECT_GT(shared.expanded, alone.expanded * 3 / 4) << chosen.algorithm;
  }
}

/// Searches of some millions of nodes, with costs of each kind.
class OtherCosts : public LongProof {
 protected:
  struct Case {
    SolveOptions options;
    Board board;
    Board goal;
  };

  std::vector<Case> cases() {
    const auto of = [&](const char* heuristic, Metric metric, double weight) {
      return SolveOptions{.algorithm = "ida",
                          .heuristic = heuristic,
                          .cache = folder_.path(),
                          .weight = weight,
                          .metric = metric};
    };
    const Board small = parse_board("1 11 6 9/8 3 7 0/4 10 2 5");
    return {
        {of("manhattan", Metric::multi, 1), small, Board::blank_last(small.shape())},
        {of("pdb", Metric::heavy, 1), parse_board("13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6"), goal_},
        {of("manhattan", Metric::single, 1.05), parse_board("4 7 14 13/10 3 9 12/11 5 6 15/1 2 8 0"), goal_}};
  }

  /// With a weight the cost may differ, but not what is promised of it.
  static void expect_as_good(const Solution& solution, const Solution& reference) {
    ASSERT_EQ(solution.status, Status::solved);
    EXPECT_LE(solution.lower_bound, reference.cost);
    EXPECT_LE(static_cast<double>(solution.cost), solution.weight * solution.lower_bound);
    EXPECT_GT(solution.expanded, reference.weight == 1 ? reference.expanded / 3 : 0);
  }
};

TEST(Planner, MakesNoAutomatonThatItsTimeLimitWouldCutShort) {
  const Board board = parse_board("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15");
  const auto grows_within = [&](double seconds) {
    TestClock clock;
    Workbench bench({.algorithm = "ida", .heuristic = "manhattan"}, board, Board::blank_first({4, 4}),
                    clock.limits().within(seconds));
    Planner planner(bench.search, {});
    planner.expect(0);
    return planner.automaton(1e6) != planner.automaton(0);
  };
  EXPECT_FALSE(grows_within(0.01));
  EXPECT_TRUE(grows_within(100));
}

TEST_F(OtherCosts, SlowGoOnFromTheirCheckpoints) {
  for (auto [chosen, board, goal] : cases()) {
    const Solution reference = Solver(chosen).solve(board, goal, {.threads = 1});
    int reopened = 0;
    chosen.checkpoint = {.folder = folder_.path() / "saved"};
    const OnNotice on_notice = [&](const std::string& notice) {
      reopened += notice.find("subtrees done") != std::string::npos ? 1 : 0;
    };
    const Solver solver(chosen);
    Solution solution;
    for (int runs = 0; solution.status != Status::solved; ++runs) {
      ASSERT_LT(runs, 100);
      std::atomic<int> looks = 0;
      const int lower_bound = solution.lower_bound;
      solution = solver.solve(
          board, goal,
          {.threads = 1, .is_cancelled = [&] { return ++looks > 300 * (runs + 1); }, .on_notice = on_notice});
      ASSERT_GE(solution.lower_bound, lower_bound);
    }
    EXPECT_GT(reopened, 0) << format_board(board);
    expect_as_good(solution, reference);
  }
}

// Under a weight one subtree can hold nearly all of an iteration.
TEST_F(OtherCosts, SlowRepeatNoWorkHoweverOftenTheyAreStopped) {
  const Board board = parse_board("11 14 9 10 18/12 20 19 4 1/15 13 2 24 0/16 3 6 22 8/5 23 21 7 17");
  const Board goal = Board::blank_last(board.shape());
  SolveOptions chosen{
      .algorithm = "ida", .heuristic = "linear-conflict", .pruning = Pruning::parent, .weight = 1.5};
  const Solution whole = Solver(chosen).solve(board, goal, {.threads = 1});
  chosen.checkpoint = {folder_.path() / "saved"};
  const Solver solver(chosen);
  Solution solution;
  int runs = 0;
  for (; solution.status != Status::solved; ++runs) {
    ASSERT_LT(runs, 200);
    std::atomic<int> looks = 0;
    solution = solver.solve(board, goal, {.threads = 1, .is_cancelled = [&] { return ++looks > 80; }});
  }
  EXPECT_GT(runs, 3);
  EXPECT_LT(solution.expanded, 2 * whole.expanded);
}

TEST_F(OtherCosts, SlowAreSharedByRanks) {
  for (const auto& [chosen, board, goal] : cases())
    expect_as_good(solve_on_ranks(Solver(chosen), board, goal), Solver(chosen).solve(board, goal));
}

TEST_F(OtherCosts, SlowAreForecastWithinAFactorOfTwo) {
  std::vector<Case> all = cases();
  all.push_back(all.front());
  all.back().options.heuristic = "pdb";
  for (const auto& [chosen, board, goal] : all) {
    const Solver solver(chosen);
    const auto bound = static_cast<int>(solver.solve(board, goal).cost) - 2;
    const Forecast forecast = solver.forecast(board, goal, {bound, true});
    ASSERT_GT(forecast.real_expanded, 100U);
    EXPECT_NEAR(forecast.expanded / static_cast<double>(forecast.real_expanded.value()), 1.25, 0.75);
  }
}

}  // namespace
}  // namespace taquin::testing
