#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Plain files, read as the engine reads them. A failure is a FileError that names the file and the cause.
namespace taquin {

/// The whole of a text file as UTF-8, or of standard input for "-". Throws LimitError past 256 MiB.
[[nodiscard]] std::string read_text(const std::filesystem::path& path);

/// From now on no Output destroys a file that this process reads, by whatever name or redirection. Of the
/// two, the one that is opened last throws InputError. A pipe hides what it reads, so once one is an input,
/// an Output replaces old content only when its job is done, and keeps a copy. It does not write to
/// a file that holds a line of the pipe.
void protect_inputs();

/// Makes a folder and those above it.
void make_folder(const std::filesystem::path& folder);

/// A row of a CSV file, by the names of its columns.
struct CsvRow {
  std::shared_ptr<const std::vector<std::string>> columns;
  std::vector<std::string> fields;

  /// Nothing if there is no such column, and empty if the row ends before it.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view column) const;
  /// Throws InputError if there is no such column.
  [[nodiscard]] std::string text(std::string_view column) const;
  /// 0 for an empty field. Throws InputError if it holds no finite number.
  [[nodiscard]] double number(std::string_view column) const;
};

/// The rows of a file that a Report wrote or a spreadsheet saved, with the columns named in lower case.
/// Throws InputError for a row that does not match the header.
[[nodiscard]] std::vector<CsvRow> read_csv(const std::filesystem::path& path);

}  // namespace taquin
