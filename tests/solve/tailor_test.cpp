#include "common/test_clock.hpp"
#include "common/testing.hpp"
#include "common/thread_ranks.hpp"
#include "solve/proof/prover.hpp"
#include "solve/workbench.hpp"
#include "support/memory/memory.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

class Tailoring : public ::testing::Test {
 protected:
  SolveOptions options(const std::string& algorithm, const std::string& heuristic) {
    return {.algorithm = algorithm, .heuristic = heuristic, .optimal = true, .cache = folder_.path()};
  }
  SolveOptions with_checkpoint(const std::string& algorithm, const std::string& heuristic) {
    SolveOptions chosen = options(algorithm, heuristic);
    chosen.checkpoint = {folder_.path() / "saved"};
    return chosen;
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
    Search later(bench.solver, board, bench.wanted, {});
    later.heuristics().forward(HeuristicSelector::kEndless);
    EXPECT_EQ(Tailor(later, kForward).pays(30 * kSecond, 0, present), goal.shape().is_box()) << name;
  }
}

/// What a search did to get its tables.
struct Preparation {
  std::atomic<bool> has_picked = false;
  std::atomic<bool> has_built_larger = false;

  [[nodiscard]] Limits limits(std::uint64_t more_memory = 0) {
    return {.memory = more_memory == 0 ? 0 : resident_memory() + more_memory,
            .on_progress = [this](const Progress& progress) {
              if (progress.task == "picking partitions") has_picked = true;
              if (progress.task.find("9 tiles") != std::string::npos) has_built_larger = true;
            }};
  }
};

/// Resumes, gets the tables for a bound that is `excess` above the first estimate, and saves. Returns the
/// forecast of one fixed tree, which tells heuristics apart.
double prepare(Workbench& bench, int excess) {
  Planner planner(bench.search, {});
  Prover prover(bench.search, planner, true);
  prover.checkpoint().resume();
  planner.expect(HeuristicSelector::kEndless);
  const int estimate = planner.tree(Direction::forward)->estimate();
  while (planner.invest(estimate + excess)) continue;
  prover.checkpoint().save();
  return planner.pilot(estimate + 20).size().expanded;
}

TEST_F(Tailoring, SlowAResumedSearchHasThePartitionsThatItPicked) {
  Random random(6);
  const Board goal = Board::blank_last({3, 4});
  const Board board = random_solvable(goal, random);
  SolveOptions resumable = with_checkpoint("auto", "pdb:small+tailored");
  Preparation first;
  Workbench bench(resumable, board, goal, first.limits());
  const double forecast = prepare(bench, 60);
  EXPECT_TRUE(first.has_picked);

  resumable.cache = folder_.path() / "empty";
  Preparation second;
  // Picking would not be repaid in so short a time.
  TestClock clock;
  Limits brief = clock.limits().within(12);
  brief.on_progress = second.limits().on_progress;
  Workbench resumed(resumable, board, goal, brief);
  EXPECT_EQ(prepare(resumed, 56), forecast);
  EXPECT_FALSE(second.has_picked);
  EXPECT_EQ(resumed.search.heuristics().label(), "pdb:small+tailored");
}

TEST_F(Tailoring, SlowOnlyAFarWiderChoiceReplacesAPick) {
  const Board goal = Board::blank_last({3, 4});
  const Board board = parse_board("1 11 6 9/8 3 7 0/4 10 2 5");
  const Partition rows{.patterns = {0x00F, 0x0F0, 0x700}};
  const auto after = [&](const Breadth& given) {
    Workbench bench(options("ida", "pdb:small+tailored"), board, goal);
    bench.search.heuristics().picks()[0] = {given, {rows}};
    prepare(bench, 56);
    return bench.search.heuristics().picks()[0];
  };
  const Pick wider = after({4, 1});
  EXPECT_GT(wider.breadth, (Breadth{4, 1}));
  EXPECT_NE(wider.partitions.front().patterns, rows.patterns);
  const Breadth nearly{wider.breadth.tiles, wider.breadth.candidates * 2 / 3};
  const Pick kept = after(nearly);
  EXPECT_EQ(kept.breadth, nearly);
  EXPECT_EQ(kept.partitions.front().patterns, rows.patterns);
}

TEST_F(Tailoring, SlowTablesOfANarrowShapeCountAtTheirTrueSize) {
  const Board goal = Board::blank_last({11, 2});
  const Picks picks{Pick{{6, 1}, {{.patterns = {0x3F, 0xFC0, 0x3F000, 0x1C0000}}}}};
  std::uint64_t bytes = 0;
  TableCache cache(folder_.path() / "elsewhere");
  for (const TableKey& key : LookupPlan(goal, picks[0].partitions, TableKind::zero_aware, false).tables())
    bytes += cache.get(key, {}, TableCache::Use::mapped)->bytes.size();
  const auto fit = [&](std::uint64_t memory) {
    Workbench bench(options("ida", "auto"), goal, goal, {.memory = resident_memory() + memory});
    return Candidates(bench.search, std::array{Direction::forward}).bytes_to_build(picks).has_value();
  };
  EXPECT_TRUE(fit(2 * bytes));
  EXPECT_FALSE(fit(bytes * 21 / 20));
}

TEST_F(Tailoring, SlowTablesWaitForARunThatHasTheTimeToBuildThem) {
  const Board goal = Board::blank_last({5, 5});
  const Pick sixes{{6, 1},
                   {{.patterns = {0x3F, 0xFC0, 0x3F000, 0xFC0000}},
                    {.patterns = {0x5F, 0xFA0, 0x5F000, 0xFA0000}},
                    {.patterns = {0x9F, 0xF60, 0x9F000, 0xF60000}}}};
  TestClock clock;
  for (const auto& [seconds, has_time] : {std::pair{15, false}, {100, true}}) {
    Workbench bench(options("ida", "pdb:small+tailored"), goal, goal, clock.limits().within(seconds));
    bench.search.heuristics().picks()[0] = sixes;
    bench.search.heuristics().forward(0);
    Tailor tailor(bench.search, std::array{Direction::forward});
    EXPECT_EQ(tailor.can_take_over(1000 * kSecond, true), has_time);
    EXPECT_FALSE(tailor.pays(1000 * kSecond, HUGE_VAL, {})) << "picking anew would take longer still";
  }
  Workbench bench(options("ida", "pdb:small+tailored"), goal, goal, clock.limits().within(1000));
  bench.search.heuristics().forward(0);
  EXPECT_TRUE(Tailor(bench.search, std::array{Direction::forward}).pays(1000 * kSecond, HUGE_VAL, {}));
}

TEST_F(Tailoring, APickIsNotTakenOverFromAStrongerHeuristic) {
  const Board goal = Board::blank_last({3, 4});
  Workbench bench(options("ida", "pdb:small+tailored"), parse_board("1 11 6 9/8 3 7 0/4 10 2 5"), goal);
  const Partition pairs{.patterns = {0x003, 0x00C, 0x030, 0x0C0, 0x300, 0x400}};
  bench.search.heuristics().picks()[0] = {{9, 1}, {pairs}};
  prepare(bench, 56);
  EXPECT_EQ(bench.search.heuristics().label(), "pdb:small");
}

TEST_F(Tailoring, AFrozenCheckpointGivesItsPicks) {
  const SolveOptions resumable = with_checkpoint("auto", "pdb:small+tailored");
  std::filesystem::copy(TAQUIN_SAMPLES_DIR "/checkpoint-2/tailored", folder_.path() / "saved",
                        std::filesystem::copy_options::recursive);
  Preparation preparation;
  Workbench bench(resumable, parse_board("1 11 6 9/8 3 7 0/4 10 2 5"), Board::blank_last({3, 4}),
                  preparation.limits());
  prepare(bench, 56);
  EXPECT_FALSE(preparation.has_picked);
  EXPECT_EQ(bench.search.heuristics().label(), "pdb:small+tailored");
  const Picks& picks = bench.search.heuristics().picks();
  EXPECT_EQ(picks[0].breadth, (Breadth{8, 18}));
  ASSERT_EQ(picks[0].partitions.size(), 8U);
  EXPECT_EQ(picks[0].partitions.back().patterns, (std::vector<CellSet>{1847, 200}));
}

TEST(Picks, AreWrittenAsTheFormatSays) {
  const Picks picks{Pick{{6, 40}, {}}, Pick{{7, 3}, {{.patterns = {1, 6}}, {.patterns = {7}}}}};
  const std::vector<std::uint64_t> numbers{6, 40, 0, 7, 3, 1, 6, 0, 7, 0, 0};
  EXPECT_EQ(numbers_of(picks), numbers);
  EXPECT_EQ(numbers_of(picks_in(numbers)), numbers);
}

TEST_F(Tailoring, SlowPicksOfLargerPatternsOutlastARunThatHasNoRoomForThem) {
  Random random(6);
  const Board goal = Board::blank_last({2, 6});
  const Board board = random_solvable(goal, random);
  const SolveOptions resumable = with_checkpoint("ida", "auto");
  const auto run = [&](Preparation& preparation, std::uint64_t memory) {
    Workbench bench(resumable, board, goal, preparation.limits(memory));
    prepare(bench, 100);
    return bench.largest_pattern();
  };
  std::array<Preparation, 3> runs;
  EXPECT_EQ(run(runs[0], 300'000'000), 9);
  EXPECT_TRUE(runs[0].has_built_larger);
  EXPECT_LT(run(runs[1], 30'000'000), 9);
  EXPECT_EQ(run(runs[2], 300'000'000), 9);
  EXPECT_FALSE(runs[2].has_picked || runs[2].has_built_larger);
}

TEST_F(Tailoring, SlowOtherRanksTakeThePicksOfTheFirst) {
  Random random(6);
  const Board goal = Board::blank_last({3, 4});
  const Board board = random_solvable(goal, random);
  Mailroom room(2);
  Preparation helping;
  std::string label;
  std::jthread helper([&] {
    Member member(room, 1);
    Workbench bench(options("ida", "pdb:small+tailored"), board, goal, helping.limits(), member);
    Prover::help(bench.search);
    label = bench.search.heuristics().label();
  });
  Member member(room, 0);
  Workbench bench(options("ida", "pdb:small+tailored"), board, goal, {}, member);
  Planner planner(bench.search, {});
  planner.expect(0);
  const int bound = bench.search.lower_bound() + 60;
  while (planner.invest(bound)) continue;
  Prover(bench.search, planner, false).run(planner.plan(bound), Iteration::Wanted::first);
  Prover::dismiss(member);
  helper.join();
  EXPECT_LE(bench.search.best_length().value_or(INT32_MAX), bound);
  EXPECT_EQ(label, "pdb:small+tailored");
  EXPECT_FALSE(helping.has_picked);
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
