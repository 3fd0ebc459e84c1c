#include "taquin/benchmark.hpp"

#include "common/testing.hpp"
#include "taquin/algorithm.hpp"
#include "taquin/front_end/files.hpp"

namespace taquin::testing {
namespace {

Benchmark ida_against_a_quitter() {
  const Algorithm quitter{"quitter", [](SearchContext& search) { search.count(7, 8); }};
  return {.contenders = {Contender::of({.algorithm = "ida", .heuristic = "manhattan"}),
                         {"My own; v=2", {.heuristic = "manhattan", .custom_algorithm = quitter}}},
          .instances = read_suite("3x3", {"1-2"}),
          .repeats = 2};
}

TEST(Benchmarks, RunAnOwnAlgorithmBesideABuiltInOne) {
  const Scratch folder;
  const std::vector files{folder.path() / "runs.csv"};
  const BenchmarkResults results = run_benchmark(ida_against_a_quitter(), files[0]);
  ASSERT_EQ(results.outcomes.size(), 8U);
  EXPECT_EQ(results.outcomes[3].figures.length, 21);
  EXPECT_EQ(results.outcomes[4].status, Status::unsolved);
  EXPECT_EQ(results.summary.solvers.at(0).solved, 2U);
  EXPECT_EQ(results.summary.common_boards, 0U);
  const CsvRow last = read_csv(files[0]).back();
  EXPECT_EQ(last.text("solver"), "My own; v=2");
  EXPECT_EQ(last.text("status"), "unsolved");
  EXPECT_EQ(last.number("expanded"), 7);
  EXPECT_EQ(summarise_files(files).text(), results.summary.text());
}

TEST(Benchmarks, ResumeWhereTheyWereStopped) {
  const Scratch folder;
  const std::vector files{folder.path() / "runs.csv"};
  Benchmark benchmark = ida_against_a_quitter();
  std::atomic<int> made = 0;
  benchmark.on_result = [&](const Instance&, const RunResult&) { ++made; };
  benchmark.limits.is_cancelled = [&] { return made == 3; };
  const Summary partial = run_benchmark(benchmark, files[0]).summary;
  EXPECT_EQ(partial.solvers.at(0).partial, "3 of 4 runs");
  EXPECT_EQ(partial.solvers.at(0).means.value_or(Figures()).length, 20);
  EXPECT_EQ(summarise_files(files).text(), partial.text());

  benchmark.limits = {};
  EXPECT_THROW(run_benchmark(benchmark, files[0]), ResultsExistError);
  EXPECT_EQ(run_benchmark(benchmark, files[0], OldResults::resume).outcomes.size(), 8U);
  EXPECT_EQ(made, 8);
  benchmark.contenders[1].options.heuristic = "linear-conflict";
  EXPECT_TRUE(fails_with("quitter/linear-conflict",
                         [&] { return run_benchmark(benchmark, files[0], OldResults::resume); }));
}

TEST(Benchmarks, ThatMakeNoSenseAreRefused) {
  EXPECT_TRUE(fails_with("needs a contender", [] { return run_benchmark({}); }));
  Benchmark benchmark = ida_against_a_quitter();
  benchmark.contenders[1].name = "ida/manhattan";
  EXPECT_TRUE(fails_with("two contenders", [&] { return run_benchmark(benchmark); }));
  benchmark.instances[0].goal = nullptr;
  EXPECT_TRUE(fails_with("has no goal", [&] { return run_benchmark(benchmark); }));
}

TEST(Summaries, TakeMediansAndThenMeansOverCommonBoards) {
  const Scratch folder;
  const std::vector files{
      folder.write("saved.csv",
                   "ID;shape;goal;solver;status;length;expanded;generated;seconds\r\n"
                   "1;3x3;last;a;solved;10;1;1;1\r\n1;3x3;last;a;solved;10;1;1;2\r\n"
                   "1;3x3;last;a;solved;10;1;1;9\r\n2;3x3;last;a;solved;20;1;1;50\r\n;;;\r\n"
                   "1;3x3;last;b;solved;12;1;1;4\r\n2;3x3;last;b;timeout;;1;1;60\r\n")};
  const Summary both = summarise_files(files);
  EXPECT_EQ(both.solvers.at(0).means.value_or(Figures()).seconds, 2);
  EXPECT_EQ(both.solvers.at(1).solved, 1U);
  const Summary alone = summarise_files(files, std::vector<std::string>{"a"});
  EXPECT_EQ(alone.solvers.at(0).means.value_or(Figures()).seconds, 26);
}

}  // namespace
}  // namespace taquin::testing
