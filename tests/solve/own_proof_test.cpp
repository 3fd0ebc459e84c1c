// Users' own algorithms that leave the proof, or a look in a table, to the engine.

#include "common/test_clock.hpp"
#include "solve/own_code.hpp"

namespace taquin::testing {
namespace {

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

TEST_F(OwnCode, AFinishedProofNamesItselfAndItsHeuristic) {
  const auto run = [](SearchContext& search) {
    search.notes().credit("greedy", "net");
    search.prove();
  };
  for (const auto& [method, name] : {std::pair(ProofMethod::ida, "ida"), std::pair(ProofMethod::meet, "meet"),
                                     std::pair(ProofMethod::textbook, "plain-ida")}) {
    const Algorithm mine{.name = "mine", .run = run, .proof_method = method};
    const Solution solution =
        Solver({.heuristic = "manhattan", .custom_algorithm = mine}).solve(board_, goal_);
    EXPECT_EQ(solution.algorithm, name);
    EXPECT_EQ(solution.heuristic, "manhattan");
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
  EXPECT_THAT(solution.reason, ::testing::HasSubstr("proof_method"));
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

TEST_F(OwnCode, AListEndsWhenTheHeuristicHidesTheSolutionThatWasOffered) {
  TestClock clock(1);
  const Solution solution = Solver({.custom_heuristic = Multiple::of(2, true),
                                    .all = true,
                                    .custom_algorithm = proof_after(shortest_, ProofMethod::ida)})
                                .solve(board_, goal_, clock.limits().within(10'000));
  EXPECT_EQ(solution.status, Status::unsupported);
  EXPECT_THAT(solution.reason, ::testing::HasSubstr("overestimates"));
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

}  // namespace
}  // namespace taquin::testing
