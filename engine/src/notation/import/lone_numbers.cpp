#include "notation/import/lone_numbers.hpp"

#include <fmt/format.h>

#include "support/io/line_reader.hpp"

namespace taquin {

bool is_size_of(int number, const Shape& shape) {
  return number == shape.columns() || number == shape.rows() || number == shape.cells() ||
         number == shape.cells() - 1;
}

void LoneNumbers::add(int number, std::int64_t line) {
  if (pending_lines_.size() == 3)
    throw InputError(fmt::format("the numbers from line {} on, one a line, do not hold each tile once",
                                 pending_lines_.front()));
  if (pending_lines_.empty()) latest_.clear();
  latest_.push_back(number);
  pending_lines_.push_back(line);
}

void LoneNumbers::precede(const Shape& shape, std::int64_t earlier, const std::string& file,
                          Notices& notices) {
  constexpr int kLikelySide = 10;
  for (std::size_t at = 0; at < pending_lines_.size(); ++at) {
    const int number = latest_[at];
    const std::int64_t line = pending_lines_[at];
    if (earlier == 0 && at == 1 && number != 0 && number != latest_[0] && is_size_of(latest_[0], shape)) {
      first_size_ = latest_[0];
      line_after_size_ = line;
    }
    if (earlier > 0 && at == 0 && place_ && (number == *place_ + 1 || number == earlier + 1)) {
      if (count_ == place_ && number == *place_ + 1) count_.reset();
    } else if (is_size_of(number, shape)) {
      if (shape == Shape{2, 2, 2} && latest_ == std::vector{2})
        notices.add(Doubt::size, line, "2 is read as the side of a cube, not as a count; --shape decides");
      continue;
    } else if (earlier == 0 && !count_ && number != 0) {
      count_ = number;
      count_line_ = line;
    } else if (number > 1 && number <= kLikelySide && at + 1 == latest_.size() && (count_ || !place_)) {
      throw LineError(
          file, line,
          fmt::format("{} is not the size of the board after it, which is {}", number, shape.name()));
    } else if (number != 1 || earlier > 0) {
      notices.add(Doubt::number, line,
                  "a number that is no size or count is skipped; if it tells the goal, give --goal");
    }
    place_ = number;
  }
  pending_lines_.clear();
}

void LoneNumbers::finish(const Shape& last, std::int64_t boards, std::int64_t instances,
                         const std::string& file, Notices& notices) const {
  if (count_ && *count_ != boards && *count_ != instances)
    throw LineError(
        file, count_line_,
        fmt::format("{} is neither the boards' size nor their count, which is {}", *count_, instances));
  if (!pending_lines_.empty() && latest_.back() != 0 && !is_size_of(latest_.back(), last))
    notices.add(Doubt::size, pending_lines_.back(),
                "no board follows this size: put it first, or give --shape");
  if (first_size_ != 0 && first_size_ != instances)
    notices.add(Doubt::number, line_after_size_,
                "the number after the size is read as a count or a side; if it tells the goal, give --goal");
}

}  // namespace taquin
