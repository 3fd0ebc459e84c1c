#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "taquin/shape.hpp"

namespace taquin {

/// The numbers that stand alone before boards. One is a size if it fits the next board. Otherwise the first
/// is the count of boards, unless later ones go on from it and so number the boards.
class LoneNumbers {
 public:
  /// Throws InputError for more in a row than a count, a number and a size.
  void add(int number, std::int64_t line);
  /// Those before the latest board that had any.
  [[nodiscard]] const std::vector<int>& latest() const { return latest_; }
  /// Notes a board that has `earlier` boards before it.
  void precede(const Shape& shape, std::int64_t earlier);
  /// Throws InputError if the file announced another count.
  void require_count(std::int64_t boards, const std::string& file) const;

 private:
  std::vector<int> latest_;
  std::vector<std::int64_t> pending_lines_;
  std::optional<int> count_;
  std::int64_t count_line_ = 0;
};

}  // namespace taquin
