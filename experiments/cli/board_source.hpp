#pragma once

#include <memory>
#include <optional>
#include <set>

#include "cli/arguments.hpp"
#include "cli/field.hpp"
#include "notation/import/instance_parser.hpp"

namespace taquin::cli {

[[nodiscard]] std::vector<std::string_view> suite_names();

/// The options that choose boards, followed by a command's `own`.
[[nodiscard]] std::vector<Option> board_options(std::vector<Option> own);

/// The `board` column. It is empty for a board so large that CSV readers would refuse the field.
[[nodiscard]] Field board_field(const Board& board);

/// The boards that a command is to work on: its BOARD, or those of --file or --suite that --ids selects.
class BoardSource {
 public:
  explicit BoardSource(const Arguments& arguments);

  [[nodiscard]] bool is_file() const { return reader_ != nullptr; }
  /// Whether the next board may be long in coming, so that answers should go out first.
  [[nodiscard]] bool may_wait() const { return reader_ && reader_->is_drained(); }
  /// At the end, throws if the file held no board or lacked a selected id, and says so if all its boards
  /// seem meant for another goal.
  std::optional<Instance> next();

 private:
  bool is_selected(const std::string& id);
  void consider_goals(const Instance& instance);
  void finish();

  std::optional<Instance> single_;
  std::unique_ptr<InstanceParser> reader_;
  std::vector<std::string> selectors_;  ///< ids, and ranges such as 3-7
  std::set<std::string> unmatched_;
  bool any_board_ = false;
  /// The usual goals that every board so far reaches, while none reaches its own.
  std::vector<std::string_view> other_goals_{kUsualGoals.begin(), kUsualGoals.end()};
};

}  // namespace taquin::cli
