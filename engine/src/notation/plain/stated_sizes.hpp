#pragma once

#include <fmt/format.h>

#include <utility>

#include "notation/board/assembly.hpp"
#include "notation/records/record.hpp"

namespace taquin {

/// The sizes and counts between the boards of a plain file. A board obeys them, or the file is refused.
class StatedSizes {
 public:
  /// Errors name `file`. A shape that is `given` overrides every other, and that `of_goal` holds until the
  /// file names one.
  StatedSizes(std::string file, const std::optional<Shape>& given, const std::optional<Shape>& of_goal)
      : file_(std::move(file)), is_given_(given), is_of_goal_(of_goal), hints_{given ? given : of_goal} {}

  [[nodiscard]] const ShapeHints& hints() const { return hints_; }

  void state_shape(std::string_view name) {
    if (!is_given_) hints_ = {Shape::of_name(name)};
    is_of_goal_ = false;
  }

  /// It is `bare` if no word or x says what its numbers are.
  void state(const StatedSize& size, int line, bool is_bare = false) {
    // Until a board comes, a mention does not undo a statement, and "columns: 4" completes "rows: 3".
    const bool completes = hints_.stated.binds;
    if (!size.has_sides() || (completes && !size.binds)) return;
    for (const Axis axis : kAxes) {
      if (size.sides[axis] != 0 || !completes) hints_.stated.sides[axis] = size.sides[axis];
    }
    hints_.stated.binds = size.binds;
    sides_line_ = line;
    sides_are_bare_ = is_bare;
  }

  void state_number(int number, int line, bool is_bare) {
    if (is_given_ && !is_bare) return;
    if (numbers_.size() == 3)
      throw LineError(file_, numbers_.front().line,
                      "the numbers from here on, one a line, do not hold each tile once");
    numbers_.push_back({number, line, is_bare});
    hints_.stated.number = number;
  }

  /// In the files of Ethan Burns's solvers the width comes first.
  void put_width_first() {
    if (std::exchange(sides_are_bare_, false))
      std::swap(hints_.stated.sides[kRowAxis], hints_.stated.sides[kColumnAxis]);
  }

  /// Checks the next board, which was written in so many `rows`, against what stood before it.
  void admit(const Shape& shape, int rows) {
    for (const Number& number : numbers_) admit(number, shape, rows);
    numbers_.clear();
    ++boards_;
    // For later boards the sides hold only where they fit.
    if (!std::exchange(hints_.stated.binds, false) || is_given_) return;
    const bool shows_rows = rows > 1 || (hints_.required && (!is_of_goal_ || sides_are_bare_));
    if (!hints_.stated.agrees_with(shape) &&
        (!shows_rows || !std::ranges::is_permutation(hints_.stated.sides, sides_of(shape))))
      throw LineError(file_, sides_line_,
                      fmt::format("the board after this size is {}; --shape overrides it", shape.name()));
    if (sides_are_bare_ && rows == 1 && shape.rows() != shape.columns() && !hints_.required)
      throw PlacedAmbiguity(file_, sides_line_, "either of these numbers could count the rows",
                            AmbiguityError::Missing::shape);
  }

  /// `instances` is the count of boards less their goals.
  void finish(std::int64_t instances) const {
    if (count_ && count_->value != boards_ && count_->value != instances)
      throw LineError(file_, count_->line,
                      fmt::format("{} is neither the boards' size nor their count, which is {}",
                                  count_->value, instances));
    const int line = !numbers_.empty() && numbers_.back().value != 0 ? numbers_.back().line
                     : hints_.stated.binds                           ? sides_line_
                                                                     : 0;
    if (line != 0 && boards_ > 0 && !is_given_)
      throw LineError(file_, line, "no board follows this size: put it first; --shape overrides it");
  }

 private:
  struct Number {
    int value;
    int line;
    bool is_bare;
  };

  /// A number before a board is its size or its place in the file. The first may instead count the boards.
  void admit(const Number& number, const Shape& shape, int rows) {
    const bool is_first = boards_ == 0 && &number == numbers_.data();
    const bool is_alone = numbers_.size() == 1;
    const bool is_known = is_size_of(number.value, shape) || number.value == boards_ + 1 ||
                          (number.value == boards_ && is_alone);
    if (is_first && is_alone && number.is_bare && shape == Shape{2, 2, 2} && rows <= 2 && !hints_.required)
      throw PlacedAmbiguity(file_, number.line, "this could be the side of a cube, or a count",
                            AmbiguityError::Missing::shape);
    if (is_first && (!is_known || (!is_alone && number.is_bare))) {
      count_ = number;
    } else if (!is_known) {
      throw LineError(
          file_, number.line,
          fmt::format(
              "{} is not the size of the board after it, which is {}, nor its number; if it tells the goal, "
              "delete it and give --goal",
              number.value, shape.name()));
    }
  }

  std::string file_;
  bool is_given_;
  bool is_of_goal_;  ///< whether only the goal has given a shape
  ShapeHints hints_;
  int sides_line_ = 0;
  bool sides_are_bare_ = false;
  std::vector<Number> numbers_;  ///< since the latest board
  std::optional<Number> count_;
  std::int64_t boards_ = 0;
};

}  // namespace taquin
