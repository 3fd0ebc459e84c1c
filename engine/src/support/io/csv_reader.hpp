#pragma once

#include <cstdint>
#include <functional>

#include "taquin/files.hpp"

namespace taquin {

/// Reads rows under a header. A spreadsheet may have saved them with its own delimiter, or with empty rows.
class CsvReader {
 public:
  /// Gives lines without their endings, each valid until the next call.
  using Lines = std::function<std::optional<std::string_view>()>;

  /// Reads the header.
  explicit CsvReader(Lines lines);

  [[nodiscard]] const std::vector<std::string>& columns() const { return *columns_; }
  [[nodiscard]] char delimiter() const { return delimiter_; }

  /// The row may have too few or too many fields. One that the lines end in the quotes of is not given.
  std::optional<CsvRow> next();
  [[nodiscard]] bool ended_in_quotes() const { return ended_in_quotes_; }

 private:
  Lines lines_;
  char delimiter_ = ',';
  std::shared_ptr<const std::vector<std::string>> columns_;
  bool ended_in_quotes_ = false;
};

/// As `read_csv`, a row at a time. An InputError of `take` gets the row's file and line.
void for_each_csv_row(const std::filesystem::path& path, const std::function<void(CsvRow)>& take);

}  // namespace taquin
