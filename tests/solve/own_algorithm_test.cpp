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

constexpr std::array kMethods{ProofMethod::ida, ProofMethod::meet, ProofMethod::any, ProofMethod::textbook};

Algorithm proof_after(std::optional<Moves> offered, ProofMethod method) {
  const auto run = [offered = std::move(offered)](SearchContext& search) {
    if (offered) search.offer(*offered);
    if (!search.look_up()) search.prove();
  };
  return {.name = "mine",
          .run = run,
          .lists_all = true,
          .metrics = {Metric::single, Metric::heavy},
          .takes_sets = true,
          .proof_method = method};
}

/// With a clock that ticks at each look, it is stopped in its first iterations.
void begin_proof(SearchContext& search) {
  for (int looks = 1; looks < 100 && search.generated() < 10; ++looks)
    search.run_within(looks, [&] { search.prove(); });
  EXPECT_GE(search.generated(), 10U);
}

TEST_F(OwnCode, AProofStartsFromTheSolutionThatWasOffered) {
  for (const ProofMethod method : kMethods) {
    const auto solve = [&](std::optional<Moves> offered) {
      return Solver({.heuristic = "manhattan", .custom_algorithm = proof_after(std::move(offered), method)})
          .solve(board_, goal_, {.threads = 1});
    };
    const Solution alone = solve({});
    const Solution helped = solve(shortest_);
    EXPECT_TRUE(alone.optimal && alone.moves.size() == 31);
    EXPECT_TRUE(helped.optimal && helped.moves == shortest_);
    EXPECT_LT(helped.expanded, alone.expanded);
  }
}

TEST_F(OwnCode, AProofThatIsCutShortTakesNoCreditForAnOffer) {
  const Solver solver(
      {.heuristic = "manhattan", .custom_algorithm = proof_after(shortest_, ProofMethod::ida)});
  EXPECT_EQ(solver.solve(board_, goal_).algorithm, "ida");
  // Each time limit stops it at a later look at the clock.
  int stops_within_proof = 0;
  for (double seconds = 1;; ++seconds) {
    TestClock clock(1);
    const Solution solution = solver.solve(board_, goal_, clock.limits().within(seconds));
    if (solution.optimal) break;
    EXPECT_EQ(solution.algorithm, "mine");
    stops_within_proof += solution.expanded > 0 ? 1 : 0;
  }
  EXPECT_GT(stops_within_proof, 0);
}

TEST_F(OwnCode, AFruitlessProofTakesNoCreditForALaterOffer) {
  const auto run = [&](SearchContext& search) {
    begin_proof(search);
    search.offer(shortest_);
  };
  TestClock clock(1);
  const Algorithm mine{.name = "mine", .run = run, .proof_method = ProofMethod::ida};
  EXPECT_EQ(Solver({.heuristic = "manhattan", .custom_algorithm = mine})
                .solve(board_, goal_, clock.limits())
                .algorithm,
            "mine");
}

TEST_F(OwnCode, AProofNeedsAMethod) {
  const Solution solution = solve_with(&SearchContext::prove);
  EXPECT_EQ(solution.status, Status::unsupported);
  EXPECT_THAT(solution.reason, HasSubstr("proof_method"));
}

TEST_F(OwnCode, AProofListsEachShortestSolutionOnceWhateverCameBefore) {
  const auto list_after = [&](const std::function<void(SearchContext&)>& before) {
    const auto run = [&](SearchContext& search) {
      before(search);
      search.prove();
    };
    const Algorithm mine{.name = "mine", .run = run, .lists_all = true, .proof_method = ProofMethod::any};
    return Solver({.heuristic = "manhattan", .all = true, .custom_algorithm = mine}).solve(board_, goal_).all;
  };
  const std::vector<Moves> all = list_after([](SearchContext& /*search*/) {});
  EXPECT_EQ(all.size(), 40U);
  EXPECT_EQ(list_after([&](SearchContext& search) { search.offer(shortest_); }), all);
  EXPECT_EQ(list_after([&](SearchContext& search) {
              search.offer_all({all[3], all[5]});
              search.prove_at_least(31);
            }),
            all);
  EXPECT_EQ(list_after(&SearchContext::prove), all);
}

TEST_F(OwnCode, AListThatWasCutShortLosesNothingAndIsNotCalledWhole) {
  const std::vector<Moves> all = Solver({.heuristic = "manhattan", .all = true}).solve(board_, goal_).all;
  const auto run = [&](SearchContext& search) {
    search.offer_all({all[3], all[5]});
    search.prove_at_least(31);
    begin_proof(search);
  };
  TestClock clock(1);
  const Algorithm mine{.name = "mine", .run = run, .lists_all = true, .proof_method = ProofMethod::ida};
  const Solution solution = Solver({.heuristic = "manhattan", .all = true, .custom_algorithm = mine})
                                .solve(board_, goal_, clock.limits());
  EXPECT_EQ(solution.status, Status::unsolved);
  EXPECT_EQ(solution.reason, "mine ended without the whole list");
  EXPECT_THAT(solution.all, ::testing::IsSupersetOf({all[3], all[5]}));
}

TEST_F(OwnCode, EveryMethodOfProofHeedsTheOptions) {
  for (const ProofMethod method : kMethods) {
    const Algorithm mine = proof_after({}, method);
    EXPECT_EQ(Solver({.heuristic = "manhattan", .all = true, .custom_algorithm = mine})
                  .solve(board_, goal_)
                  .all.size(),
              40U);
    SolveOptions heavy{.algorithm = "astar", .heuristic = "manhattan", .metric = Metric::heavy};
    const std::int64_t least = Solver(heavy).solve(board_, goal_).cost;
    heavy.custom_algorithm = mine;
    const Solution solution = Solver(heavy).solve(board_, goal_);
    EXPECT_TRUE(solution.optimal);
    EXPECT_EQ(solution.cost, least);
    const Goal row("tiles:1-3", board_);
    const Solution to_set = Solver({.heuristic = "manhattan", .custom_algorithm = mine}).solve(board_, row);
    EXPECT_TRUE(to_set.optimal);
    EXPECT_EQ(to_set.cost, Solver({.algorithm = "bibfs"}).solve(board_, row).cost);
  }
}

TEST_F(OwnCode, ALookUpSettlesABoardOnlyWithATable) {
  for (const bool has_table : {false, true}) {
    const auto run = [&](SearchContext& search) { EXPECT_EQ(search.look_up(), has_table); };
    const Solution solution = Solver({.heuristic = has_table ? "exact" : "manhattan",
                                      .cache = folder_.path(),
                                      .custom_algorithm = {{"mine", run}}})
                                  .solve(board_, goal_);
    EXPECT_EQ(solution.optimal, has_table);
    EXPECT_EQ(solution.moves.size(), has_table ? 31U : 0U);
  }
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
