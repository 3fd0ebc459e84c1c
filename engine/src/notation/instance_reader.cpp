#include "notation/instance_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "support/text.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"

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

/// "4 x 4" is no row with a blank, since it would hold a tile twice.
bool is_spaced_square(const Statement& statement) {
  return statement.values.size() == 3 && statement.values[0] == statement.values[2] &&
         looks_like_shape(statement.text);
}

}  // namespace

InstanceReader::InstanceReader(LineReader lines, ReadOptions options)
    : statements_(std::move(lines)), given_(std::move(options)), goal_(given_.goal.value_or(Goal())) {
  hints_.required = given_.shape ? given_.shape : goal_.shape();
}

std::optional<Instance> InstanceReader::next() {
  while (!records_.empty() || statements_.glance() != nullptr) {
    try {
      if (auto instance = read_statement()) return with_goal(*std::move(instance));
    } catch (const InputError& error) {
      // Looking ahead may meet a fault that has its place already.
      if (std::string_view(error.what()).starts_with(name() + ":")) throw;
      throw InputError(fmt::format("{}:{}: {}", name(), line_, error.what()));
    }
  }
  check_end();
  return std::nullopt;
}

std::optional<Instance> InstanceReader::read_statement() {
  if (!records_.empty()) {
    const Record record = std::move(records_.front().first);
    line_ = records_.front().second;
    records_.pop_front();
    return read_record(record);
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

bool InstanceReader::read_setting(std::string_view text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return false;
  const std::string key = lower_case(trim(text.substr(0, colon)));
  const std::string_view value = trim(text.substr(colon + 1));
  if (value.empty() || (key != "shape" && key != "goal")) return false;
  if (key == "shape" && !given_.shape) hints_.required = Shape::parse(value);
  if (key == "goal") choose_goal(value);
  return true;
}

void InstanceReader::choose_goal(std::string_view text) {
  if (given_.goal || (named_goal_ && named_goal_->name == text && goal_.is_word())) return;
  goal_ = Goal(text);
  named_goal_.reset();
}

void InstanceReader::read_title(const Statement& title) {
  const std::string_view text =
      std::string_view(title.text).substr(0, title.text.find_last_not_of(" \t,;") + 1);
  table_ = TableHeader::find(title.text);
  if (table_) statements_.expect_records(table_->delimiter());
  if (table_ || read_setting(text)) return;
  const std::string_view value = trim(text.substr(text.find_first_of(":=") + 1));
  if (looks_like_shape(value)) hints_.declared = Shape::parse(value);
  if (title.values.size() == 1 && lower_case(text).starts_with("size")) hints_.sides = title.values;
  if (const Caption caption = Caption::of(title); !caption.is_layer) caption_ = caption;
}

void InstanceReader::read_header(const Statement& header) {
  if (header.values.front() == 0) return;
  if (header.values.size() > 1) {
    hints_.declared = Shape(header.values);
    return;
  }
  constexpr std::size_t kMostLoneNumbers = 3;
  if (lone_numbers_.size() == kMostLoneNumbers) {
    line_ = lone_numbers_.front().line;
    throw InputError("the numbers from here on, one a line, do not hold each tile once");
  }
  if (lone_numbers_.empty()) hints_.sides.clear();
  lone_numbers_.push_back({line_, header.values.front()});
  hints_.sides.push_back(header.values.front());
}

/// Most files have a board a line, and then a line need only be read once.
std::optional<Instance> InstanceReader::read_like_the_last(const Statement& statement) {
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

Instance InstanceReader::read_record(const Record& record) {
  ShapeHints hints = hints_;
  if (!record.shape.empty() && !given_.shape) hints.required = parse_shape_field(record.shape);
  if (!record.goal.empty() || (table_ && table_->has_goals()))
    choose_goal(record.goal.empty() ? "last" : record.goal);
  if (trim(record.board).empty()) throw InputError("the row's board is empty");
  return {record.id, parser_.parse(record.board, hints), nullptr,
          trim(record.length).empty() ? std::nullopt : std::optional(parse_length(record.length))};
}

std::optional<Instance> InstanceReader::read_cells() {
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
    goals_lead_ = true;
    unused_goal_line_ = line;
    return std::nullopt;
  }
  if (!goals_lead_ && (is_start || !columns_)) read_following_goal();
  return instance;
}

Instance InstanceReader::read_group() {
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
    if (is_labelled) instance.id.clear();
    if (caption.lists_positions)
      instance.board = Board(instance.board.shape(), instance.board.cells_by_tile());
    statements_.drop(group.end);
    return instance;
  } catch (const InputError&) {
    line_ = group.rows == 1 ? line + parser_.fault_line()
                            : lines[std::min<std::size_t>(parser_.fault_line(), lines.size() - 1)];
    throw;
  }
}

Instance InstanceReader::read_as(std::string_view text, Columns columns) {
  BoardLine parts = columns.cut(text);
  return {std::move(parts.id), parser_.parse(parts.board, hints_), nullptr, parts.length};
}

/// The columns under which a line is a board. If there are none, those under which it nearly is.
std::vector<Columns> InstanceReader::readings_of(std::string_view line) {
  std::array<std::vector<Columns>, 3> by_merit;  // with a blank; with an implied one; with a wrong tile
  for (const Columns columns : kAllColumns) {
    try {
      static_cast<void>(read_as(line, columns));
      by_merit[parser_.blank_was_implied() ? 1 : 0].push_back(columns);
    } catch (const TileError&) {
      by_merit[2] = {columns};
    } catch (const InputError&) {
      continue;
    }
  }
  for (const auto& readings : by_merit) {
    if (!readings.empty()) return readings;
  }
  return {};
}

Columns InstanceReader::choose_columns(const Statement& statement) {
  constexpr std::size_t kLinesConsulted = 20;
  if (given_.columns) return *given_.columns;
  // Were each line free to differ, an id could stand in for a missing tile.
  if (columns_ && !statement.has_row_marks && statement.words == 0) return *columns_;
  std::vector<Columns> readings = readings_of(statement.text);
  if (readings.empty()) return {.id = statement.words > 0 && !is_digit(trim(statement.text).front())};
  for (std::size_t ahead = 1; readings.size() > 1 && ahead <= kLinesConsulted; ++ahead) {
    const Statement* later = next_content(statements_, ahead);
    if (later == nullptr || later->kind != Kind::cells) break;
    const std::vector<Columns> its = readings_of(later->text);
    if (its.size() == 1 && std::ranges::count(readings, its.front()) > 0) readings = its;
  }
  if (readings.size() > 1) {
    throw InputError(fmt::format("the line reads as {} and as {}: choose with --columns", readings[0].text(),
                                 readings[1].text()));
  }
  return readings.front();
}

void InstanceReader::read_following_goal() {
  std::size_t at = 0;
  const Statement* next = next_content(statements_, at);
  if (next == nullptr || !Caption::of(*next).is_goal) return;
  line_ = next->line;
  if (next->kind == Kind::title) {
    caption_ = Caption::of(*next);
    const bool is_named = read_setting(next->text);
    statements_.drop(at + 1);
    at = 0;
    next = is_named ? nullptr : next_content(statements_, at);
    if (is_named) caption_ = {};
    if (is_named) return;
    if (next == nullptr || next->kind != Kind::cells)
      throw InputError("no board follows this title of a goal");
  }
  statements_.drop(at);
  set_goal(read_group().board);
  columns_.reset();
}

void InstanceReader::set_goal(const Board& goal) {
  const auto usual = std::ranges::find_if(kUsualGoals, [&](std::string_view name) {
    return Goal(name).fits(goal.shape()) && Goal(name).on(goal.shape()) == goal;
  });
  choose_goal(usual == kUsualGoals.end() ? format_board(goal) : std::string(*usual));
}

Instance InstanceReader::with_goal(Instance instance) {
  const Shape& shape = instance.board.shape();
  check_numbers(shape);
  unused_goal_line_.reset();
  ++count_;
  if (instance.id.empty()) instance.id = std::to_string(count_);
  if (!named_goal_ || named_goal_->board.shape() != shape)
    named_goal_ = std::make_shared<NamedGoal>(goal_.on(shape), goal_.name(shape));
  instance.goal = named_goal_;
  return instance;
}

/// A lone number that is not the board's size is a count of boards, unless each board has one.
void InstanceReader::check_numbers(const Shape& shape) {
  for (const Announcement& lone : lone_numbers_) {
    const std::array sizes{shape.columns(), shape.rows(), shape.cells(), shape.cells() - 1};
    if (count_ > 0 && announced_count_ && lone.number == count_ + announced_count_->number)
      announced_count_.reset();
    if (count_ == 0 && !announced_count_ && std::ranges::count(sizes, lone.number) == 0)
      announced_count_ = lone;
  }
  lone_numbers_.clear();
}

void InstanceReader::check_end() const {
  if (announced_count_ && announced_count_->number != count_) {
    throw InputError(fmt::format("{}:{}: {} is neither the boards' size nor their count, which is {}", name(),
                                 announced_count_->line, announced_count_->number, count_));
  }
  if (unused_goal_line_ && count_ > 0)
    throw InputError(fmt::format("{}:{}: this goal comes after the boards: put it before them", name(),
                                 *unused_goal_line_));
}

std::string file_header(const Shape& shape, std::string_view goal_name) {
  return fmt::format("# shape: {}\n# goal: {}\n", shape.name(), goal_name);
}

}  // namespace taquin
