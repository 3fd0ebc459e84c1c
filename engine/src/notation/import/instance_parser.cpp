#include "notation/import/instance_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

using Kind = Statement::Kind;

constexpr std::string_view kWhereMovesAre =
    "give CSV or JSON with the fields board and moves, or name their field with --answers";

/// Also takes [3, 4], as JSON gives a shape.
std::string plain_shape(std::string text) {
  if (text.find(':') != kNowhere) return text;
  std::erase_if(text, [](char c) { return c == '[' || c == ']' || c == '(' || c == ')'; });
  std::ranges::replace(text, ',', 'x');
  return text;
}

/// Whether the front statement is a header such as id,1,2,3,4 or the ,0,1,2,3 of a data frame.
bool numbers_columns(StatementReader& statements) {
  const Statement& line = *statements.peek();
  const bool names_ids = lower_case(line.text.substr(0, 3)) == "id,";
  if (line.values.size() < 4 || (!names_ids && !line.text.starts_with(",0,"))) return false;
  if (!std::ranges::is_sorted(line.values) ||
      line.values.back() - line.values.front() + 1 != std::ssize(line.values))
    return false;
  std::size_t at = 1;
  const Statement* next = next_content(statements, at);
  return next != nullptr && !next->text.starts_with(',');
}

/// "3 x 4" is a row with a blank, unless it would hold a tile twice or the next row is longer.
bool is_spaced_size(StatementReader& statements) {
  const Statement& line = *statements.peek();
  if (line.values.size() < 3 || line.values.size() > 5 || sides_of(line.text) == Coordinates{}) return false;
  if (line.values.front() == line.values.back() || line.values.size() == 5) return true;
  std::size_t at = 1;
  const Statement* next = next_content(statements, at);
  return next != nullptr && next->kind == Kind::cells && next->values.size() > 3 && line.values.back() > 1 &&
         (std::cmp_equal(next->values.size(), line.values.back()) ||
          std::cmp_equal(next->values.size(), line.values.front() * line.values.back()));
}

bool starts_with_sides(std::span<const int> values) {
  if (values.size() < 6 || std::int64_t{values[0]} * values[1] != std::ssize(values) - 2) return false;
  Tally rest;
  rest.add(values.subspan(2));
  return rest.is_complete();
}

std::size_t place_of(Columns columns) { return (columns.id ? 1 : 0) + (columns.length ? 2 : 0); }

}  // namespace

InstanceParser::InstanceParser(LineReader lines, ReadOptions options)
    : statements_(std::move(lines)),
      given_(std::move(options)),
      file_goal_(given_.goal.value_or(Goal())),
      goal_(file_goal_) {
  hints_.required = given_.shape ? given_.shape : goal_.shape();
}

template <typename Step>
auto InstanceParser::with_place(const Step& step) {
  try {
    return step();
  } catch (const LineError&) {
    throw;
  } catch (const AmbiguityError& error) {
    throw AmbiguityError(fmt::format("{}:{}: {}", name(), line_, error.cause()), error.missing());
  } catch (const InputError& error) {
    throw LineError(name(), line_, error.what());
  } catch (const LimitError& error) {
    if (std::string_view(error.what()).starts_with(name() + ':')) throw;  // it has its line already
    throw LimitError(fmt::format("{}:{}: {}", name(), line_, error.what()));
  }
}

std::optional<Instance> InstanceParser::next() {
  std::optional<Instance> instance = next_board();
  if (instance && given_.moves_field && !std::exchange(has_moves_, false))
    throw LineError(name(), line_, fmt::format("this board has no moves: {}", kWhereMovesAre));
  if (instance && given_.pairs && boards_with_own_goal_ <= count_) read_paired_goal(instance->board);
  if (instance) with_place([&] { complete(*instance); });
  if (!instance && !is_finished_) check_end();
  return instance;
}

std::optional<Instance> InstanceParser::next_board() {
  while (!records_.empty() || statements_.glance() != nullptr) {
    std::optional<Instance> instance = with_place([&] { return read_statement(); });
    if (!instance) continue;
    any_blank_implied_ = any_blank_implied_ || parser_.blank_was_implied();
    lone_numbers_.precede(instance->board.shape(), boards_++, name(), notices_);
    check_size(instance->board.shape());
    last_shape_ = instance->board.shape();
    return instance;
  }
  return std::nullopt;
}

std::optional<Instance> InstanceParser::read_statement() {
  if (!records_.empty()) {
    const Record record = std::move(records_.front().first);
    line_ = records_.front().second;
    records_.pop_front();
    if (table_) return read_record(record);
    const auto in_board = [&](std::string_view cause) {
      return fmt::format("in board {}, {}", record.id.empty() ? std::to_string(count_ + 1) : quote(record.id),
                         cause);
    };
    try {
      return read_record(record);
    } catch (const AmbiguityError& error) {
      throw AmbiguityError(in_board(error.cause()), error.missing());
    } catch (const InputError& error) {
      throw InputError(in_board(error.what()));
    }
  }
  const Statement& statement = *statements_.glance();
  line_ = statement.line;
  if (table_ && statement.kind >= Kind::title) {
    if (auto record = table_->read(statement.text, given_.moves_field))
      records_.emplace_back(*std::move(record), line_);
  } else if (auto instance = read_like_the_last(statement)) {
    return instance;
  } else if (statements_.peek()->kind == Kind::comment || statement.kind == Kind::title) {
    read_words(statement);
  } else if (statement.kind == Kind::json) {
    for (Record& record : read_json_records(statement.text, given_.moves_field))
      records_.emplace_back(std::move(record), line_);
  } else if (statement.kind == Kind::cells && count_ == 0 && numbers_columns(statements_)) {
    columns_ = Columns{.id = true};
  } else if (statement.kind == Kind::cells && is_spaced_size(statements_)) {
    state_size({.sides = sides_of(statement.text), .binds = true}, line_);
  } else if (statement.kind == Kind::cells && is_header(statements_, hints_)) {
    read_header(statement);
  } else if (statement.kind == Kind::cells) {
    return read_cells();
  }
  heed(statement);
  statements_.drop();
  return std::nullopt;
}

/// Most files have a board a line, and then a line need only be read once.
std::optional<Instance> InstanceParser::read_like_the_last(const Statement& statement) {
  const auto has_role = [](const Caption& caption) {
    return caption.is_start || caption.is_goal || caption.lists_positions;
  };
  const Caption& label = statement.says();
  if (!columns_ || !named_goal_ || statement.kind != Kind::cells || has_role(title_) || has_role(label) ||
      (label.size.has_sides() && label.size.sides != hints_.stated.sides))
    return std::nullopt;
  std::optional<Instance> instance;
  try {
    instance = read_line(statement.text, *columns_, hints_, parser_);
  } catch (const InputError&) {
    return std::nullopt;
  }
  if (instance->board.shape() != named_goal_->board.shape()) return std::nullopt;
  ++lines_with_[place_of(*columns_)];
  heed(statement);
  statements_.drop();
  return instance;
}

Instance InstanceParser::read_record(const Record& record) {
  has_moves_ = record.moves || record.is_object;
  any_moves_ = any_moves_ || record.moves;
  if (given_.moves_field) moves_ = record.moves.value_or(WrittenMoves{.is_missing = true});
  ShapeHints hints = hints_;
  const int side = given_.shape ? 0 : parse_integer(record.size).value_or(0);
  const bool has_sides = !record.size.empty() && sides_of(plain_shape(record.size)) != Coordinates{};
  if ((!record.shape.empty() || has_sides) && !given_.shape)
    hints.required = Shape::of_name(plain_shape(has_sides ? record.size : record.shape));
  if (side == 0 && !hints.required && std::ranges::any_of(record.size, is_digit))
    notices_.add(Doubt::size, line_, "the size {} is not read; --shape gives one", quote(record.size));
  if (side != 0) hints.sides = {side};
  if (record.sides != Coordinates{}) hints.stated = {.sides = record.sides, .binds = true};
  if (record.goal.empty()) restore_file_goal();
  if (!record.goal.empty()) choose_goal(record.goal);
  if (!record.unread.empty()) notices_.add(Doubt::field, line_, "{}", record.unread);
  if (trim(record.board).empty()) throw InputError("the row's board is empty");
  Board board = parser_.parse(record.board, hints);
  if (side != 0 && !is_size_of(side, board.shape()))
    throw InputError(fmt::format("the size is {}, but the board reads as {}", side, board.shape().name()));
  return {record.id, std::move(board), nullptr,
          trim(record.length).empty() ? std::nullopt : std::optional(parse_length(record.length))};
}

std::optional<Instance> InstanceParser::read_cells() {
  const Statement& front = *statements_.peek();
  if (const auto items = split_list(front.text); items.size() > 1) {
    for (const auto& [board, lines] : items)
      records_.emplace_back(Record{.board = std::string(board)}, line_ + lines);
    if (front.text.find("][") > front.text.find('=')) heed(front);  // boards[2][9] = is no board's size
    statements_.drop();
    return std::nullopt;
  }
  const Group group = find_group(statements_, 0, hints_);
  Caption caption = std::exchange(title_, {});
  caption.is_named = false;  // a title may be the file's
  caption.merge(caption_of(0, group));
  const bool is_goal = is_leading_goal(caption, group);
  const std::int64_t line = line_;
  Instance instance = read_group(group, caption);
  if (is_goal) {
    set_goal(instance.board);
    file_goal_ = goal_;
    goals_lead_ = true;
    unused_goal_line_ = line;
    columns_.reset();
    return std::nullopt;
  }
  if (!goals_lead_) read_following_goal(caption);
  return instance;
}

Caption InstanceParser::caption_of(std::size_t first, const Group& group) {
  Caption caption;
  for (std::size_t at = first; at < group.end; ++at) {
    if (const auto& its = statements_.peek(at)->caption) caption.merge(*its);
  }
  return caption;
}

Instance InstanceParser::read_group(const Group& group, const Caption& caption) {
  const Statement& front = *statements_.peek();
  std::string text = front.text;
  const std::int64_t line = line_ = front.line;
  std::vector<std::int64_t> lines{line};
  heed(front);
  for (std::size_t at = 1; at < group.end; ++at) {
    const Statement& statement = *statements_.peek(at);
    heed(statement);
    if (statement.kind == Kind::comment) continue;
    text += '\n';
    if (statement.kind == Kind::cells || statement.kind == Kind::ruling) text += statement.text;
    lines.push_back(statement.line);
  }
  // In the files of Ethan Burns's solvers the width comes first.
  if (caption.lists_positions && std::exchange(hints_.stated.is_bare, false))
    std::swap(hints_.stated.sides[kRowAxis], hints_.stated.sides[kColumnAxis]);
  const bool has_role = front.has_label && (front.says().is_goal || front.says().is_start);
  const bool is_one_line = group.rows == 1 && (!has_role || front.text.find_first_of(":=") == kNowhere);
  const Columns columns =
      is_one_line ? choose_columns(front)
                  : Columns{.id = has_role || (front.words > 0 && front.text.find(':') != kNowhere)};
  columns_ = is_one_line ? std::optional(columns) : std::nullopt;
  try {
    Instance instance = read_line(text, columns, hints_, parser_);
    if (caption.lists_positions)
      instance.board = Board(instance.board.shape(), instance.board.cells_by_tile());
    if (is_one_line) doubt_columns(front, columns, instance);
    any_blank_implied_ = any_blank_implied_ || parser_.blank_was_implied();
    check_size(instance.board.shape());
    if (front.says().size.has_sides()) hints_.stated.binds = false;  // it was this board's alone
    statements_.drop(group.end);
    return instance;
  } catch (const InputError&) {
    if (stand_side_by_side(statements_))
      throw InputError(
          "two boards stand side by side: put one below the other, with --pairs if it is the goal");
    if (is_one_line && starts_with_sides(front.values))
      throw InputError("the first two numbers may be the size: put them on a line of their own");
    const auto others = is_one_line && !given_.columns ? readings_of(text, hints_) : std::vector<Columns>();
    if (!others.empty() && others.front() != columns)
      throw InputError(fmt::format("the line reads as {}, but those before it as {}", others.front().text(),
                                   columns.text()));
    line_ = group.rows == 1 ? line + parser_.fault_line()
                            : lines[std::min<std::size_t>(parser_.fault_line(), lines.size() - 1)];
    throw;
  }
}

Columns InstanceParser::choose_columns(const Statement& statement) {
  constexpr std::size_t kLinesConsulted = 20;
  if (given_.columns) return {given_.columns->id || statement.has_label, given_.columns->length};
  // Were each line free to differ, an id could stand in for a missing tile.
  if (columns_ && !statement.has_row_marks && statement.words == 0) return *columns_;
  std::vector<Columns> readings = readings_of(statement.text, hints_);
  if (readings.empty()) return {.id = statement.words > 0 && !is_digit(trim(statement.text).front())};
  for (std::size_t ahead = 1; readings.size() > 1 && ahead <= kLinesConsulted; ++ahead) {
    const Statement* later = next_content(statements_, ahead);
    if (later == nullptr || later->kind != Kind::cells) break;
    const std::vector<Columns> its = readings_of(later->text, hints_);
    if (its.size() == 1 && std::ranges::count(readings, its.front()) > 0) readings = its;
  }
  if (readings.size() > 1) {
    throw AmbiguityError(
        fmt::format("the line reads as {} and as {}", readings[0].text(), readings[1].text()),
        AmbiguityError::Missing::columns);
  }
  return readings.front();
}

/// An id or a length is in doubt if no other line has one, or if the line is a board with it too.
void InstanceParser::doubt_columns(const Statement& statement, Columns columns, const Instance& instance) {
  ++lines_with_[place_of(columns)];
  const bool is_implied = parser_.blank_was_implied();
  const bool could_be_tile = parse_integer(instance.id) || std::ranges::count(instance.id, ' ') > 3 ||
                             (is_implied && instance.id.size() == 1);
  if (given_.columns == columns || (hints_.required && !is_implied) || (!columns.length && !could_be_tile))
    return;
  Tally whole;
  whole.add(statement.values);
  if (whole.is_complete() && !statement.has_row_marks && !hints_.required &&
      whole.cells() > instance.board.shape().cells()) {
    notices_.add(
        Doubt::column, line_,
        "the line is read as {} on {}, but is also a board of {} cells; --columns or --shape decides",
        columns.text(), instance.board.shape().name(), whole.cells());
  } else {
    doubted_line_[place_of(columns)] = line_;
  }
}

void InstanceParser::check_end() {
  is_finished_ = true;
  if (given_.moves_field && count_ > 0 && !any_moves_)
    throw InputError(fmt::format("no board of {} has moves: {}", name(), kWhereMovesAre));
  if (last_shape_) lone_numbers_.finish(*last_shape_, boards_, count_, name(), notices_);
  if (unused_goal_line_ != 0)
    throw LineError(name(), unused_goal_line_, "no board follows this goal: put it before the boards");
  if (unused_setting_line_ != 0 && count_ > 0 && !given_.goal)
    notices_.add(Doubt::goal, unused_setting_line_,
                 "no board follows this goal: put it first, or give --goal");
  if (last_shape_) check_size(*last_shape_);
  for (const Columns columns : kAllColumns) {
    const std::int64_t line = doubted_line_[place_of(columns)];
    if (line != 0 && lines_with_[place_of(columns)] == 1) {
      notices_.add(Doubt::column, line,
                   "the line is read as {}, so not all of it is tiles; --columns or --shape decides",
                   columns.text());
    }
  }
  if (!any_blank_implied_) notices_.withdraw(Doubt::blank);
}

std::string InstanceParser::notice() const {
  Notices notices = notices_;
  const bool has_goal = states_goal_ || given_.goal;
  if (has_goal) notices.withdraw(Doubt::prose);
  if (has_goal || given_.moves_field || count_ != 2 || !is_finished_) notices.withdraw(Doubt::pair);
  return notices.text(name());
}

}  // namespace taquin
