#pragma once

#include <cstdint>
#include <functional>

#include "support/text/csv.hpp"
#include "taquin/front_end/files.hpp"

namespace taquin {

/// Reads rows under a header. A spreadsheet may have saved them with its own separator, or with empty rows.
class CsvReader {
 public:
  /// Gives lines with their endings, each valid until the next call.
  using Lines = std::function<std::optional<std::string_view>()>;

  /// Reads the header. With no separator given, it is the commonest there.
  explicit CsvReader(Lines lines, char separator = 0);

  /// As they are written.
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  /// In lower case.
  [[nodiscard]] const std::vector<std::string>& columns() const { return *columns_; }
  [[nodiscard]] char separator() const { return separator_; }

  /// The row may have too few or too many fields. One that the lines end in the quotes of is not given.
  std::optional<CsvRow> next();
  /// The same as views, valid until the next call. None at the end.
  std::span<const std::string_view> next_fields();
  /// How many lines the latest row has taken.
  [[nodiscard]] std::int64_t row_lines() const { return row_lines_; }
  [[nodiscard]] bool ended_in_quotes() const { return ended_in_quotes_; }

 private:
  std::optional<std::span<const std::string_view>> read_row(std::optional<std::string_view> line);

  Lines lines_;
  char separator_;
  CsvParser parser_;
  std::vector<std::string> names_;
  std::shared_ptr<const std::vector<std::string>> columns_;
  std::int64_t row_lines_ = 0;
  bool ended_in_quotes_ = false;
};

/// As `read_csv`, a row at a time. An InputError of `take` gets the row's file and line.
void for_each_csv_row(const std::filesystem::path& path, const std::function<void(CsvRow)>& take);

}  // namespace taquin
