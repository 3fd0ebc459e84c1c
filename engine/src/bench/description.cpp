#include "bench/plan.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "cli/solving.hpp"
#include "support/io/checksum.hpp"
#include "support/memory/memory.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

constexpr std::size_t kMostRuns = 100'000'000;

std::vector<std::string> names_of(const Arguments& arguments, std::string_view option) {
  std::vector<std::string> names =
      arguments.has(option) ? arguments.list(option, ",") : std::vector<std::string>{"auto"};
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1)
      throw InputError(fmt::format("--{} lists {} twice", option, quote(name)));
  }
  return names;
}

std::vector<Contender> contenders_of(const Arguments& arguments) {
  std::vector<Contender> contenders;
  SolveOptions options = solve_options(arguments);
  options.untimed_tables = true;
  for (const std::string& algorithm : names_of(arguments, "algorithm")) {
    const bool uses_heuristic = find_algorithm(algorithm).uses_heuristic;
    for (const std::string& heuristic : names_of(arguments, "heuristic")) {
      options.algorithm = algorithm;
      options.heuristic = heuristic;
      static_cast<void>(Solver(options));
      contenders.push_back(
          {uses_heuristic ? fmt::format("{}/{}", algorithm, heuristic) : algorithm, options});
      if (!uses_heuristic) break;
    }
  }
  return contenders;
}

/// A misspelt partition should not come to light hours into the benchmark.
void require_partitions(const std::vector<Contender>& contenders, const Board& goal) {
  for (const Contender& contender : contenders) {
    try {
      Solver(contender.options).require_heuristic_fits(goal);
    } catch (const LimitError&) {  // NOLINT(bugprone-empty-catch)
      // The board's own row reports it.
    }
  }
}

std::uint64_t fingerprint(const std::vector<Instance>& instances) {
  std::uint64_t hash = 0;
  for (const Instance& instance : instances) {
    const std::string text =
        fmt::format("{}\n{}\n{}\n{}\n{}\n{}", hash, instance.id, instance.board.shape().name(),
                    format_board(instance.board), instance.goal->name, instance.known_length.value_or(-1));
    hash = hash_bytes(std::as_bytes(std::span(text)));
  }
  return hash;
}

std::string settings_of(const BenchPlan& plan) {
  std::vector<std::string_view> names;
  names.reserve(plan.contenders.size());
  for (const Contender& contender : plan.contenders) names.emplace_back(contender.name);
  const SolveOptions& options = plan.contenders.front().options;
  return fmt::format(
      "solvers={}; pruning={}; optimal={}; all={}; moves={}; repeats={}; threads={}; time-limit={}; "
      "memory={}; boards={} with hash {:016x}",
      fmt::join(names, " "), name_of(options.pruning, kPruningNames), options.optimal, options.all,
      name_of(plan.notation, kNotationNames), plan.repeats, plan.limits.threads,
      plan.seconds ? fmt::format("{}", *plan.seconds) : "none",
      plan.limits.memory > 0 ? std::to_string(plan.limits.memory) : "free", plan.instances.size(),
      fingerprint(plan.instances));
}

}  // namespace

BenchPlan::BenchPlan(const Arguments& arguments, std::vector<Instance> boards)
    : contenders(contenders_of(arguments)),
      instances(std::move(boards)),
      repeats(arguments.integer("repeats", 1, 1'000'000).value_or(1)),
      seconds(arguments.seconds("time-limit")),
      limits(untimed_limits(arguments)),
      notation(arguments.choice<MoveNotation>("moves", kNotationNames)) {
  limits.threads = std::max(limits.threads, 1);
  settings = settings_of(*this);
}

BenchPlan::BenchPlan(const Arguments& arguments) : BenchPlan(arguments, {}) {
  BoardSource boards(arguments);
  while (auto instance = boards.next()) {
    if (instances.empty() || instances.back().goal != instance->goal)
      require_partitions(contenders, instance->goal->board);
    instances.push_back(*std::move(instance));
    if (runs() > kMostRuns)
      throw LimitError(fmt::format("the benchmark passes the limit of {} runs", format_count(kMostRuns)));
    if (instances.size() % 100'000 == 0)
      require_memory(static_cast<double>(instances.size() * sizeof(Instance)), "keeping more boards", limits);
  }
  settings = settings_of(*this);
}

}  // namespace taquin::cli
