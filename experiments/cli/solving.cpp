#include "cli/solving.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "output/judgement.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin::cli {
namespace {

template <typename Entry>
std::string list_entries(std::span<const Entry> entries) {
  std::string text;
  for (const Entry& entry : entries) text += fmt::format("\n{:32}{:<17}{}", "", entry.name, entry.summary);
  return text;
}

std::vector<std::string> listed_names(const Arguments& arguments, std::string_view option,
                                      std::string_view otherwise) {
  std::vector<std::string> names =
      arguments.has(option) ? arguments.list(option, ",") : std::vector{std::string(otherwise)};
  for (const std::string& name : names) {
    if (std::ranges::count(names, name) > 1)
      throw InputError(fmt::format("--{} lists {} twice", option, quote(name)));
  }
  return names;
}

double weight_of(const std::string& text) {
  if (const auto weight = parse_real(text); weight && *weight >= 1 && *weight <= kMaxWeight) return *weight;
  throw InputError(fmt::format("--weight takes a number from 1 to {}, not {}", kMaxWeight, quote(text)));
}

/// All but the options that `bench` takes lists of.
SolveOptions unlisted_options(const Arguments& arguments) {
  return {
      .optimal = arguments.has("optimal"),
      .all = arguments.has("all"),
      .cache = arguments.text("cache"),
      // Under a short limit for each board, every board would begin the same table and none would finish it.
      .untimed_tables = arguments.operands().empty(),
      .split = arguments.integer("split", -kMaxSplit, kMaxSplit),
      .filter_bytes = arguments.bytes("filter")};
}

/// The options that `bench` takes lists of, in the order of its runs.
struct Listed {
  std::string_view option;
  std::string_view otherwise;
  void (*set)(SolveOptions& options, const std::string& value);
  /// Whether its value can make a difference, given those before it.
  bool (*matters)(const SolveOptions& options) = [](const SolveOptions&) { return true; };
};

const std::array<Listed, 5> kListed{{
    {"algorithm", "auto", [](SolveOptions& options, const std::string& value) { options.algorithm = value; }},
    {"heuristic", "auto", [](SolveOptions& options, const std::string& value) { options.heuristic = value; },
     [](const SolveOptions& options) { return find_algorithm(options.algorithm).uses_heuristic; }},
    {"metric", "single",
     [](SolveOptions& options, const std::string& value) {
       options.metric = static_cast<Metric>(choice_index("metric", value, kMetricNames));
     }},
    {"weight", "1",
     [](SolveOptions& options, const std::string& value) { options.weight = weight_of(value); }},
    {"pruning", "fsm",
     [](SolveOptions& options, const std::string& value) {
       options.pruning = static_cast<Pruning>(choice_index("pruning", value, kPruningNames));
     },
     takes_pruning},
}};

std::vector<Contender> contenders_of(const Arguments& arguments) {
  std::vector<SolveOptions> all{unlisted_options(arguments)};
  for (const Listed& listed : kListed) {
    const std::vector<std::string> values = listed_names(arguments, listed.option, listed.otherwise);
    for (const SolveOptions& before : std::exchange(all, {})) {
      for (const std::string& value : std::span(values).first(listed.matters(before) ? values.size() : 1))
        listed.set(all.emplace_back(before), value);
    }
  }
  const auto takes_split = [](const SolveOptions& options) {
    return find_algorithm(options.algorithm).takes_split;
  };
  const bool one_takes_split = std::ranges::any_of(all, takes_split);
  const bool lists_prunings = listed_names(arguments, "pruning", "").size() > 1;
  std::vector<Contender> contenders;
  for (SolveOptions& options : all) {
    if (one_takes_split && !takes_split(options)) {
      options.split.reset();
      options.filter_bytes.reset();
    }
    contenders.push_back(Contender::of(options));
    if (lists_prunings && takes_pruning(options))
      contenders.back().name += fmt::format("/{}", name_of(options.pruning, kPruningNames));
    static_cast<void>(Solver(options));  // refuses bad names before any board is read
  }
  return contenders;
}

}  // namespace

Option heuristic_option() {
  return {"heuristic", "NAME",
          "one of these, or pdb:NAME|FILE; pdb takes +additive, +no-mirror, +tailored" +
              list_entries(heuristics())};
}

Option metric_option() {
  return {"metric", "METRIC", "what moves cost (default: single)" + list_entries<MetricRules>(kMetrics)};
}

std::vector<Option> solver_options(std::vector<Option> own) {
  own.insert(
      own.begin(),
      {{"algorithm", "NAME", "one of" + list_entries(algorithms())},
       heuristic_option(),
       {"pruning", "KIND", "for ida and meet: fsm (duplicate move sequences, the default) or parent"},
       {"split", "K", "for meet: how far past the midpoint the forward search goes (default: by forecast)"},
       {"filter", "SIZE", "for meet: memory for the goal's side (default: a byte a board)"},
       {"optimal", "", "search until the solution is proved shortest"},
       {"all", "", "find every shortest solution"},
       kMovesOption});
  return board_options(std::move(own));
}

std::vector<Option> cost_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {{"weight", "W", "for auto, astar, ida and plain-ida: at most W times the least cost"},
              metric_option()});
  return own;
}

bool takes_pruning(const SolveOptions& options) {
  return counts_moves(options.metric) && find_algorithm(options.algorithm).takes_pruning;
}

SolveOptions solve_options(const Arguments& arguments) {
  SolveOptions options = unlisted_options(arguments);
  for (const Listed& listed : kListed)
    listed.set(options, arguments.text(listed.option).value_or(std::string(listed.otherwise)));
  options.optimal = options.optimal || (arguments.has("checkpoint") && options.weight == 1);
  return options;
}

LabelOptions label_options(const Arguments& arguments) {
  const SolveOptions given = solve_options(arguments);
  return {.heuristic = given.heuristic,
          .cache = given.cache,
          .untimed_tables = given.untimed_tables,
          .metric = given.metric};
}

Benchmark benchmark_of(const Arguments& arguments) {
  return {.contenders = contenders_of(arguments),
          .repeats = static_cast<std::size_t>(arguments.integer("repeats", 1, 1'000'000).value_or(1)),
          .seconds_each = arguments.seconds("time-limit"),
          .limits = untimed_limits(arguments),
          .notation = arguments.choice<MoveNotation>("moves", kNotationNames),
          .on_result = [said = std::set<std::string>()](const Instance& instance,
                                                        const RunResult& result) mutable {
            const Solution& solution = result.solution;
            if (solution.status != Status::unsupported || said.insert(solution.reason).second)
              judge(instance, solution);
          }};
}

}  // namespace taquin::cli
