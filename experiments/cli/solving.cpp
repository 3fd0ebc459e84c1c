#include "cli/solving.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/board_source.hpp"
#include "cli/inputs.hpp"
#include "output/console.hpp"
#include "output/judgement.hpp"
#include "taquin/text.hpp"

namespace taquin::cli {
namespace {

template <typename Entry>
std::string list_entries(std::span<const Entry> entries) {
  std::string text;
  for (const Entry& entry : entries) text += fmt::format("\n{:32}{:<17}{}", "", entry.name, entry.summary);
  return text;
}

std::vector<std::string> listed_names(const Arguments& arguments, std::string_view option) {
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
  const SolveOptions given = solve_options(arguments);
  const bool lists_meet = std::ranges::count(listed_names(arguments, "algorithm"), "meet") > 0;
  SolveOptions options = given;
  for (const std::string& algorithm : listed_names(arguments, "algorithm")) {
    for (const std::string& heuristic : listed_names(arguments, "heuristic")) {
      options.algorithm = algorithm;
      options.heuristic = heuristic;
      options.split = algorithm == "meet" || !lists_meet ? given.split : std::nullopt;
      options.filter_bytes = algorithm == "meet" || !lists_meet ? given.filter_bytes : std::nullopt;
      contenders.push_back(Contender::of(options));
      if (!Solver(options).algorithm().uses_heuristic) break;
    }
  }
  return contenders;
}

}  // namespace

Option heuristic_option() {
  return {"heuristic", "NAME",
          "one of these, or pdb:NAME|FILE; pdb takes +additive, +no-mirror, +tailored" +
              list_entries(heuristics())};
}

std::vector<Option> solver_options(std::vector<Option> own) {
  own.insert(own.begin(),
             {{"algorithm", "NAME", "one of" + list_entries(algorithms())},
              heuristic_option(),
              {"pruning", "KIND", "for ida and meet: fsm (duplicate move sequences, the default) or parent"},
              {"split", "K", "for meet: detours past the middle for the start's side (default: by forecast)"},
              {"filter", "SIZE", "for meet: memory for the goal's side (default: a byte a board)"},
              {"optimal", "", "search until the solution is proved shortest"},
              {"all", "", "find every shortest solution"},
              moves_option()});
  return board_options(std::move(own));
}

SolveOptions solve_options(const Arguments& arguments) {
  return {
      .algorithm = arguments.text("algorithm").value_or("auto"),
      .heuristic = arguments.text("heuristic").value_or("auto"),
      .pruning = arguments.choice<Pruning>("pruning", kPruningNames),
      .optimal = arguments.has("optimal") || arguments.has("checkpoint"),
      .all = arguments.has("all"),
      .cache = arguments.text("cache"),
      .on_notice = console::notice,
      // Under a short limit for each board, every board would begin the same table and none would finish it.
      .untimed_tables =
          arguments.operands().empty() && arguments.text("heuristic").value_or("").starts_with("pdb"),
      .split = arguments.integer("split", -kMaxSplit, kMaxSplit),
      .filter_bytes = arguments.bytes("filter")};
}

Benchmark benchmark_of(const Arguments& arguments) {
  return {.contenders = contenders_of(arguments),
          .repeats = static_cast<std::size_t>(arguments.integer("repeats", 1, 1'000'000).value_or(1)),
          .seconds_each = arguments.seconds("time-limit"),
          .limits = untimed_limits(arguments),
          .notation = arguments.choice<MoveNotation>("moves", kNotationNames),
          .on_result = judge_run,
          .on_notice = console::notice};
}

}  // namespace taquin::cli
