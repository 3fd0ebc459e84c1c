#include "common/testing.hpp"
#include "solve/proof/prover.hpp"
#include "solve/workbench.hpp"
#include "support/memory/memory.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

class Tailoring : public ::testing::Test {
 protected:
  SolveOptions options(const std::string& algorithm, const std::string& heuristic) {
    return {.algorithm = algorithm, .heuristic = heuristic, .optimal = true, .cache = folder_.path()};
  }

  Scratch folder_;
};

TEST_F(Tailoring, SlowTailoredPartitionsShrinkTheTreeAndKeepTheAnswer) {
  Random random(6);
  const Board goal = Board::blank_last({3, 4});
  const Board board = random_solvable(goal, random);
  const int length = static_cast<int>(Solver(options("bae", "manhattan")).solve(board, goal).moves.size());
  Workbench bench(options("auto", "pdb:small+tailored"), board, goal);
  Planner planner(bench.search, {});
  planner.expect(0);
  // Only a bound far too high makes a search of this shape seem long.
  const int bound = length + 40;
  const double before = planner.plan(bound).size().cost;
  while (planner.invest(bound)) continue;
  EXPECT_EQ(bench.search.heuristics().label(), "pdb:small+tailored");
  EXPECT_LT(planner.plan(bound).size().cost, before);
  Prover prover(bench.search, planner, false);
  prover.run(planner.plan(length - 2), Iteration::Wanted::first);
  EXPECT_EQ(bench.search.best_length(), std::nullopt);
  prover.run(planner.plan(length), Iteration::Wanted::first);
  EXPECT_EQ(bench.search.best_length(), length);
}

TEST_F(Tailoring, AutoClimbsToLargerTablesOnlyOnceASearchRepaysThem) {
  constexpr std::array kForward{Direction::forward};
  constexpr double kLong = 1000 * kSecond;
  for (const char* name : {"2x5", "3x4:walls=0,11"}) {
    Random random(6);
    const Board goal = Board::blank_last(Shape::parse(name));
    const Board board = random_solvable(goal, random);
    const int length = static_cast<int>(Solver(options("bae", "manhattan")).solve(board, goal).moves.size());
    Workbench bench(options("ida", "auto"), board, goal);
    Planner planner(bench.search, {});
    planner.expect(HeuristicSelector::kEndless);
    const Trees present{planner.tree(Direction::forward)};
    ASSERT_LT(present[0]->estimate(), length) << name;
    Tailor tailor(bench.search, kForward);
    EXPECT_FALSE(tailor.pays(30 * kSecond, HUGE_VAL, present)) << name;
    EXPECT_FALSE(tailor.pays(kLong, /*most_cost=*/1, present)) << name;
    ASSERT_TRUE(tailor.pays(kLong, HUGE_VAL, present)) << name;
    const auto automaton = planner.automaton(0);
    const auto made = tailor.heuristics({length + 4, automaton.get()}, present);
    ASSERT_EQ(made.size(), 1U) << name;
    // One table holds every tile.
    EXPECT_EQ(SearchTree::make(board, goal, made[0].second)->estimate(), length) << name;
    EXPECT_FALSE(tailor.pays(kLong, HUGE_VAL, present)) << name;
    // A later search has it for nothing, if the shape's tables are saved.
    EXPECT_EQ(Tailor(bench.search, kForward).pays(30 * kSecond, 0, present), goal.shape().is_box()) << name;
  }
}

TEST_F(Tailoring, SlowLargerTablesOfAsManyPatternsAreSavedForACheckpoint) {
  const Board goal = Board::blank_last({2, 6});
  SolveOptions resumable = options("ida", "auto");
  resumable.checkpoint = {folder_.path() / "saved"};
  for (const bool is_resumed : {false, true}) {
    Random random(6);
    std::atomic<bool> has_built = false;
    Workbench bench(resumable, random_solvable(goal, random), goal,
                    {.memory = resident_memory() + 300'000'000, .on_progress = [&](const Progress& progress) {
                       if (progress.task.find("9 tiles") != std::string::npos) has_built = true;
                     }});
    Planner planner(bench.search, {});
    planner.expect(HeuristicSelector::kEndless);
    while (planner.invest(bench.search.lower_bound() + 100)) continue;
    EXPECT_EQ(bench.largest_pattern(), 9);
    EXPECT_NE(has_built, is_resumed);
  }
}

TEST_F(Tailoring, SlowLargerTablesOfAsManyPatternsFitTheMemoryAndAreNotSaved) {
  Random random(6);
  const Board goal = Board::blank_last({2, 6});
  const Board board = random_solvable(goal, random);
  const int length = static_cast<int>(Solver(options("bae", "pdb:small")).solve(board, goal).moves.size());
  const std::uint64_t memory = resident_memory() + 300'000'000;
  Workbench bench(options("ida", "auto"), board, goal, {.memory = memory});
  Planner planner(bench.search, {});
  planner.expect(HeuristicSelector::kEndless);
  while (planner.invest(length + 90)) continue;
  EXPECT_EQ(bench.largest_pattern(), 9);
  EXPECT_LT(resident_memory(), memory);
  const TableKey nine = view_of(goal, 0x1FF, TableKind::zero_aware).key;
  EXPECT_FALSE(bench.search.heuristics().cache().tables().has_file_like(nine));
  Prover prover(bench.search, planner, false);
  prover.run(planner.plan(length - 2), Iteration::Wanted::first);
  EXPECT_EQ(bench.search.best_length(), std::nullopt);
  prover.run(planner.plan(length), Iteration::Wanted::first);
  EXPECT_EQ(bench.search.best_length(), length);
}

}  // namespace
}  // namespace taquin::testing
