// Users' own algorithms and heuristics, through the public headers alone.

#include <gmock/gmock.h>

#include "../../examples/textbook_ida.hpp"
#include "common/plain_search.hpp"
#include "common/test_clock.hpp"
#include "common/testing.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/labels.hpp"
#include "taquin/notation.hpp"

namespace taquin::testing {
namespace {

using ::testing::HasSubstr;

class OwnCode : public ::testing::Test {
 protected:
  Solution solve_with(std::function<void(SearchContext&)> run, const Limits& limits = {},
                      bool optimal = false) {
    return Solver(
               {.heuristic = "manhattan", .optimal = optimal, .custom_algorithm = {{"mine", std::move(run)}}})
        .solve(board_, goal_, limits);
  }

  /// Some boards of 2x4 with their distances.
  static std::vector<std::pair<Board, int>> sample(const Board& goal) {
    std::vector<std::pair<Board, int>> boards{{goal, 0}};
    for (int count = 0; const auto& [key, distance] : plain_distances(goal)) {
      if (++count % 1000 == 0) boards.emplace_back(board_of(goal.shape(), key), distance);
    }
    return boards;
  }

  Scratch folder_;
  Board board_ = parse_board("8 6 7/2 5 4/3 0 1");
  Board goal_ = Board::blank_last({3, 3});
  Moves shortest_ = Solver({.heuristic = "manhattan"}).solve(board_, goal_).moves;
};

/// A multiple of the Manhattan distance, which it keeps in its memo.
class Multiple : public IncrementalHeuristic {
 public:
  Multiple(const Board& goal, int factor, bool claims_admissible)
      : inner_(Solver({.heuristic = "manhattan"}).incremental_heuristic(goal)),
        factor_(factor),
        claims_admissible_(claims_admissible) {}

  static HeuristicFactory of(int factor, bool claims_admissible) {
    return [=](const Board& goal) { return std::make_shared<Multiple>(goal, factor, claims_admissible); };
  }

  [[nodiscard]] bool is_admissible() const override { return claims_admissible_; }
  [[nodiscard]] bool is_consistent() const override { return claims_admissible_; }
  [[nodiscard]] std::size_t memo_bytes() const override { return kMaxMemoBytes; }
  int start(Tiles tiles, std::uint8_t* memo) const override {
    return factor_ * (memo[kMaxMemoBytes - 1] = inner_->estimate(tiles));
  }
  int follow(Tiles tiles, Cell from, Cell to, int /*before*/, std::uint8_t* memo) const override {
    std::uint8_t& distance = memo[kMaxMemoBytes - 1];
    return factor_ * (distance = inner_->follow(tiles, from, to, distance, nullptr));
  }

 private:
  std::shared_ptr<const IncrementalHeuristic> inner_;
  int factor_;
  bool claims_admissible_;
};

TEST_F(OwnCode, TheTextbookSearchIsOptimalWithEveryHeuristic) {
  const Board goal = Board::snail({2, 4});
  for (const char* heuristic : {"auto", "manhattan", "linear-conflict", "pdb:small", "pdb:small+additive"}) {
    const Solver solver(
        {.heuristic = heuristic, .cache = folder_.path(), .custom_algorithm = textbook_ida()});
    for (const auto& [board, distance] : sample(goal)) {
      const Solution solution = solver.solve(board, goal);
      ASSERT_TRUE(solution.status == Status::solved && solution.optimal) << heuristic;
      ASSERT_EQ(std::ssize(solution.moves), distance) << heuristic;
      ASSERT_EQ(solution.algorithm, "textbook-ida");
    }
  }
}

/// IDA* that takes the heuristic and the automaton which each iteration repays.
void climbing_ida(SearchContext& search) {
  while (!search.is_proved()) {
    search.expect(6 * search.generated());
    Expander expander(search);
    const auto automaton = search.automaton(3e4);
    Moves path;
    std::vector<Moves> found;
    const auto visit = [&](const auto& self, const SearchNode& node, PruningAutomaton::State state) -> void {
      if (expander.is_target(node)) found.push_back(path);
      for (const SearchNode& child : expander.children(node)) {
        const auto* const edge = automaton->edge(state, child.move());
        if (edge == nullptr || child.depth() + child.estimate() > search.lower_bound()) continue;
        path.push_back(child.move());
        self(self, child, edge->next);
        path.pop_back();
      }
    };
    visit(visit, expander.root(), automaton->start(search.start().blank()));
    found.empty() ? search.prove_at_least(search.lower_bound() + 1) : search.offer_all(found);
  }
}

TEST_F(OwnCode, AnAutomatonSavesNodesAndKeepsEveryShortestSolutionIfAsked) {
  const Algorithm mine{.name = "mine", .run = climbing_ida, .lists_all = true};
  const auto solve = [&](Pruning pruning, bool all) {
    return Solver({.heuristic = "manhattan", .pruning = pruning, .all = all, .custom_algorithm = mine})
        .solve(board_, goal_);
  };
  const Solution plain = solve(Pruning::parent, true);
  const Solution pruned = solve(Pruning::fsm, false);
  EXPECT_TRUE(pruned.optimal);
  EXPECT_EQ(pruned.moves.size(), 31U);
  EXPECT_LT(pruned.expanded, plain.expanded * 9 / 10);
  EXPECT_EQ(plain.all.size(), 40U);  // as Reinefeld (1993) counts them
  EXPECT_EQ(solve(Pruning::fsm, true).all, plain.all);
}

TEST_F(OwnCode, OnlyALongSearchGetsTables) {
  const Solver solver({.cache = folder_.path(), .custom_algorithm = {{"mine", climbing_ida}}});
  const Instance hard = read_suite("4x4").front();
  const Board near = after(hard.goal->board, parse_moves("UULLDR", hard.goal->board));
  EXPECT_EQ(solver.solve(near, *hard.goal).heuristic, "linear-conflict");
  const Solution solution = solver.solve(hard.board, *hard.goal);
  EXPECT_THAT(solution.heuristic, HasSubstr("pdb"));
  EXPECT_TRUE(solution.optimal);
  EXPECT_EQ(solution.moves.size(),
            Solver({.algorithm = "ida", .heuristic = "pdb:5-5-5", .cache = folder_.path()})
                .solve(hard.board, *hard.goal)
                .moves.size());
}

TEST_F(OwnCode, TheResultHasItsNotesAndTheTimeOfItsTables) {
  TestClock clock;
  const auto run = [&](SearchContext& search) {
    search.make_tables([&](const Limits& /*limits*/) {
      clock.pass(1);
      search.make_tables([&](const Limits& /*inner*/) { clock.pass(2); });
    });
    search.start_anytime();
    EXPECT_NEAR(search.limits().seconds_left(), 10, 1e-6);
    EXPECT_FALSE(search.asked_limits().deadline.has_value());
    EXPECT_TRUE(search.expect(0));
    EXPECT_FALSE(search.expect(UINT64_MAX));
    search.notes().credit("part");
    clock.pass(2);
    search.offer(shortest_);
  };
  const Solution solution = solve_with(run, clock.limits());
  EXPECT_EQ(solution.algorithm, "part");
  EXPECT_EQ(solution.first_estimate, 21);
  EXPECT_NEAR(solution.table_seconds, 3, 1e-6);
  EXPECT_NEAR(solution.seconds, 2, 1e-6);
}

TEST_F(OwnCode, AnExpanderGoesBackward) {
  const Solution solution = solve_with([](SearchContext& search) {
    Expander expander(search, Direction::backward);
    Moves path;
    const auto visit = [&](const auto& self, const SearchNode& node) -> void {
      if (expander.is_target(node)) search.offer(reversed(path));
      for (const SearchNode& child : expander.children(node)) {
        path.push_back(child.move());
        if (child.depth() + child.estimate() <= 31) self(self, child);
        path.pop_back();
      }
    };
    visit(visit, expander.root());
  });
  EXPECT_EQ(solution.moves.size(), 31U);
  EXPECT_FALSE(solution.optimal);
  EXPECT_GT(solution.generated, solution.expanded);
  EXPECT_GT(solution.expanded, 1000U);
}

TEST_F(OwnCode, WrongMovesAndMissingAnswersAreNoSolution) {
  const auto expect_unsolved = [](const Solution& solution, const char* words) {
    EXPECT_EQ(solution.status, Status::unsolved);
    EXPECT_THAT(solution.reason, HasSubstr(words));
  };
  expect_unsolved(solve_with([](SearchContext& search) { search.offer({Move::up}); }),
                  "does not reach the goal");
  expect_unsolved(solve_with([](SearchContext& search) { search.offer({Move::down}); }), "leaves the board");
  expect_unsolved(solve_with([](SearchContext&) {}), "mine ended without a solution");
  expect_unsolved(solve_with([&](SearchContext& search) { search.offer(shortest_); }, {}, /*optimal=*/true),
                  "without a proof");
}

TEST_F(OwnCode, LimitsStopASearchAndKeepWhatItHas) {
  const auto wander = [](SearchContext& search) {
    Expander expander(search);
    for (SearchNode node = expander.root();;) node = *expander.children(node).begin();
  };
  const Solution stopped = solve_with(wander, Limits().within(0));
  EXPECT_EQ(stopped.status, Status::timeout);
  EXPECT_GT(stopped.expanded, 0U);
  const auto wander_twice = [&](SearchContext& search) {
    search.in_parallel(2, [&](std::size_t) { wander(search); });
  };
  EXPECT_EQ(solve_with(wander_twice, Limits().within(0)).status, Status::timeout);
  EXPECT_EQ(solve_with(wander, {.memory = 1}).status, Status::memory);

  const Solution kept = solve_with(
      [&](SearchContext& search) {
        search.offer(shortest_);
        search.prove_at_least(24);
        wander(search);
      },
      Limits().within(0));
  EXPECT_EQ(kept.status, Status::solved);
  EXPECT_FALSE(kept.optimal);
  EXPECT_EQ(kept.lower_bound, 25);
}

TEST_F(OwnCode, ThreadsShareAContext) {
  const Solution solution = solve_with([](SearchContext& search) {
    search.in_parallel(2, [&](std::size_t side) {
      Expander expander(search, side == 0 ? Direction::forward : Direction::backward);
      for (int count = 0; count < 1000; ++count) static_cast<void>(expander.children(expander.root()));
    });
  });
  EXPECT_EQ(solution.expanded, 2000U);
}

TEST_F(OwnCode, OnlyUntimedTablesAreUntimedInsideAParallelLoop) {
  TestClock clock;
  const auto slow_factory = [&](const Board& target) {
    clock.pass(3);
    return std::make_shared<Multiple>(target, 1, true);
  };
  const auto run = [&](SearchContext& search) {
    search.in_parallel(1, [&](std::size_t) {
      static_cast<void>(search.heuristic());
      search.check_limits();
      search.offer(shortest_);
    });
  };
  for (const bool untimed : {true, false}) {
    const Solver solver(
        {.custom_heuristic = slow_factory, .untimed_tables = untimed, .custom_algorithm = {{"mine", run}}});
    const Solution solution = solver.solve(board_, goal_, clock.limits().within(2));
    EXPECT_EQ(solution.status, untimed ? Status::solved : Status::timeout);
    EXPECT_EQ(solution.table_seconds, 3);
  }
}

TEST_F(OwnCode, ACopyOfTheLimitsOutlivesItsSearch) {
  TestClock clock;
  Limits kept;
  const Solver solver(
      {.heuristic = "manhattan",
       .untimed_tables = true,
       .custom_algorithm = {{"mine", [&](SearchContext& search) { kept = search.limits(); }}}});
  static_cast<void>(solver.solve(board_, goal_, clock.limits().within(5)));
  static_cast<void>(solver.solve(goal_, board_, clock.limits().within(5)));
  clock.pass(1);
  EXPECT_EQ(kept.seconds_left(), 4);
}

TEST_F(OwnCode, APartEndsAtItsOwnLimitAndLeavesTheRest) {
  TestClock clock;
  const auto run = [&](SearchContext& search) {
    search.run_within(1, [&] {
      clock.pass(2);
      search.check_limits();
      ADD_FAILURE() << "the part went on";
    });
    EXPECT_EQ(search.limits().seconds_left(), 8);
    search.offer(shortest_);
  };
  EXPECT_EQ(solve_with(run, clock.limits().within(10)).status, Status::solved);
}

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

TEST_F(OwnCode, ABoundThatTheSolutionContradictsIsWithdrawn) {
  const Solution solution = solve_with([&](SearchContext& search) {
    search.prove_at_least(33);
    search.offer(shortest_);
  });
  EXPECT_EQ(solution.status, Status::solved);
  EXPECT_FALSE(solution.optimal);
  EXPECT_EQ(solution.lower_bound, 0);
  EXPECT_THAT(solution.reason, HasSubstr("contradicts the lower bound of 33"));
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

TEST_F(OwnCode, TheBoardsBeforeAFailureAreFinished) {
  int given = 0;
  int solved = 0;
  const auto count = [&](const Instance&, const Solution&) { ++solved; };
  const auto next = [&] {
    return ++given <= 20 ? Instance::of("a", board_, goal_) : throw std::range_error("no");
  };
  EXPECT_THROW(Solver().solve_many(next, count), std::range_error);
  EXPECT_EQ(solved, 20);
  EXPECT_TRUE(fails_with("board 'b' has no goal",
                         [&] { Solver().solve_many([&] { return Instance{"b", board_}; }, count); }));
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

TEST_F(OwnCode, ManyBoardsComeBackInOrder) {
  const Board goal = Board::blank_last({2, 4});
  std::vector<Board> boards;
  std::vector<std::size_t> expected;
  for (const auto& [board, distance] : sample(goal)) {
    boards.push_back(board);
    expected.push_back(distance);
  }
  std::vector<std::size_t> lengths;
  for (const Solution& solution : Solver({.heuristic = "manhattan"}).solve_many(boards, goal))
    lengths.push_back(solution.moves.size());
  EXPECT_EQ(lengths, expected);
}

TEST_F(OwnCode, AnExpanderRefusesABoardOfOver64Cells) {
  const Board goal = Board::blank_last({20, 20});
  const Algorithm mine{.name = "mine", .run = climbing_ida, .max_cells = Shape::kMaxCells};
  EXPECT_EQ(Solver({.custom_algorithm = mine}).solve(after(goal, Moves{Move::up}), goal).status,
            Status::too_large);
  EXPECT_THROW(Target{goal}, LimitError);
}

}  // namespace
}  // namespace taquin::testing
