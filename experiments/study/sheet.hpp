#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace taquin::cli {

/// A row of a CSV file, by the names of its columns.
class SheetRow {
 public:
  explicit SheetRow(std::map<std::string, std::string> fields) : fields_(std::move(fields)) {}

  [[nodiscard]] const std::string& text(const std::string& column) const { return fields_.at(column); }
  /// 0 for an empty field.
  [[nodiscard]] double number(const std::string& column) const;

 private:
  std::map<std::string, std::string> fields_;
};

using Sheet = std::vector<SheetRow>;

/// Reads a file that the study wrote.
[[nodiscard]] Sheet read_sheet(const std::filesystem::path& path);

/// The rows by their value in `column`, in the order that the values first appear.
[[nodiscard]] std::vector<std::pair<std::string, Sheet>> group_by(const Sheet& sheet,
                                                                  const std::string& column);

}  // namespace taquin::cli
