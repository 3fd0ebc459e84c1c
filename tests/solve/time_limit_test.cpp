// What time limits do, on a clock that the tests control.

#include "common/test_clock.hpp"
#include "common/testing.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/notation.hpp"
#include "taquin/scramble.hpp"

namespace taquin::testing {
namespace {

class TimeLimits : public ::testing::Test {
 protected:
  /// Each step of building a table takes a minute.
  Limits with_slow_tables() {
    Limits limits = clock_.limits();
    limits.on_progress = [this](const Progress& progress) {
      if (progress.unit != "nodes") clock_.pass(60);
    };
    return limits;
  }

  TestClock clock_;
  const Board goal_ = Board::blank_last({3, 3});
  const Board board_ = parse_board("8 6 7/2 5 4/3 0 1");
};

TEST_F(TimeLimits, NamedTablesComeBeforeTheDefaultLimitAndWithinAGivenOne) {
  const SolveOptions options{.heuristic = "pdb:small", .cache = ""};
  const Solution unlimited = Solver(options).solve(board_, goal_, with_slow_tables());
  EXPECT_TRUE(unlimited.optimal);
  EXPECT_GE(unlimited.table_seconds, 60);
  EXPECT_FALSE(Solver(options).solve(board_, goal_, with_slow_tables().within(10)).optimal);
}

TEST_F(TimeLimits, ABenchmarkDoesNotChargeARunForTables) {
  const auto slow_factory = [&](const Board& goal) {
    clock_.pass(60);
    return Solver({.heuristic = "manhattan"}).incremental_heuristic(goal);
  };
  Solution solution;
  const Benchmark benchmark{
      .contenders = {Contender::of({.algorithm = "ida", .custom_heuristic = slow_factory})},
      .instances = {Instance::of("1", board_, goal_)},
      .seconds_each = 1,
      .limits = clock_.limits(),
      .on_result = [&](const Instance&, const RunResult& run) { solution = run.solution; }};
  static_cast<void>(run_benchmark(benchmark));
  EXPECT_EQ(solution.status, Status::solved);
  EXPECT_GE(solution.table_seconds, 60);
}

TEST_F(TimeLimits, AForecastOutlivesItsCheck) {
  TestClock clock(5e-3);
  const Forecast forecast = Solver({.heuristic = "manhattan"})
                                .forecast(parse_board("15 2 12 11/14 13 9 5/1 3 8 7/0 10 6 4"),
                                          Board::blank_first({4, 4}), {61, true}, clock.limits().within(2));
  EXPECT_EQ(forecast.status, Status::timeout);
  EXPECT_GT(forecast.expanded, 1e7);
  EXPECT_EQ(forecast.real_expanded, std::nullopt);
}

TEST_F(TimeLimits, AHugeScrambleIsStoppedHalfMade) {
  TestClock clock(1);
  Random random(1);
  EXPECT_TRUE(fails_with<Stopped>("time limit", [&] {
    return random_solvable(Board::blank_last({1024, 1024}), random, clock.limits().within(2));
  }));
}

}  // namespace
}  // namespace taquin::testing
