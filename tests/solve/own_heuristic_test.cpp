// Users' own heuristics.

#include "solve/own_code.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/labels.hpp"

namespace taquin::testing {
namespace {

using ::testing::HasSubstr;

TEST_F(OwnCode, AHeuristicIsAskedForManyBoardsAtOnce) {
  struct Batched : Heuristic {
    [[nodiscard]] int estimate(Tiles tiles) const override { return inner->estimate(tiles); }
    void estimate_all(std::span<const Tiles> boards, std::span<int> estimates) const override {
      most = std::max(most, boards.size());
      inner->estimate_all(boards, estimates);
    }
    [[nodiscard]] bool is_consistent() const override { return true; }

    std::shared_ptr<const Heuristic> inner;
    mutable std::size_t most = 0;
  };
  auto batched = std::make_shared<Batched>();
  batched->inner = Solver({.heuristic = "manhattan"}).incremental_heuristic(goal_);
  const Solver solver({.algorithm = "astar", .custom_heuristic = [&](const Board&) { return batched; }});
  EXPECT_EQ(solver.solve(board_, goal_).moves.size(), 31U);
  EXPECT_GT(batched->most, 4U);
}

TEST_F(OwnCode, AnIncrementalHeuristicSearchesLikeItsBuiltInTwin) {
  for (const Algorithm& algorithm : algorithms()) {
    if (!algorithm.uses_heuristic) continue;
    const Limits limits = Limits{.threads = 1}.within(1e6);
    const Solution ours = Solver({algorithm.name, "manhattan"}).solve(board_, goal_, limits);
    const Solution own = Solver({algorithm.name, "mine", Multiple::of(1, true)}).solve(board_, goal_, limits);
    EXPECT_EQ(own.moves.size(), 31U) << algorithm.name;
    EXPECT_EQ(std::tie(own.moves, own.optimal, own.generated),
              std::tie(ours.moves, ours.optimal, ours.generated))
        << algorithm.name;
  }
}

TEST_F(OwnCode, AnOverestimateProvesNothingWhetherDeclaredOrNot) {
  const Board goal = Board::blank_last({2, 4});
  const auto boards = sample(goal);
  for (const bool is_declared : {true, false}) {
    for (const Algorithm& algorithm : algorithms()) {
      if (!algorithm.uses_heuristic || (is_declared && (algorithm.name == "bae" || algorithm.name == "meet")))
        continue;
      const Solver solver({algorithm.name, "twice", Multiple::of(2, !is_declared)});
      for (const auto& [board, distance] : std::span(boards).subspan(1)) {
        const Solution solution = solver.solve(board, goal);
        ASSERT_EQ(solution.status, Status::solved) << algorithm.name;
        ASSERT_TRUE(!solution.optimal && solution.lower_bound == 0) << algorithm.name;
        ASSERT_EQ(solution.reason.find("overestimates") == std::string::npos, is_declared) << solution.reason;
      }
    }
  }
  const Solution refused =
      Solver({.custom_heuristic = Multiple::of(2, false), .optimal = true}).solve(board_, goal_);
  EXPECT_EQ(refused.status, Status::unsupported);
  EXPECT_EQ(refused.expanded, 0U);
}

TEST_F(OwnCode, OnlyAHeuristicThatDeclaresItselfProvesAnything) {
  struct Silent : Heuristic {
    [[nodiscard]] int estimate(Tiles /*tiles*/) const override { return 0; }
  };
  struct Admissible : Silent {
    [[nodiscard]] bool is_admissible() const override { return true; }
  };
  struct Consistent : Silent {
    [[nodiscard]] bool is_consistent() const override { return true; }
  };
  const auto factory = []<typename Own>() { return [](const Board&) { return std::make_shared<Own>(); }; };
  const HeuristicFactory silent = factory.operator()<Silent>();
  const Board board = parse_board("4 1 2/5 0 3");
  const Board goal = Board::blank_last(board.shape());
  for (const char* algorithm : {"auto", "ida", "plain-ida", "astar", "mm", "nbs"}) {
    const Solution solution = Solver({algorithm, "mine", silent}).solve(board, goal);
    EXPECT_EQ(std::tie(solution.status, solution.optimal, solution.lower_bound),
              std::tuple(Status::solved, false, 0))
        << algorithm;
    EXPECT_TRUE(Solver({algorithm, "mine", factory.operator()<Admissible>()}).solve(board, goal).optimal);
    EXPECT_TRUE(Solver({algorithm, "mine", factory.operator()<Consistent>()}).solve(board, goal).optimal);
  }
  EXPECT_THAT(Labeller({.custom_heuristic = silent}).label(board, goal).reason,
              HasSubstr("does not declare"));
  const Solver saving(
      {.algorithm = "ida", .custom_heuristic = silent, .checkpoint = Checkpointing{folder_.path()}});
  EXPECT_EQ(saving.solve(board, goal).status, Status::unsupported);
}

TEST_F(OwnCode, TheCheckFindsAWrongIncrement) {
  struct Forgetful : Multiple {
    using Multiple::Multiple;
    int follow(Tiles /*tiles*/, Cell /*from*/, Cell /*to*/, int before,
               std::uint8_t* /*memo*/) const override {
      return before;
    }
  };
  const Board goal = Board::blank_last({2, 3});
  EXPECT_EQ(check_heuristic(Multiple(goal, 1, true), goal).wrong_increments, 0U);
  EXPECT_GT(check_heuristic(Forgetful(goal, 1, true), goal).wrong_increments, 1000U);
}

TEST_F(OwnCode, AnIncrementalHeuristicKeepsItsMemoAndSurvivesNegativeEstimates) {
  const auto largest = Solver({.custom_heuristic = Multiple::of(1, true)}).incremental_heuristic(goal_);
  EXPECT_EQ(largest->memo_bytes(), kMaxMemoBytes);

  struct Lowered : Multiple {
    using Multiple::Multiple;
    int start(Tiles tiles, std::uint8_t* memo) const override { return Multiple::start(tiles, memo) - 4; }
    int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override {
      const int old_distance = memo[kMaxMemoBytes - 1];
      return before + Multiple::follow(tiles, from, to, before, memo) - old_distance;
    }
  };
  const Board goal = Board::blank_last({2, 3});
  const Solver solver(
      {.custom_heuristic = [](const Board& to) { return std::make_shared<Lowered>(to, 1, true); }});
  EXPECT_EQ(check_heuristic(*solver.incremental_heuristic(goal), goal).wrong_increments, 0U);
}

TEST_F(OwnCode, AGoalIsKnownByItsBoard) {
  const Board first = Board::blank_first({3, 3});
  EXPECT_EQ(Instance::of("a", board_, first).goal->name, "first");
  EXPECT_EQ(Instance::of("a", board_, board_).goal->name, format_board(board_));
  EXPECT_EQ(Goal(" First", {3, 3}).name, "first");
  EXPECT_EQ(Goal("012345678", {3, 3}).name, format_board(first));
  EXPECT_FALSE(Goal::if_fits(format_board(first), {2, 3}));
  EXPECT_THROW(Goal::if_fits("mine", {3, 3}), InputError);
}

TEST_F(OwnCode, AContenderWithAnUnnamedHeuristicIsNotTakenForTheBuiltInOne) {
  EXPECT_EQ(Contender::of({.algorithm = "ida", .custom_heuristic = Multiple::of(1, true)}).name,
            "ida/custom");
}

TEST_F(OwnCode, UnprovedSolutionsAreNotListedAsAllTheShortest) {
  const auto run = [&](SearchContext& search) { search.offer_all({shortest_}); };
  const Algorithm unproved{.name = "mine", .run = run, .lists_all = true};
  const Solution solution = Solver({.all = true, .custom_algorithm = unproved}).solve(board_, goal_);
  EXPECT_EQ(solution.status, Status::unsolved);
  EXPECT_TRUE(solution.all.empty());

  const auto prove_one = [&](SearchContext& search) {
    search.offer(shortest_);
    search.prove_at_least(31);
  };
  const Algorithm proved{.name = "mine", .run = prove_one, .lists_all = true};
  EXPECT_EQ(Solver({.all = true, .custom_algorithm = proved}).solve(board_, goal_).all,
            std::vector<Moves>{shortest_});
}

}  // namespace
}  // namespace taquin::testing
