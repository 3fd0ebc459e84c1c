// The part of InstanceParser that reads what stands between boards: titles, comments and sizes.
#include <algorithm>
#include <utility>

#include "notation/import/instance_parser.hpp"
#include "support/text/characters.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

/// The shape of a line that is only the name of one with more than three sides or a torus.
std::optional<Shape> shape_named_by(std::string_view text) {
  std::string name = lower_case(trim(text));
  const bool wraps = name.ends_with(" torus") || name.ends_with(":torus");
  const std::string sides =
      name.substr(0, wraps ? name.size() - std::string_view(":torus").size() : kNowhere);
  if (sides.empty() || !is_digit(sides.front()) || sides.find_first_not_of("0123456789x") != kNowhere ||
      std::ranges::count(sides, 'x') < (wraps ? 1 : 3))
    return std::nullopt;
  return wraps ? Shape::of_name(sides).as_torus() : Shape::of_name(sides);
}

}  // namespace

/// Obeys or notes whatever a statement says, but for the role of its board.
void InstanceParser::heed(const Statement& statement) {
  if (!statement.caption || statement.kind == Statement::Kind::json) return;
  const Caption& caption = *statement.caption;
  const std::int64_t line = statement.line;
  if (caption.holds_tiles && !hints_.required) {
    notices_.add(
        Doubt::comment, line,
        "numbers are skipped as a comment; if they are tiles, write the blank as 0, or give --shape");
  } else if (caption.may_be_blank && !hints_.required) {
    notices_.add(Doubt::blank, line,
                 "a comment is skipped; if its mark is the blank, write 0, or give --shape");
  }
  if (caption.mentions_goal)
    notices_.add(Doubt::prose, line, "words about a goal are skipped; --goal or --pairs sets one");
  if (caption.size.has_sides()) state_size(caption.size, line);
  if (caption.size.number != 0) {
    lone_numbers_.add(caption.size.number, line);
    hints_.sides = lone_numbers_.latest();
  }
  if (caption.goal.empty()) return;
  choose_goal(caption.goal);
  goal_is_for_one_ = statement.kind == Statement::Kind::cells;
  if (goal_is_for_one_) return;
  file_goal_ = goal_;
  unused_setting_line_ = line;
}

void InstanceParser::state_size(const StatedSize& size, std::int64_t line) {
  // Until a board comes, a mention does not undo a statement, and "columns: 4" completes "rows: 3".
  const StatedSize before = size_line_ != 0 ? hints_.stated : StatedSize();
  if (before.binds && !size.binds) return;
  hints_.stated = size;
  for (const Axis axis : kAxes) {
    if (size.sides[axis] == 0 && before.binds) hints_.stated.sides[axis] = before.sides[axis];
  }
  size_line_ = line;
}

/// Tells of a size that the first board after it does not have, or has only by a guess.
void InstanceParser::check_size(const Shape& shape) {
  const std::int64_t line = std::exchange(size_line_, 0);
  const StatedSize& size = hints_.stated;
  if (line == 0 || given_.shape || (hints_.required && !size.binds)) return;
  const auto has = [&](Axis stated, int side) {
    return size.sides[stated] == 0 || size.sides[stated] == side;
  };
  const bool is_met =
      has(kLayerAxis, shape.layers()) && has(kRowAxis, shape.rows()) && has(kColumnAxis, shape.columns());
  const bool is_shown =
      parser_.had_rows() &&
      std::ranges::is_permutation(size.sides, Coordinates{shape.layers(), shape.rows(), shape.columns()});
  const bool is_guess = (size.is_bare || !size.binds) && shape.rows() != shape.columns();
  if (!is_shown && (!is_met || is_guess)) {
    notices_.add(Doubt::size, line,
                 "{} the size here, the board is read as {}, with rows of {}; --shape decides",
                 is_met ? "by" : "against", shape.name(), shape.columns());
  }
}

void InstanceParser::read_words(const Statement& statement) {
  const Caption& caption = statement.says();
  const std::string_view text =
      std::string_view(statement.text).substr(0, statement.text.find_last_not_of(" \t,;") + 1);
  const std::size_t mark = std::min(text.find_first_of(":="), text.size());
  const std::string key = lower_case(trim(text.substr(0, mark)));
  const std::string_view value = trim(text.substr(std::min(mark + 1, text.size())));
  const bool is_list = value.find(',') < value.find(':');  // as in (2, 8), which is a stated size
  if (key == "shape" && !value.empty() && text[mark] == ':' && !is_list && !given_.shape)
    hints_.required = Shape::of_name(value);
  if (const auto named = given_.shape ? std::nullopt : shape_named_by(text)) {
    hints_.required = named;
    return;
  }
  // A size in words binds until more words come between its boards.
  if (size_line_ == 0 && !hints_.stated.is_bare) hints_.stated.binds = false;
  if (statement.kind == Statement::Kind::comment) {
    if (title_.is_comment && text != kFence) title_ = {};
    return;
  }
  table_ = TableHeader::find(statement.text);
  if (table_) statements_.expect_records(table_->delimiter());
  if (table_ || !caption.goal.empty() || key == "shape") return;
  if (first_title_.empty()) first_title_ = fmt::format("line {} is {}", line_, quote(trim(text)));
  if (!caption.is_layer) title_ = caption;
  if (const auto number = parse_integer(value); number && key == "n") {
    lone_numbers_.add(*number, line_);
    hints_.sides = lone_numbers_.latest();
  } else if (caption.size == StatedSize()) {
    is_titled_ =
        is_titled_ || (!caption.is_layer && text.find_first_not_of("-=>| ") != std::string_view::npos);
    const bool could_be_row = !statement.values.empty() && statement.words > 1 && !hints_.required;
    if (statement.values.size() > 1 || could_be_row) {
      notices_.add(statement.values.size() > 1 ? Doubt::title : Doubt::blank, line_,
                   "a line with words is skipped as a title; if it is a row, write its tiles as numbers");
    }
  }
}

void InstanceParser::read_header(const Statement& header) {
  const std::vector<int>& numbers = header.values;
  if (std::ranges::any_of(header.text, is_letter)) {
    notices_.add(Doubt::title, line_,
                 "a line of letters is skipped as a title; if it is a row, give --shape");
    return;
  }
  if (numbers.size() > 1 && numbers.front() != 0) {
    const Shape shape(numbers);
    state_size({{shape.layers(), shape.rows(), shape.columns()}, 0, true, true}, line_);
    return;
  }
  lone_numbers_.add(numbers.front(), line_);
  hints_.sides = lone_numbers_.latest();
}

}  // namespace taquin
