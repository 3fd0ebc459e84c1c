// Users' own algorithms.

#include "../../examples/textbook_ida.hpp"
#include "common/test_clock.hpp"
#include "solve/own_code.hpp"

namespace taquin::testing {
namespace {

using ::testing::HasSubstr;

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

TEST_F(OwnCode, AnExpanderAndAProofRefuseABoardOfOver64Cells) {
  const Board goal = Board::blank_last({20, 20});
  const auto prove = [](SearchContext& search) { search.look_up() ? void() : search.prove(); };
  for (void (*const run)(SearchContext&) : {climbing_ida, +prove}) {
    const Algorithm mine{
        .name = "mine", .run = run, .max_cells = Shape::kMaxCells, .proof_method = ProofMethod::any};
    EXPECT_EQ(Solver({.custom_algorithm = mine}).solve(after(goal, Moves{Move::up}), goal).status,
              Status::too_large);
  }
  EXPECT_THROW(Target{goal}, LimitError);
}

}  // namespace
}  // namespace taquin::testing
