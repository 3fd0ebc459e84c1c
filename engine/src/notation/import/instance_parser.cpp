#include "notation/import/instance_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "notation/import/line_readings.hpp"
#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

using Kind = Statement::Kind;

/// Also takes [3, 4], as JSON gives a shape.
Shape parse_shape_field(std::string text) {
  std::erase_if(text, [](char c) { return c == '[' || c == ']' || c == '(' || c == ')'; });
  std::ranges::replace(text, ',', 'x');
  return Shape::parse(text);
}

bool looks_like_shape(std::string_view text) {
  const std::string lower = lower_case(trim(text));
  return lower.size() >= 3 && is_digit(lower.front()) && is_digit(lower.back()) && lower.size() < 12 &&
         lower.find_first_not_of("0123456789 x×") == std::string::npos &&
         lower.find_first_of("x×") != std::string::npos && std::ranges::count_if(lower, is_digit) <= 4 &&
         std::ranges::count(lower, ' ') % 2 == 0;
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

/// "4 x 4" is no row with a blank, since it would hold a tile twice.
bool is_spaced_square(const Statement& statement) {
  return statement.values.size() == 3 && statement.values[0] == statement.values[2] &&
         looks_like_shape(statement.text);
}

}  // namespace

InstanceParser::InstanceParser(LineReader lines, ReadOptions options)
    : statements_(std::move(lines)),
      given_(std::move(options)),
      file_goal_(given_.goal.value_or(Goal())),
      goal_(file_goal_) {
  hints_.required = given_.shape ? given_.shape : goal_.shape();
}

std::optional<Instance> InstanceParser::next() {
  while (!records_.empty() || statements_.glance() != nullptr) {
    try {
      if (auto instance = read_statement()) return with_goal(*std::move(instance));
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
  check_end();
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
    if (auto record = table_->read(statement.text)) records_.emplace_back(*std::move(record), line_);
  } else if (auto instance = read_like_the_last(statement)) {
    return instance;
  } else if (statements_.peek()->kind == Kind::comment) {
    read_setting(statement.text);
  } else if (statement.kind == Kind::json) {
    for (Record& record : read_json_records(statement.text)) records_.emplace_back(std::move(record), line_);
  } else if (statement.kind == Kind::title) {
    read_title(statement);
  } else if (statement.kind == Kind::cells && count_ == 0 && numbers_columns(statements_)) {
    columns_ = Columns{.id = true};
  } else if (statement.kind == Kind::cells && is_spaced_square(statement)) {
    hints_.declared = Shape::parse(statement.text);
  } else if (statement.kind == Kind::cells && is_header(statements_, hints_)) {
    read_header(statement);
  } else if (statement.kind == Kind::cells) {
    return read_cells();
  }
  statements_.drop();
  return std::nullopt;
}

bool InstanceParser::read_setting(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string key = lower_case(trim(text.substr(0, colon)));
  const std::string_view value = trim(text.substr(colon + 1));
  if (value.empty() || (key != "shape" && key != "goal")) return false;
  if (key == "shape" && !given_.shape) hints_.required = Shape::parse(value);
  // A sentence after "Goal:" is prose.
  if (key == "goal" && std::ranges::none_of(value, is_digit) && value.find(' ') != std::string_view::npos)
    return false;
  if (key == "goal") choose_goal(value);
  if (key == "goal") file_goal_ = goal_;
  return true;
}

void InstanceParser::choose_goal(std::string_view text) {
  if (given_.goal || (named_goal_ && named_goal_->name == text && goal_.is_word())) return;
  goal_ = Goal(text);
  named_goal_.reset();
}

void InstanceParser::read_title(const Statement& title) {
  const std::string_view text =
      std::string_view(title.text).substr(0, title.text.find_last_not_of(" \t,;") + 1);
  table_ = TableHeader::find(title.text);
  if (table_) statements_.expect_records(table_->delimiter());
  if (table_ || read_setting(text)) return;
  const std::string_view value = trim(text.substr(text.find_first_of(":=") + 1));
  if (looks_like_shape(value)) hints_.declared = Shape::parse(value);
  constexpr std::size_t kMostNoted = 5;
  if (title.values.size() > 1 && skipped_lines_.size() < kMostNoted) skipped_lines_.push_back(title.line);
  if (title.values.size() == 1 && lower_case(text).starts_with("size")) hints_.sides = title.values;
  if (const Caption caption = Caption::of(title); !caption.is_layer) caption_ = caption;
}

void InstanceParser::read_header(const Statement& header) {
  if (header.values.front() == 0) return;
  if (header.values.size() > 1) {
    hints_.declared = Shape(header.values);
    return;
  }
  lone_numbers_.add(header.values.front(), line_);
  hints_.sides = lone_numbers_.latest();
}

/// Most files have a board a line, and then a line need only be read once.
std::optional<Instance> InstanceParser::read_like_the_last(const Statement& statement) {
  if (!columns_ || !named_goal_ || statement.kind != Kind::cells || caption_ != Caption())
    return std::nullopt;
  if (Caption::of(statement) != Caption()) return std::nullopt;
  try {
    Instance instance = read_as(statement.text, *columns_);
    if (instance.board.shape() != named_goal_->board.shape()) return std::nullopt;
    statements_.drop();
    return instance;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

Instance InstanceParser::read_record(const Record& record) {
  ShapeHints hints = hints_;
  if (!record.shape.empty() && !given_.shape) hints.required = parse_shape_field(record.shape);
  if (!record.goal.empty()) choose_goal(record.goal);
  if (record.goal.empty() && goal_ != file_goal_) {
    goal_ = file_goal_;
    named_goal_.reset();
  }
  if (trim(record.board).empty()) throw InputError("the row's board is empty");
  return {record.id, parser_.parse(record.board, hints), nullptr,
          trim(record.length).empty() ? std::nullopt : std::optional(parse_length(record.length))};
}

std::optional<Instance> InstanceParser::read_cells() {
  const Statement& front = *statements_.peek();
  if (const auto items = split_list(front.text); items.size() > 1) {
    for (const auto& [board, lines] : items)
      records_.emplace_back(Record{.board = std::string(board)}, line_ + lines);
    statements_.drop();
    return std::nullopt;
  }
  const Caption label = Caption::of(front);
  const bool is_goal = caption_.is_goal || label.is_goal;
  const bool is_start = caption_.is_start || label.is_start;
  const std::int64_t line = line_;
  Instance instance = read_group();
  if (is_goal) {
    set_goal(instance.board);
    file_goal_ = goal_;
    goals_lead_ = true;
    unused_goal_line_ = line;
    return std::nullopt;
  }
  if (!goals_lead_ && (is_start || !columns_)) read_following_goal();
  return instance;
}

Instance InstanceParser::read_group() {
  const Group group = find_group(statements_, 0, hints_);
  const Statement& front = *statements_.peek();
  const Caption caption = std::exchange(caption_, {});
  const bool is_labelled = Caption::of(front).is_goal || Caption::of(front).is_start;
  std::string text = front.text;
  std::int64_t line = line_ = front.line;
  std::vector<std::int64_t> lines{line};
  for (std::size_t at = 1; at < group.end; ++at) {
    const Statement& statement = *statements_.peek(at);
    if (statement.kind == Kind::comment) continue;
    text += '\n';
    if (statement.kind == Kind::cells || statement.kind == Kind::ruling) text += statement.text;
    lines.push_back(statement.line);
  }
  const bool is_one_line = group.rows == 1 && !is_labelled;
  const Columns columns =
      is_one_line
          ? choose_columns(front)
          : Columns{.id = is_labelled || (front.words > 0 && front.text.find(':') != std::string::npos)};
  columns_ = is_one_line ? std::optional(columns) : std::nullopt;
  try {
    Instance instance = read_as(text, columns);
    if (caption.lists_positions)
      instance.board = Board(instance.board.shape(), instance.board.cells_by_tile());
    statements_.drop(group.end);
    return instance;
  } catch (const InputError&) {
    const auto others = is_one_line && !given_.columns ? readings_of(text, hints_) : std::vector<Columns>();
    if (!others.empty() && others.front() != columns)
      throw InputError(fmt::format("the line reads as {}, but those before it as {}", others.front().text(),
                                   columns.text()));
    line_ = group.rows == 1 ? line + parser_.fault_line()
                            : lines[std::min<std::size_t>(parser_.fault_line(), lines.size() - 1)];
    throw;
  }
}

Instance InstanceParser::read_as(std::string_view text, Columns columns) {
  ReadLine line = read_line(text, columns, hints_, parser_);
  return {std::move(line.id), std::move(line.board), nullptr, line.length};
}

Columns InstanceParser::choose_columns(const Statement& statement) {
  constexpr std::size_t kLinesConsulted = 20;
  if (given_.columns) return *given_.columns;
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

void InstanceParser::read_following_goal() {
  std::size_t at = 0;
  const Statement* next = next_content(statements_, at);
  if (next == nullptr) return;
  const Caption caption = Caption::of(*next);
  if (next->kind == Kind::title && lower_case(trim(next->text)).starts_with("goal") &&
      read_setting(next->text)) {
    statements_.drop(at + 1);
    return;
  }
  if (!caption.is_goal) return;
  line_ = next->line;
  if (next->kind == Kind::title) next = next_content(statements_, ++at);
  if (next == nullptr || next->kind != Kind::cells) return;
  if (boards_with_own_goal_++ != count_)
    throw InputError("this goal comes after several boards: put it before them");
  statements_.drop(at);
  caption_ = caption;
  set_goal(read_group().board);
  columns_.reset();
}

void InstanceParser::set_goal(const Board& goal) {
  const auto usual = std::ranges::find_if(kUsualGoals, [&](std::string_view name) {
    return Goal(name).fits(goal.shape()) && Goal(name).on(goal.shape()) == goal;
  });
  choose_goal(usual == kUsualGoals.end() ? format_board(goal) : std::string(*usual));
}

Instance InstanceParser::with_goal(Instance instance) {
  const Shape& shape = instance.board.shape();
  lone_numbers_.precede(shape, count_);
  unused_goal_line_.reset();
  ++count_;
  if (instance.id.empty()) instance.id = std::to_string(count_);
  if (!named_goal_ || named_goal_->board.shape() != shape)
    named_goal_ = std::make_shared<NamedGoal>(goal_.on(shape), goal_.name(shape));
  instance.goal = named_goal_;
  return instance;
}

void InstanceParser::check_end() const {
  lone_numbers_.require_count(count_, name());
  if (unused_goal_line_)
    throw LineError(name(), *unused_goal_line_, "no board follows this goal: put it before the boards");
}

}  // namespace taquin
