#include "cli/command.hpp"

#include <fmt/format.h>

namespace taquin::cli {
namespace {

struct Task {
  std::string_view title;
  std::vector<Command> commands;
};

const std::vector<Task>& tasks() {
  static const std::vector<Task> all{
      {"Solve and play",
       {solve_command(), check_command(), scramble_command(), apply_command(), shorten_command(),
        draw_command(), play_command()}},
      {"Study a whole puzzle", {verify_command(), bfs_command(), radius_command(), study_command()}},
      {"Build heuristics and compare solvers",
       {pdb_command(), heuristic_command(), bench_command(), summarise_command(), forecast_command(),
        train_command()}},
      {"Make data sets and score models", {label_command(), judge_command()}},
      {"Set up your shell", {completion_command()}},
  };
  return all;
}

std::string list_options(std::span<const Option> options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format("  {:<28}{}\n", fmt::format("--{} {}", option.name, option.value), option.help);
  }
  return text;
}

}  // namespace

std::span<const Command> commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> listed;
    for (const Task& task : tasks()) listed.insert(listed.end(), task.commands.begin(), task.commands.end());
    return listed;
  }();
  return all;
}

std::span<const Option> common_options() {
  static const std::vector<Option> all{
      {"threads", "N", "threads to use (default: all, but 1 in bench)"},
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
      "taquin: solve and study sliding-tile puzzles, such as the 15 puzzle\n\nUsage: taquin COMMAND "
      "[OPTIONS]\n";
  for (const Task& task : tasks()) {
    text += fmt::format("\n{}:\n", task.title);
    for (const Command& command : task.commands)
      text += fmt::format("  {:<12}{}\n", command.name, command.summary);
  }
  text += "\nExamples:\n";
  for (const Task& task : tasks())
    text += fmt::format("  taquin {}\n", task.commands.front().examples.front());
  return text +
         "\nA board lists its tiles row by row, with / between rows and 0 for the blank. The shape 3x4 is 3 "
         "rows of 4.\n"
         "Exit codes: 0 done or yes, 1 no, 2 bad input, 3 a limit stopped it, 4 a file failed.\n"
         "'mpirun -n P taquin-cluster COMMAND' shares bfs, radius, verify, solve and bench among MPI ranks.\n"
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
