#pragma once

#include <memory>
#include <optional>
#include <set>

#include "cli/arguments.hpp"
#include "notation/instance_reader.hpp"
#include "taquin/limits.hpp"
#include "taquin/notation.hpp"

// The options that several commands share, and what they mean to the engine.
namespace taquin::cli {

inline constexpr std::array<std::string_view, 3> kNotationNames{"blank", "tile", "numbers"};

[[nodiscard]] Option goal_option();
[[nodiscard]] Option shape_option();
[[nodiscard]] Option moves_option();
/// Those that choose boards, followed by a command's `own`.
[[nodiscard]] std::vector<Option> board_options(std::vector<Option> own);

/// --threads and --memory, with signals and progress connected.
[[nodiscard]] Limits untimed_limits(const Arguments& arguments);
/// The same, with --time-limit counted from now.
[[nodiscard]] Limits command_limits(const Arguments& arguments);

/// The argument itself, or the text of the file for "@FILE".
[[nodiscard]] std::string expand(const std::string& argument);

[[nodiscard]] std::optional<Goal> given_goal(const Arguments& arguments);
[[nodiscard]] NamedGoal goal_on(const Shape& shape, const Arguments& arguments);
/// A board written as an argument, with its goal.
[[nodiscard]] Instance single_board(const std::string& argument, const Arguments& arguments);

/// Throws if an option would write over a file that the command reads, or that another option writes.
void require_distinct_files(const Arguments& arguments);

/// The boards that a command is to work on: its BOARD, or those of --file that --ids selects.
class BoardSource {
 public:
  explicit BoardSource(const Arguments& arguments);

  [[nodiscard]] bool is_file() const { return reader_ != nullptr; }
  /// Whether the next board may be long in coming, so that answers should go out first.
  [[nodiscard]] bool may_wait() const { return reader_ && reader_->is_drained(); }
  /// At the end, throws if the file held no board or lacked a selected id.
  std::optional<Instance> next();

 private:
  bool is_selected(const std::string& id);

  std::optional<Instance> single_;
  std::unique_ptr<InstanceReader> reader_;
  std::string file_name_;
  std::vector<std::string> selectors_;  ///< ids, and ranges such as 3-7
  std::set<std::string> unmatched_;
  bool any_board_ = false;
};

}  // namespace taquin::cli
