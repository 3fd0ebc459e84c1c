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
  /// What has been in doubt, in one message; empty if nothing has.
  [[nodiscard]] std::string notice() const;
  /// The first line that was skipped as a title.
  [[nodiscard]] const std::string& first_title() const { return first_title_; }
  [[nodiscard]] const WrittenMoves& moves() const { return moves_; }
  [[nodiscard]] bool is_drained() const { return statements_.lines().is_drained(); }
  [[nodiscard]] const std::string& name() const { return statements_.lines().name(); }

 private:
  template <typename Step>
  auto with_place(const Step& step);
  std::optional<Instance> next_board();
  std::optional<Instance> read_statement();
  std::optional<Instance> read_like_the_last(const Statement& statement);
  Instance read_record(const Record& record);
  std::optional<Instance> read_cells();
  Caption caption_of(std::size_t first, const Group& group);
  Instance read_group(const Group& group, const Caption& caption);
  Columns choose_columns(const Statement& statement);
  void doubt_columns(const Statement& statement, Columns columns, const Instance& instance);
  void check_end();

  // In asides.cpp.
  void heed(const Statement& statement);
  void state_size(const StatedSize& size, std::int64_t line);
  void check_size(const Shape& shape);
  void read_words(const Statement& statement);
  void read_header(const Statement& header);

  // In stated_goals.cpp.
  void choose_goal(std::string_view text);
  void set_goal(const Board& goal);
  void restore_file_goal();
  void doubt_goal(const Caption& goal, const Caption& board);
  bool is_leading_goal(const Caption& caption, const Group& group);
  void read_following_goal(const Caption& board);
  void read_paired_goal(const Board& board);
  void complete(Instance& instance);

  StatementReader statements_;
  BoardParser parser_;
  ReadOptions given_;
  Notices notices_;
  std::optional<TableHeader> table_;
  std::deque<std::pair<Record, std::int64_t>> records_;  ///< of one statement, with their lines
  WrittenMoves moves_;                                   ///< of the latest record
  bool any_moves_ = false;
  bool has_moves_ = false;
  std::string first_title_;
  Caption title_;  ///< of the next board
  bool is_titled_ = false;
  bool any_blank_implied_ = false;
  bool is_finished_ = false;
  std::int64_t boards_ = 0;
  std::int64_t count_ = 0;  ///< of instances, which with `pairs` take two boards each
  std::int64_t line_ = 0;   ///< to blame for an error

  ShapeHints hints_;
  std::int64_t size_line_ = 0;  ///< of a stated size that no board has followed yet
  std::optional<Shape> last_shape_;
  LoneNumbers lone_numbers_;

  std::optional<Columns> columns_;  ///< of the latest board, if it had a line to itself
  /// For each of kAllColumns, how many lines had them, and which set aside what could be a tile.
  std::array<std::int64_t, kAllColumns.size()> lines_with_{};
  std::array<std::int64_t, kAllColumns.size()> doubted_line_{};

  Goal file_goal_;  ///< for boards that bring none
  Goal goal_;
  std::shared_ptr<const NamedGoal> named_goal_;
  std::int64_t unused_goal_line_ = 0;
  std::int64_t unused_setting_line_ = 0;
  std::int64_t boards_with_own_goal_ = 0;
  bool states_goal_ = false;
  bool goal_is_for_one_ = false;
  bool goals_lead_ = false;  ///< whether a goal stands before its boards, or after its board
};

}  // namespace taquin
