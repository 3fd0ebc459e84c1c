#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "notation/import/notices.hpp"
#include "taquin/shape.hpp"

namespace taquin {

/// Whether a number is a side of the shape, or counts its cells or its tiles.
[[nodiscard]] bool is_size_of(int number, const Shape& shape);

/// The numbers that stand alone before boards. Each must prove to be the size of the next board, the count of
/// boards, or a board's place in the file.
class LoneNumbers {
 public:
  /// Throws InputError for more in a row than a count, a number and a size.
  void add(int number, std::int64_t line);
  /// Those before the latest board that had any.
  [[nodiscard]] const std::vector<int>& latest() const { return latest_; }
  [[nodiscard]] bool counts_boards() const { return place_.has_value(); }
  /// Notes a board that has `earlier` boards before it. Throws InputError for a size that it does not have.
  void precede(const Shape& shape, std::int64_t earlier, const std::string& file, Notices& notices);
  /// Throws InputError if the file announced a count of neither its boards nor its instances.
  void finish(const Shape& last, std::int64_t boards, std::int64_t instances, const std::string& file,
              Notices& notices) const;

 private:
  std::vector<int> latest_;
  std::vector<std::int64_t> pending_lines_;
  std::optional<std::int64_t> place_;  ///< the latest number that may be a board's
  std::optional<int> count_;
  std::int64_t count_line_ = 0;
  int first_size_ = 0;  ///< if another number follows it, which is usual only if it is a count
  std::int64_t line_after_size_ = 0;
};

}  // namespace taquin
