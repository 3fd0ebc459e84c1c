#include "cli/command.hpp"

#include <fmt/format.h>

namespace taquin::cli {
namespace {

std::string list_options(std::span<const Option> options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format("  {:<28}{}\n", fmt::format("--{} {}", option.name, option.value), option.help);
  }
  return text;
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> all{
      study_command(),    verify_command(),    bfs_command(),   check_command(),      solve_command(),
      forecast_command(), shorten_command(),   label_command(), judge_command(),      apply_command(),
      draw_command(),     scramble_command(),  pdb_command(),   heuristic_command(),  train_command(),
      bench_command(),    summarise_command(), play_command(),  completion_command(),
  };
  return all;
}

std::span<const Option> common_options() {
  static const std::vector<Option> all{
      {"threads", "N", "threads to use (default: all)"},
      {"memory", "SIZE", "memory for the process, such as 4G (default: most of what is free)"},
      {"time-limit", "SECONDS", "stop after this long, keeping finished results"},
      {"format", "FORMAT", "text, csv or json (default: by the output's extension, else text)"},
      {"output", "FILE", "write results here, not to standard output"},
      {"cache", "DIR", "where tables are kept (default: $TAQUIN_CACHE, else ~/.cache/taquin)"},
      {"quiet", "", "show no progress or notices"},
      {"help", "", "show this help"},
      {"version", "", "show the version"},
  };
  return all;
}

std::string program_help() {
  std::string text =
      "taquin: state-space search on sliding-tile puzzles\n\nUsage: taquin COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands())
    text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  text += "\nExamples:\n";
  for (const Command& command : commands()) text += fmt::format("  taquin {}\n", command.examples.front());
  return text +
         "\nA shape lists its sides slowest axis first: 3x4 is 3 rows of 4. In a board 0 is the blank.\n"
         "Exit codes: 0 done or yes, 1 no, 2 bad input, 3 a limit stopped it, 4 a file failed.\n"
         "'mpirun -n P taquin-cluster COMMAND' shares bfs, verify, solve and bench among MPI ranks.\n"
         "'taquin COMMAND --help' shows a command's options.\n";
}

std::string command_help(const Command& command) {
  std::string text = fmt::format(
      "taquin {0}: {1}\n\nUsage: taquin {0} {2}{3}[OPTIONS]\n\nOptions:\n{4}\nFor every "
      "command:\n{5}\nExamples:\n",
      command.name, command.summary, command.operands, command.operands.empty() ? "" : " ",
      list_options(command.options), list_options(common_options()));
  for (const std::string_view example : command.examples) text += fmt::format("  taquin {}\n", example);
  return text;
}

}  // namespace taquin::cli
