#include "notation/plain/plain_records.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "notation/plain/face_boards.hpp"
#include "notation/plain/stated_goals.hpp"
#include "notation/plain/stated_sizes.hpp"
#include "support/text/characters.hpp"

namespace taquin {
namespace {

bool is_board_in_one_word(const Token& token) { return token.is_long() && !spell_out(token).empty(); }

/// Whether a title has just the tiles with which a board would have one more row.
bool holds_further_row(std::string_view title, const Group& group) {
  if (group.rows < 2 || group.width < 2 || std::ranges::count_if(title, is_digit) + 1 < group.width)
    return false;
  Tokens row = scan(title);
  const auto is_cell = [](const Token& token) { return token.kind <= Token::Kind::blank; };
  row.erase(row.begin(), std::ranges::find_if(row, is_cell));
  row.erase(std::ranges::find_if_not(row, is_cell), row.end());
  if (std::ssize(row) != group.width || has_rows(row)) return false;
  Tally larger = group.tally;
  larger.add(row);
  return larger.is_complete();
}

/// Whether a title or a comment has only new tiles, but for words or a mark that may be meant as the blank.
bool may_hide_blank(const PlainLine& line, const Group& group) {
  const Tokens tokens = scan(line.is_title ? line.text : line.comment.value_or(""));
  const auto tiles = std::ranges::count_if(tokens, [&](const Token& token) {
    return token.kind == Token::Kind::number && group.tally.continues_with({&token, 1});
  });
  const auto words = line.is_title ? std::ranges::count(tokens, Token::Kind::word, &Token::kind) : 0;
  const bool is_row = tiles > 0 && std::ssize(tokens) + (line.is_title ? 0 : 1) == group.width;
  return tiles + words == std::ssize(tokens) && (is_row || !line.cells.empty());
}

class PlainRecords : public PlainReader {
 public:
  PlainRecords(LineReader& lines, const ReadOptions& options)
      : options_(options),
        lines_(lines, options.columns && options.columns->id),
        sizes_(lines.name(), options.shape, shape_for_boards(options.goal.value_or("last"))),
        goals_(lines.name(), options) {}

  bool read_preamble_line() override {
    if (!lines_.read() || (lines_.waiting() > 0 && !lines_.peek()->cells.empty()) || lines_.is_in_brackets())
      return false;
    if (lines_.waiting() > 0 && may_start_face_board(*lines_.peek(), lines_.next_text(), face_context()))
      return false;
    if (lines_.waiting() > 0) read_aside();
    return true;
  }

  [[nodiscard]] FileSettings settings() const override {
    goals_.require_no_description();
    return {sizes_.hints(), goals_.goal(), lines_.legend()};
  }

  std::optional<Record> next() override {
    for (;;) {
      if (goals_.waits_in_case() && lines_.waiting() == 0 &&
          lines_.source().pauses_for(std::chrono::milliseconds(30)))
        goals_.release();
      if (auto record = goals_.take(); record || is_finished_) return record;
      if (failure_) std::rethrow_exception(failure_);
      try {
        const PlainLine* const front = lines_.peek();
        if (front == nullptr) {
          finish();
        } else if (!front->cells.empty() && !expects_faces()) {
          read_cells();
        } else if (!read_face_board()) {
          front->cells.empty() ? read_aside() : read_cells();
        }
      } catch (const Error&) {
        failure_ = std::current_exception();  // the board before it may yet be given
      }
    }
  }

  [[nodiscard]] std::string notice() const override {
    const bool may_be_pair = is_finished_ && is_bare_ && goals_.boards() == 2 && !goals_.states_any();
    return may_be_pair ? "read as two boards; if the second is the goal of the first, give --pairs" : "";
  }

 private:
  [[nodiscard]] std::string_view goal() const { return options_.goal ? *options_.goal : goals_.goal(); }

  /// Obeys the sizes of the lines before `end`, and adds what they say of their board to the title.
  void heed(std::size_t end) {
    for (std::size_t at = 0; at < end; ++at) {
      const PlainLine& its = *lines_.peek(at);
      for (const Caption& caption : its.captions) {
        if (!caption.shape.empty()) sizes_.state_shape(caption.shape);
        if (caption.size.number != 0) sizes_.state_number(caption.size.number, its.number, false);
        sizes_.state(caption.size, its.number);
        if (caption.describes_goal) goals_.describe(its.number);
        if (caption.words_goal || (caption.is_purpose && goals_.boards() > 0)) goals_.word(its.number);
        if (!caption.goal.empty()) title_.goal = caption.goal;
        // Other words are a board's name only in its label. Elsewhere they may be about the file.
        if (caption.role != BoardRole::other || (!its.label.empty() && &caption == its.captions.data()))
          title_.role = std::max(title_.role, caption.role);
        if (caption.hints_at_goal && (its.is_title || !its.label.empty())) title_.hints_at_goal = true;
        title_.lists_positions = title_.lists_positions || caption.lists_positions;
      }
    }
  }

  void read_aside() {
    const PlainLine& aside = *lines_.peek();
    const Caption& caption = aside.captions.front();
    line = aside.number;
    const bool is_heading =
        aside.is_title && !caption.is_layer && !caption.size.has_sides() && caption.size.number == 0;
    if (is_heading && caption.role < BoardRole::start && caption.goal.empty() && expects_faces() &&
        is_spelt_like(aside.text, goal()))
      throw InputError(
          "this has the goal's letters, but is no board of its shape; if it is a title, put # before it");
    if (is_heading || caption.role >= BoardRole::start) title_ = {};
    heed(1);
    if (!title_.goal.empty()) goals_.add_goal(std::exchange(title_, {}).goal, line, aside.is_title);
    is_bare_ = is_bare_ && !(is_heading && std::ranges::any_of(aside.text, is_letter));
    if (is_heading && first_title_.empty() && title_.role == BoardRole::none)
      first_title_ = fmt::format("line {} is {}", line, quote(trim(aside.text)));
    if (aside.may_be_board && numbered_title_ == 0) numbered_title_ = aside.number;
    require_no_board_as_title();
    above_ = std::move(*lines_.peek());
    lines_.drop();
  }

  /// "hard 1230" is a title, unless the file has boards that are written as its number is.
  void require_no_board_as_title() const {
    if (numbered_title_ != 0 && has_small_line_ && !options_.columns)
      throw PlacedAmbiguity(lines_.source().name(), numbered_title_,
                            "this could be a title, or an id and a board", AmbiguityError::Missing::columns);
  }

  bool expects_faces() {
    if (!options_.goal && goals_.goal() != judged_goal_)
      goal_has_faces_ = allows_faces(judged_goal_ = goals_.goal());
    return goal_has_faces_;
  }

  FaceContext face_context() {
    const bool is_titled = title_.role >= BoardRole::start;
    return {goal(), expects_faces() || options_.pairs || is_titled, is_titled};
  }

  bool read_face_board() {
    const std::optional<Group> group = take_face_board(lines_, sizes_.hints(), face_context());
    if (!group) return false;
    line = lines_.peek()->number;
    heed(group->end);
    if (title_.role < BoardRole::faint_goal) goals_.release();
    read_board(*group, /*has_faces=*/true);
    pass(*group);
    return true;
  }

  void pass(const Group& group) {
    title_ = {};
    if (above_.number != 0) above_ = {};
    lines_.drop(group.end);
  }

  void read_cells() {
    const PlainLine& front = *lines_.peek();
    line = front.number;
    // Most files have a board a line, and then no line needs a look at the next.
    const bool is_like_last = columns_ && front.cells.size() == width_ && last_cells_ > 4 &&
                              (width_ > 6 || front.cells.back().is_long()) && !front.comment &&
                              !above_.comment && !lines_.is_in_brackets();
    const std::chrono::milliseconds patience(goals_.boards() == 0 ? 300 : 0);
    const Group group =
        is_like_last ? Group{.end = 1, .rows = 1} : find_group(lines_, 0, sizes_.hints(), patience);
    const bool is_above_stars =
        group.end < lines_.waiting() && lines_.peek(group.end)->text.find('*') != kNowhere;
    const bool is_named = options_.pairs || title_.role >= BoardRole::start ||
                          (!front.label.empty() && front.captions.front().role >= BoardRole::start);
    const bool may_have_faces =
        is_like_last ? is_named && !Tally(front.cells).is_complete() : !group.is_sound() || is_above_stars;
    if (may_have_faces && read_face_board()) return;
    if (!is_like_last && read_numbers(group)) return;
    heed(group.end);
    if (title_.role < BoardRole::faint_goal) goals_.release();
    if (title_.lists_positions) sizes_.put_width_first();
    if (!is_like_last && !sizes_.hints().known(group.places)) require_no_row_aside(group);
    const Token& last = front.cells.back();
    last.in_brackets && (group.tally.is_double() || is_board_in_one_word(last)) ? read_list(group)
                                                                                : read_board(group);
    pass(group);
  }

  /// Takes the front line if it is a count or a size, and not the start of the board `own`.
  bool read_numbers(const Group& own) {
    const std::vector<int> numbers = numbers_apart(lines_, own, sizes_.hints());
    if (numbers.empty()) return false;
    const PlainLine& front = *lines_.peek();
    heed(1);
    if (numbers.size() == 1) {
      sizes_.state_number(numbers.front(), front.number, true);
    } else {
      const Shape shape(numbers);
      sizes_.state({.sides = sides_of(shape), .binds = true}, front.number,
                   numbers.size() == front.cells.size());
    }
    is_bare_ = is_bare_ && numbers != std::vector{2};
    lines_.drop();
    return true;
  }

  /// Adds the cells of a group's later lines to those of its first.
  Tokens cells_of(const Group& group, Tokens cells) {
    cells.reserve(group.places);
    for (std::size_t at = 1; at < group.end; ++at) {
      const PlainLine& row = *lines_.peek(at);
      if (!row.label.empty() && !row.captions.front().is_layer) {
        throw LineError(
            lines_.source().name(), row.number,
            fmt::format("{} is not a tile's number, and only a board's first row may have a label",
                        quote(row.label)));
      }
      cells.insert(cells.end(), row.cells.begin(), row.cells.end());
    }
    return cells;
  }

  /// The widest gaps of a list part its boards.
  void read_list(const Group& group) {
    const Tokens cells = cells_of(group, std::move(lines_.peek()->cells));
    const Gap widest =
        cells.size() > 1 ? std::ranges::max(std::span(cells).subspan(1), {}, &Token::gap).gap : Gap::space;
    const bool are_runs = is_board_in_one_word(cells.front());
    for (auto first = cells.begin(), end = first; first != cells.end(); first = end) {
      end = are_runs                ? first + 1
            : widest < Gap::bracket ? cells.end()
                                    : std::ranges::find(first + 1, cells.end(), widest, &Token::gap);
      line = first->line;
      Writing writing;
      add({assemble(Tokens(first, end), sizes_.hints(), writing)}, writing);
    }
  }

  /// Whether a line has the columns of the one before. Were each free to differ, an id could stand in for a
  /// missing tile.
  [[nodiscard]] bool has_last_columns(const PlainLine& its) const {
    const std::size_t width = its.cells.size();
    if (!columns_ || width == width_) return columns_.has_value();
    // An id may look like a word on one line, and like a number on the next.
    if (had_label_ && width > width_) return false;
    return its.label.empty() && !has_rows(its.cells) && std::min(width, width_) > 1 && width + 2 >= width_ &&
           width <= width_ + 2;
  }

  void read_board(const Group& group, bool has_faces = false) {
    PlainLine& front = *lines_.peek();
    const ShapeHints hints{sizes_.hints().required, sizes_.hints().stated, has_faces};
    const bool is_settled = has_last_columns(front);
    const bool is_goal = title_.role >= BoardRole::faint_goal;
    const bool is_only_cells = group.rows > 1 || (is_goal && !options_.goal && !options_.columns);
    Columns columns = is_only_cells      ? Columns()
                      : options_.columns ? *options_.columns
                      : is_settled       ? *columns_
                                         : choose_columns(lines_, hints);
    if (!front.label.empty() && (options_.columns || title_.role >= BoardRole::start)) columns.id = false;
    std::string id = front.label.empty() ? above_.label : front.label;
    if (columns.id) (id += id.empty() ? "" : " ") += front.cells.front().text;
    const std::optional<int> length = columns.length ? std::optional(front.cells.back().value) : std::nullopt;
    if (!is_goal) {
      columns_ = group.rows == 1 ? std::optional(columns) : std::nullopt;
      width_ = front.cells.size();
      had_label_ = !front.label.empty();
    }
    Tokens cells = cells_of(group, board_cells(std::move(front.cells), columns));
    const PlainLine* const below = group.end < lines_.waiting() ? lines_.peek(group.end) : nullptr;
    const bool is_above_title = below != nullptr && below->is_title;
    Writing writing;
    try {
      Board board = assemble(std::move(cells), hints, writing);
      if (title_.lists_positions) board = Board(board.shape(), board.cells_by_tile());
      // Four numbers are also the top row of many a grid, and 0 1 2 ... the names of columns. They are a
      // board only if the next lines are sound, and so are rows with no blank.
      const bool may_go_on = writing.rows == 1 ? (board.shape().cells() == 4 && !hints.required) ||
                                                     std::ranges::is_sorted(board.tiles())
                                               : writing.implies_blank && !hints.required;
      doubted_from = may_go_on ? line - 1 : kNoLine;
      return add({std::move(board), std::move(id), "", length}, writing);
    } catch (const PlacedAmbiguity&) {
      throw;
    } catch (const AmbiguityError& error) {
      if (!is_above_title) throw;
      throw AmbiguityError(
          fmt::format("line {} is read as a title, since it has words, and {}", below->number, error.cause()),
          error.missing());
    } catch (const LineError&) {
      throw;
    } catch (const InputError& error) {
      line = std::max<std::int64_t>(line, writing.line);
      if (group.rows > 1 && group.tally.is_double())
        throw InputError(
            fmt::format("{}; if two boards stand side by side, put one below the other", error.what()));
      if (is_above_title && hints.required && group.places < hints.required->places())
        throw InputError(
            fmt::format("{}; line {} is read as a title, since it has words", error.what(), below->number));
      if (is_settled && !options_.columns)
        throw InputError(
            fmt::format("{}; the line is read as {}, like those before it", error.what(), columns.text()));
      throw;
    }
  }

  /// What was set aside in a board, or just above or below it, must not be able to belong to it.
  void require_no_row_aside(const Group& group) {
    for (std::size_t at = 0; at <= std::min(group.end + 1, lines_.waiting()); ++at) {
      const PlainLine& its = at == 0 ? above_ : *lines_.peek(at - 1);
      if ((!its.comment && !its.is_title) || (at > group.end && !its.cells.empty())) continue;
      const auto refuse = [&](std::string_view cause) {
        throw PlacedAmbiguity(lines_.source().name(), its.number, cause, AmbiguityError::Missing::shape);
      };
      if (its.is_title && holds_further_row(its.text, group))
        refuse("this could be a title, or a row of the board with words beside it");
      const bool is_heading = at == 0 && its.is_title;  // may well have a number, as "Depth 25 board"
      if (!is_heading && !group.tally.has_blank() && may_hide_blank(its, group))
        refuse("this could be part of the board, if a word or its mark is the blank, which is written 0");
    }
  }

  void add(Record&& record, const Writing& writing) {
    const Shape& shape = record.board.shape();
    lines_.legend().require_fits(shape);
    sizes_.admit(shape, writing.rows);
    has_small_line_ = has_small_line_ || (shape.cells() <= 6 && columns_);
    require_no_board_as_title();
    is_bare_ = is_bare_ && record.id.empty() && !record.length &&
               (goals_.boards() == 0 || last_cells_ == shape.cells());
    last_cells_ = shape.cells();
    record.goal = title_.goal;
    record.line = line;
    if (title_.hints_at_goal && title_.role < BoardRole::start) goals_.doubt_name(line);
    const bool has_letter_id = record.id.size() == 1 && is_letter(record.id.front());
    goals_.add(std::move(record), has_letter_id ? std::max(title_.role, BoardRole::other) : title_.role);
  }

  void finish() {
    if (lines_.is_in_brackets()) throw InputError("a bracket is never closed");
    doubted_from = 0;
    goals_.finish();
    sizes_.finish(options_.pairs ? goals_.boards() / 2 : goals_.boards());
    if (goals_.boards() == 0 && !first_title_.empty())
      throw InputError(
          fmt::format("the text holds no board: tiles are numbers, but {}; a board of letters needs a stated "
                      "goal, and _ or . or 0 as its blank",
                      first_title_));
    is_finished_ = true;
  }

  const ReadOptions& options_;
  PlainLines lines_;
  StatedSizes sizes_;
  StatedGoals goals_;
  Caption title_;                   ///< of the next board
  PlainLine above_;                 ///< the line of words just above it
  std::optional<Columns> columns_;  ///< of the latest board, if it had a line to itself
  std::size_t width_ = 0;           ///< of that line
  bool had_label_ = false;
  int last_cells_ = 0;
  int numbered_title_ = 0;       ///< the first line that `may_be_board`
  bool has_small_line_ = false;  ///< whether a board of up to six cells has had a line to itself
  std::string first_title_;
  std::string judged_goal_;  ///< the one that the next is about
  bool goal_has_faces_ = allows_faces(options_.goal.value_or(""));
  bool is_bare_ = true;  ///< whether no board has had a title, an id or a count, and all have one size
  bool is_finished_ = false;
  std::exception_ptr failure_;
};

}  // namespace

std::unique_ptr<PlainReader> plain_records(LineReader& lines, const ReadOptions& options) {
  return std::make_unique<PlainRecords>(lines, options);
}

}  // namespace taquin
