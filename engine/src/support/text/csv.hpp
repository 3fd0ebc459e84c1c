#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;  // NOLINT(readability-identifier-naming): libcsv's name

// RFC 4180, with a guard against spreadsheets: text that they would run as a formula gets a leading '.
namespace taquin {

[[nodiscard]] std::string csv_field(std::string_view text);

/// Gives back the fields as they were before `csv_field`. libcsv does the parsing.
class CsvParser {
 public:
  /// In a `padded` table, such as "id, board", the spaces round a field are no part of it.
  explicit CsvParser(char separator = ',', bool padded = false);

  /// Takes a line with its ending, and says whether a row ends there. Throws InputError for a stray quote.
  bool feed(std::string_view line);
  /// Ends the last row, which may lack its line's ending. False if that is inside quotes.
  bool finish();
  /// The fields since the last call, valid until more is fed.
  [[nodiscard]] std::span<const std::string_view> take();

 private:
  static void end_field(void* text, std::size_t size, void* self) noexcept;
  static void end_row(int ending, void* self) noexcept;

  std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_;
  std::string text_;  ///< of the row's fields, one after another
  std::vector<std::size_t> ends_;
  std::vector<std::string_view> fields_;
  bool has_row_ = false;
  bool lacks_memory_ = false;
};

/// The fields of one line; none if its quotes are amiss.
[[nodiscard]] std::vector<std::string> split_record(std::string_view line, char separator = ',');

}  // namespace taquin
