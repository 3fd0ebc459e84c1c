#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "output/exit_code.hpp"

namespace taquin::cli {

class Arguments;
class Executor;

struct Option {
  std::string_view name;
  std::string_view value;  ///< what help calls its value; empty for a switch
  std::string help;
  bool may_repeat = false;
};

/// Everything about one command. Parsing, help and dispatch all read it.
struct Command {
  std::string_view name;
  std::string_view operands;  ///< as help shows them: a word for each, or "..." for any number
  std::string_view summary;
  std::size_t min_operands = 0;
  std::vector<Option> options;
  std::vector<std::string_view> examples;
  ExitCode (*run)(const Arguments& arguments) = nullptr;
  /// In place of `run`, for a command whose work ranks can share.
  ExitCode (*run_shared)(const Arguments& arguments, Executor& executor) = nullptr;
};

Command study_command();
Command verify_command();
Command bfs_command();
Command radius_command();
Command check_command();
Command solve_command();
Command forecast_command();
Command shorten_command();
Command label_command();
Command judge_command();
Command draw_command();
Command train_command();
Command apply_command();
Command scramble_command();
Command pdb_command();
Command heuristic_command();
Command bench_command();
Command summarise_command();
Command play_command();
Command completion_command();

[[nodiscard]] std::span<const Command> commands();
/// The options that every command takes.
[[nodiscard]] std::span<const Option> common_options();

[[nodiscard]] std::string program_help();
[[nodiscard]] std::string command_help(const Command& command);

}  // namespace taquin::cli
