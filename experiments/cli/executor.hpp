#pragma once

#include "cli/arguments.hpp"
#include "cli/inputs.hpp"
#include "taquin/census.hpp"
#include "taquin/front_end/benchmark_parts.hpp"
#include "taquin/radius.hpp"
#include "taquin/verify.hpp"

namespace taquin::cli {

/// Does the work that ranks can share. This class does it in one process; taquin-cluster has many.
class Executor {
 public:
  Executor() = default;
  Executor(const Executor&) = delete;
  Executor& operator=(const Executor&) = delete;
  virtual ~Executor() = default;

  [[nodiscard]] virtual int ranks() const { return 1; }
  virtual Census take_census(const Goal& start, const CensusOptions& options, const Limits& limits) {
    return taquin::take_census(start, options, limits);
  }
  virtual Radius find_radius(const Goal& goal, const RadiusOptions& options, const Limits& limits) {
    return taquin::find_radius(goal, options, limits);
  }
  virtual void require_fits(const Trial& trial, const Limits& limits) { taquin::require_fits(trial, limits); }
  virtual Finding run_trial(const Trial& trial, const Limits& limits) {
    return taquin::run_trial(trial, limits);
  }
  virtual void make_runs(const Arguments& /*arguments*/, const Benchmark& benchmark, ResultLog& log) {
    BenchmarkRunner(benchmark).fill(log);
  }

  using NextBoard = std::function<std::optional<Instance>()>;
  using OnSolution = std::function<void(const Instance&, const Solution&)>;

  virtual void solve(const Arguments& arguments, const Solver& solver, const NextBoard& next,
                     const OnSolution& on_solution) {
    solver.solve_many(next, on_solution, untimed_limits(arguments), arguments.seconds("time-limit"));
  }
};

}  // namespace taquin::cli
