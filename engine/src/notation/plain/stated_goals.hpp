#pragma once

#include <utility>

#include "notation/plain/caption.hpp"
#include "notation/records/record.hpp"

namespace taquin {

/// Gives the boards of a plain file their goals. A goal stands before its boards, or each board has its own
/// after it.
class StatedGoals {
 public:
  StatedGoals(std::string file, const ReadOptions& options)
      : file_(std::move(file)), is_decided_(options.goal || options.pairs), pairs_(options.pairs) {}

  [[nodiscard]] const std::string& goal() const { return goal_; }
  [[nodiscard]] bool states_any() const { return states_any_ || is_decided_; }
  [[nodiscard]] std::int64_t boards() const { return boards_; }
  /// Whether a board waits for a goal that nothing has announced.
  [[nodiscard]] bool waits_in_case() const {
    return is_waiting_ && last_role_ != BoardRole::start && !goals_follow_;
  }

  /// Words about the goal, which matter unless one is stated.
  void describe(int line) { description_line_ = description_line_ == 0 ? line : description_line_; }

  /// A goal in words, which matter unless the next board has one stated beside them.
  void word(int line) { worded_line_ = is_decided_ || unused_line_ != 0 ? 0 : line; }

  /// The next board's name would be a goal's but for other words, which matters only after a start.
  void doubt_name(std::int64_t line) const {
    if (last_role_ == BoardRole::start && !states_any()) refuse(line, kNameInDoubt);
  }

  /// With `is_end`, no goal can follow.
  void require_no_description(bool is_end = true) const {
    const int line = unmet_line_ != 0                    ? unmet_line_
                     : states_any()                      ? 0
                     : description_line_ != 0 || !is_end ? description_line_
                                                         : worded_line_;
    if (line != 0) refuse(line, "these words about the goal are not read");
  }

  /// A comment's goal is for the boards after it. One that `is_named`, as a board is, may be for the one
  /// before.
  void add_goal(std::string goal, std::int64_t line, bool is_named) {
    if (!is_decided_) static_cast<void>(checked_goal(goal));  // refuses a misspelt one on its own line
    states_any_ = true;
    worded_line_ = 0;
    if (is_named && std::exchange(is_waiting_, false)) {
      unmet_line_ = 0;
      ready_.back().goal = std::move(goal);
      goals_follow_ = true;
      return;
    }
    if (is_named && boards_ > 0 && !goals_lead_)
      refuse(line, "this goal comes after several boards: put it before them");
    if (is_named && goals_lead_ && unused_line_ != 0) refuse(unused_line_, "no board follows this goal");
    if (!is_named && pairs_) return;
    goal_ = std::move(goal);
    goals_lead_ = goals_lead_ || is_named;
    unused_line_ = line;
  }

  void add(Record&& record, BoardRole role) {
    // Under --goal or --pairs, a name in doubt is an id, unless it follows a start.
    const bool is_goal =
        role == BoardRole::goal ||
        (role >= BoardRole::faint_goal && (!is_decided_ || (is_waiting_ && last_role_ == BoardRole::start)));
    if (is_goal && role < least_goal_) std::tie(least_goal_, least_goal_line_) = std::pair(role, record.line);
    // "final" is a goal beside starts and boards with no name, and "desired" only beside starts.
    if (!is_goal && role != BoardRole::start)
      least_allowed_ =
          std::max(least_allowed_, role == BoardRole::none ? BoardRole::likely_goal : BoardRole::goal);
    if (least_goal_ < least_allowed_) refuse(least_goal_line_, kNameInDoubt);
    if (is_goal) return add_goal(goal_text(record.board), record.line, true);
    release();
    if (const int line = std::exchange(worded_line_, 0); record.goal.empty() && unmet_line_ == 0)
      unmet_line_ = line;
    states_any_ = states_any_ || !record.goal.empty();
    is_waiting_ = (++boards_ == 1 || goals_follow_) && !goals_lead_ && record.goal.empty();
    if (record.goal.empty()) record.goal = goal_;
    ready_.push_back(std::move(record));
    last_role_ = role;
    unused_line_ = 0;
  }

  /// Says that the latest board has no goal after it.
  void release() {
    if (std::exchange(is_waiting_, false) && goals_follow_)
      refuse(ready_.back().line, "no goal follows this board, as one does each before it");
  }

  /// The next board whose goal is settled.
  std::optional<Record> take() {
    if (boards_ > 0 && !is_waiting_) require_no_description(false);
    if (taken_ + 1 >= ready_.size())
      ready_.erase(ready_.begin(), ready_.begin() + static_cast<std::ptrdiff_t>(std::exchange(taken_, 0)));
    if (ready_.size() <= taken_ + (is_waiting_ ? 1 : 0)) return std::nullopt;
    return std::move(ready_[taken_++]);
  }

  void finish() {
    release();
    require_no_description();
    if (boards_ == 0 && least_goal_ < BoardRole::goal) refuse(least_goal_line_, kNameInDoubt);
    if (unused_line_ != 0 && (goals_lead_ || boards_ > 0))
      refuse(unused_line_, "no board follows this goal: put it before the boards");
  }

 private:
  static constexpr std::string_view kNameInDoubt = "by its name this could be a goal, or a board to solve";

  void refuse(std::int64_t line, std::string_view cause) const {
    if (!is_decided_ || pairs_) throw PlacedAmbiguity(file_, line, cause, AmbiguityError::Missing::goal);
  }

  std::string file_;
  bool is_decided_;
  bool pairs_;
  std::string goal_;
  std::vector<Record> ready_;
  std::size_t taken_ = 0;
  bool is_waiting_ = false;  ///< the last of those may yet get its own goal
  BoardRole last_role_ = BoardRole::none;
  BoardRole least_goal_ = BoardRole::goal;
  BoardRole least_allowed_ = BoardRole::faint_goal;
  std::int64_t least_goal_line_ = 0;
  std::int64_t boards_ = 0;
  std::int64_t unused_line_ = 0;
  int description_line_ = 0;
  int worded_line_ = 0;  ///< since the latest board
  int unmet_line_ = 0;   ///< the same, once a board has come with no goal stated
  bool goals_lead_ = false;
  bool goals_follow_ = false;
  bool states_any_ = false;
};

}  // namespace taquin
