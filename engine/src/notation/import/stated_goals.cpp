// The part of InstanceParser that finds each board's goal.
#include <algorithm>

#include "notation/import/instance_parser.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"

namespace taquin {

void InstanceParser::choose_goal(std::string_view text) {
  states_goal_ = true;
  if (given_.goal || (named_goal_ && named_goal_->name == text && goal_.is_word())) return;
  goal_ = Goal(text);
  named_goal_.reset();
}

void InstanceParser::set_goal(const Board& goal) {
  const auto usual = std::ranges::find_if(kUsualGoals, [&](std::string_view name) {
    return Goal(name).fits(goal.shape()) && Goal(name).on(goal.shape()) == goal;
  });
  choose_goal(usual == kUsualGoals.end() ? format_board(goal) : std::string(*usual));
}

void InstanceParser::restore_file_goal() {
  if (goal_ == file_goal_) return;
  goal_ = file_goal_;
  named_goal_.reset();
}

void InstanceParser::doubt_goal(const Caption& goal, const Caption& board) {
  if (goal.is_faint && !board.is_start)
    notices_.add(Doubt::goal, line_,
                 "by its name this board is read as a goal; if it is one to solve, rename it");
}

bool InstanceParser::is_leading_goal(const Caption& caption, const Group& group) {
  if (!caption.is_goal || (!caption.is_unsure && !caption.is_faint)) return caption.is_goal;
  std::size_t at = group.end;
  const Statement* next = count_ == 0 || goals_lead_ ? next_content(statements_, at) : nullptr;
  if (!caption.is_unsure || (next != nullptr && !given_.pairs && caption.is_goal_of(next->says()))) {
    doubt_goal(caption, next == nullptr ? Caption() : next->says());
    return true;
  }
  if (!given_.pairs && !given_.goal) {
    notices_.add(
        Doubt::goal, line_,
        "this is read as a board to solve, though it is named like a goal; --pairs or --goal decides");
  }
  return false;
}

void InstanceParser::read_following_goal(const Caption& board) {
  const bool is_due = boards_with_own_goal_ == count_;
  // A board of one line is answered at once, unless it says that a goal is to come.
  if (columns_ && !board.is_start && (!is_due || !has_content(statements_, 0))) return;
  std::size_t at = 0;
  const Statement* next = next_content(statements_, at);
  if (next == nullptr) return;
  const bool is_title = next->kind == Statement::Kind::title;
  const bool names_it = is_title && !next->says().goal.empty();
  Caption caption = is_title ? next->says() : Caption();
  if (!names_it) {
    if (is_title && !caption.is_goal) return;
    if (is_title) next = next_content(statements_, ++at);
    if (next == nullptr || next->kind != Statement::Kind::cells) return;
    caption.merge(is_due ? caption_of(at, find_group(statements_, at, hints_)) : next->says());
    if (!caption.is_goal_of(board) || (caption.is_unsure && !is_due)) return;
    line_ = statements_.peek(is_title ? at - 1 : at)->line;
    if (!is_due) throw InputError("this goal comes after several boards: put it before them");
    doubt_goal(caption, board);
  }
  for (at += names_it ? 1 : 0; at > 0; --at) {
    heed(*statements_.peek());
    statements_.drop();
  }
  if (!names_it) set_goal(read_group(find_group(statements_, 0, hints_), caption).board);
  if (is_due) ++boards_with_own_goal_;
  columns_.reset();
}

void InstanceParser::read_paired_goal(const Board& board) {
  const std::int64_t line = line_;
  const auto goal = next_board();
  if (!goal) throw LineError(name(), line, "this board has no goal after it, as --pairs needs");
  if (goal->board.shape() != board.shape()) {
    throw LineError(name(), line_,
                    fmt::format("with --pairs this is a goal, but it is {} and its board is {}",
                                goal->board.shape().name(), board.shape().name()));
  }
  set_goal(goal->board);
  ++boards_with_own_goal_;
}

void InstanceParser::complete(Instance& instance) {
  const Shape& shape = instance.board.shape();
  const bool is_bare = instance.id.empty() && !instance.known_length && !is_titled_;
  if (++count_ == 2 && is_bare && named_goal_ && named_goal_->board.shape() == shape &&
      !lone_numbers_.counts_boards()) {
    notices_.add(Doubt::pair, line_,
                 "this is read as a second board; if it is the goal of the first, give --pairs");
  }
  if (instance.id.empty()) instance.id = std::to_string(count_);
  if (!named_goal_ || named_goal_->board.shape() != shape)
    named_goal_ = std::make_shared<NamedGoal>(goal_.on(shape), goal_.name(shape));
  instance.goal = named_goal_;
  if (goal_is_for_one_) restore_file_goal();
  goal_is_for_one_ = is_titled_ = false;
  unused_goal_line_ = unused_setting_line_ = 0;
}

}  // namespace taquin
