#include "bench/description.hpp"

#include <fmt/format.h>

#include "support/memory/memory.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

void require_few_runs(const Benchmark& benchmark) {
  constexpr std::size_t kMostRuns = 100'000'000;
  if (benchmark.repeats > kMostRuns || benchmark.runs() > kMostRuns)
    throw LimitError(fmt::format("the benchmark passes the limit of {} runs", format_count(kMostRuns)));
}

void require_partitions(const Solver& solver, std::span<const Instance> instances) {
  const Goal* checked = nullptr;
  for (const Instance& instance : instances) {
    if (instance.goal.get() == checked) continue;
    checked = instance.goal.get();
    try {
      solver.require_heuristic_fits(*checked);
    } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch)
      // The board's own row reports it.
    }
  }
}

}  // namespace

std::string cost_suffix(std::string_view metric, double weight) {
  return (metric == "single" || metric.empty() ? "" : fmt::format("/{}", metric)) +
         (weight == 1 ? "" : fmt::format("/w={}", weight));
}

Contender Contender::of(SolveOptions options) {
  const Algorithm& algorithm =
      options.custom_algorithm ? *options.custom_algorithm : find_algorithm(options.algorithm);
  const std::string heuristic =
      options.custom_heuristic && options.heuristic == "auto" ? "custom" : options.heuristic;
  std::string name =
      algorithm.uses_heuristic ? fmt::format("{}/{}", algorithm.name, heuristic) : algorithm.name;
  name += cost_suffix(name_of(options.metric, kMetricNames), options.weight);
  return {std::move(name), std::move(options)};
}

void Benchmark::add(Instance instance) {
  instances.push_back(std::move(instance));
  require_few_runs(*this);
  if (instances.size() % 100'000 == 0)
    require_memory(static_cast<double>(instances.size() * sizeof(Instance)), "keeping more boards", limits);
}

Run Benchmark::run(std::size_t number) const {
  if (number >= runs()) throw InputError(fmt::format("the benchmark has no run {}", number));
  return {number, number / instances.size() / repeats, number / instances.size() % repeats,
          number % instances.size()};
}

void require_sound(const Benchmark& benchmark) {
  require_few_runs(benchmark);
  if (benchmark.runs() == 0) throw InputError("a benchmark needs a contender, an instance and a repeat");
  for (const Instance& instance : benchmark.instances) instance.require_goal();
  for (const auto& [name, options] : benchmark.contenders) {
    if (name.empty() || trim(name) != name)
      throw InputError("a contender needs a name, with no space at its ends");
    if (std::ranges::count(benchmark.contenders, name, &Contender::name) > 1)
      throw InputError(fmt::format("two contenders are named {}", quote(name)));
    require_partitions(Solver(options), benchmark.instances);
  }
}

}  // namespace taquin
