#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/arguments.hpp"
#include "output/console.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"
#include "taquin/solver.hpp"
#include "taquin/tables.hpp"
#include "taquin/verify.hpp"

namespace taquin::cli {
namespace {

constexpr std::string_view kScript =
    R"(# Completion for taquin and taquin-cluster, from `taquin completion bash`.
_taquin() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} choices=
  if ((COMP_CWORD == 1)); then
    choices='{}'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  else
    case $before in
{}    esac
  fi
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}}
complete -o default -F _taquin taquin taquin-cluster
)";

template <typename Entries>
std::vector<std::string_view> names_of(const Entries& entries) {
  std::vector<std::string_view> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) names.push_back(entry.name);
  return names;
}

std::string branch(std::string_view pattern, std::span<const std::string_view> choices,
                   std::string_view prefix = "") {
  return fmt::format("    {}) choices='{}{}' ;;\n", pattern, prefix,
                     fmt::join(choices, fmt::format(" {}", prefix)));
}

ExitCode run_completion(const Arguments& arguments) {
  if (!arguments.operands().empty() && arguments.operands().front() != "bash")
    throw InputError(fmt::format("completion is for bash, not {}", quote(arguments.operands().front())));
  std::string options;
  for (const Command& command : commands()) {
    std::vector<std::string_view> names = names_of(command.options);
    for (const Option& option : common_options()) names.push_back(option.name);
    options += branch(command.name, names, "--");
  }
  const std::string values =
      branch("--algorithm", names_of(algorithms())) + branch("--heuristic", names_of(heuristics())) +
      branch("--suite", suite_names()) + branch("--goal", kUsualGoals) + branch("--method", kMethodNames) +
      branch("--metric", kMetricNames) + branch("--moves", kNotationNames) +
      branch("--pruning", kPruningNames) + branch("--kind", std::span(kTableKindNames).first(2)) +
      branch("--format", kFormatNames) + branch("pdb", split("build search list verify remove", ' '));
  console::print(fmt::format(kScript, fmt::join(names_of(commands()), " "), options, values),
                 arguments.text("output"));
  return ExitCode::done;
}

}  // namespace

Command completion_command() {
  return {.name = "completion",
          .operands = "[bash]",
          .summary = "print a script that lets the shell complete commands and options",
          .examples = {"completion bash > taquin.bash  # then, in ~/.bashrc: source taquin.bash"},
          .run = run_completion};
}

}  // namespace taquin::cli
