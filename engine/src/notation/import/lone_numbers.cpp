#include "notation/import/lone_numbers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/io/line_reader.hpp"

namespace taquin {

void LoneNumbers::add(int number, std::int64_t line) {
  if (pending_lines_.size() == 3)
    throw InputError(fmt::format("the numbers from line {} on, one a line, do not hold each tile once",
                                 pending_lines_.front()));
  if (pending_lines_.empty()) latest_.clear();
  latest_.push_back(number);
  pending_lines_.push_back(line);
}

void LoneNumbers::precede(const Shape& shape, std::int64_t earlier) {
  for (std::size_t at = 0; at < pending_lines_.size(); ++at) {
    const std::array sizes{shape.columns(), shape.rows(), shape.cells(), shape.cells() - 1};
    if (earlier > 0 && count_ && latest_[at] == *count_ + earlier) count_.reset();
    if (earlier > 0 || count_ || std::ranges::count(sizes, latest_[at]) > 0) continue;
    count_ = latest_[at];
    count_line_ = pending_lines_[at];
  }
  pending_lines_.clear();
}

void LoneNumbers::require_count(std::int64_t boards, const std::string& file) const {
  if (count_ && *count_ != boards)
    throw LineError(
        file, count_line_,
        fmt::format("{} is neither the boards' size nor their count, which is {}", *count_, boards));
}

}  // namespace taquin
