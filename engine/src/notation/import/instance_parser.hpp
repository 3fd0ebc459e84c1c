#pragma once

#include <memory>
#include <optional>
#include <string>

#include "notation/import/board_parser.hpp"
#include "notation/import/caption.hpp"
#include "notation/import/columns.hpp"
#include "notation/import/grouping.hpp"
#include "notation/import/lone_numbers.hpp"
#include "notation/import/records.hpp"
#include "taquin/goal.hpp"
#include "taquin/instances.hpp"

namespace taquin {

/// Reads a file of boards one at a time. An error names the file, the line and the cause.
class InstanceParser {
 public:
  InstanceParser(LineReader lines, ReadOptions options);
  InstanceParser(const std::filesystem::path& path, ReadOptions options)
      : InstanceParser(LineReader(path), std::move(options)) {}

  std::optional<Instance> next();
  /// The lines of the first few titles that held a number, and so might have been meant as more.
  [[nodiscard]] const std::vector<std::int64_t>& skipped_lines() const { return skipped_lines_; }
  [[nodiscard]] bool is_drained() const { return statements_.lines().is_drained(); }
  [[nodiscard]] const std::string& name() const { return statements_.lines().name(); }

 private:
  std::optional<Instance> read_statement();
  bool read_setting(std::string_view text);
  void choose_goal(std::string_view text);
  void read_title(const Statement& title);
  void read_header(const Statement& header);
  std::optional<Instance> read_like_the_last(const Statement& statement);
  Instance read_record(const Record& record);
  std::optional<Instance> read_cells();
  Instance read_group();
  Instance read_as(std::string_view text, Columns columns);
  Columns choose_columns(const Statement& statement);
  void read_following_goal();
  void set_goal(const Board& goal);
  Instance with_goal(Instance instance);
  void check_end() const;

  StatementReader statements_;
  BoardParser parser_;
  ReadOptions given_;
  ShapeHints hints_;
  Goal file_goal_;  ///< for boards that bring none
  Goal goal_;
  std::shared_ptr<const NamedGoal> named_goal_;
  std::optional<TableHeader> table_;
  std::deque<std::pair<Record, std::int64_t>> records_;  ///< of one statement, with their lines
  Caption caption_;                                      ///< of the next board
  std::optional<Columns> columns_;                       ///< of the latest board, if it had a line to itself
  LoneNumbers lone_numbers_;
  std::optional<std::int64_t> unused_goal_line_;
  std::int64_t boards_with_own_goal_ = 0;
  std::vector<std::int64_t> skipped_lines_;
  bool goals_lead_ = false;  ///< whether a goal stands before its boards, or after its board
  std::int64_t count_ = 0;
  std::int64_t line_ = 0;  ///< to blame for an error
};

}  // namespace taquin
