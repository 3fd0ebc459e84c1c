#include <algorithm>

#include "bench/description.hpp"
#include "heuristics/choice/names.hpp"
#include "support/system.hpp"
#include "taquin/front_end/benchmark_parts.hpp"

namespace taquin {
namespace {

/// Gets the tables of a named heuristic, and returns the seconds taken.
double prepare_tables(const Solver& solver, const SolveOptions& options, const Goal& goal, Limits limits) {
  limits.threads = 0;  // tables are no part of the search's time, so they may use every thread
  const Stopwatch stopwatch;
  try {
    if (!options.custom_heuristic && HeuristicName::parse(options.heuristic).needs_tables() &&
        solver.algorithm().uses_heuristic &&
        std::ranges::count(solver.algorithm().metrics, options.metric) > 0)
      static_cast<void>(solver.incremental_heuristic(goal, limits));
  } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch)
    // The board's own row reports it.
  } catch (const UnsupportedError&) {  // NOLINT(bugprone-empty-catch)
    // And this.
  }
  return stopwatch.seconds();
}

}  // namespace

BenchmarkRunner::BenchmarkRunner(const Benchmark& benchmark,
                                 std::map<std::string, std::string> default_partitions)
    : benchmark_(benchmark),
      default_partitions_(std::move(default_partitions)),
      processor_(processor_name()) {}

std::optional<RunResult> BenchmarkRunner::run(std::size_t number) {
  RunResult result{.run = benchmark_.run(number), .processor = processor_};
  const Instance& instance = benchmark_.instances[result.run.instance];
  SolveOptions options = benchmark_.contenders[result.run.contender].options;
  options.untimed_tables = true;
  if (!solver_ || contender_ != result.run.contender) {
    solver_.reset();
    solver_ = Solver(options, default_partitions_);
  }
  contender_ = result.run.contender;

  const double preparing = prepare_tables(*solver_, options, *instance.goal, benchmark_.limits);
  const bool knows_peak = restart_peak_memory();
  Limits limits = benchmark_.limits.unwatched();
  limits.threads = threads_of(benchmark_);
  run_on_threads(limits, [&] {
    result.solution = solver_->solve(instance.board, *instance.goal, limits.within(benchmark_.seconds_each));
  });
  if (result.solution.status == Status::interrupted || limits.stopped()) return std::nullopt;
  result.solution.table_seconds += preparing;
  if (knows_peak) result.peak_memory = peak_memory();
  return result;
}

void BenchmarkRunner::fill(ResultLog& log) {
  default_partitions_ = log.default_partitions();
  solver_.reset();
  for (std::size_t number = 0; number < benchmark_.runs() && !benchmark_.limits.stopped(); ++number) {
    if (log.has(number)) continue;
    if (const auto result = run(number)) log.add(*result);
  }
}

BenchmarkResults run_benchmark(const Benchmark& benchmark, const std::optional<std::filesystem::path>& file,
                               OldResults old) {
  std::optional<Destination> destination;
  if (file)
    destination = {file, format_of_file(*file) == Format::json ? Format::json : Format::csv,
                   benchmark.limits.on_notice};
  ResultLog log(benchmark, destination, old);
  BenchmarkRunner(benchmark).fill(log);
  return log.finish();
}

}  // namespace taquin
