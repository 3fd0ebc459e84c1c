#pragma once

#include <cstdint>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/field.hpp"
#include "cli/output.hpp"

namespace taquin::cli {

enum class Format : std::uint8_t { text, csv, json };
inline constexpr std::array<std::string_view, 3> kFormatNames{"text", "csv", "json"};

struct Destination {
  std::optional<std::filesystem::path> path;  ///< standard output if there is none
  Format format = Format::text;
  bool readable = false;  ///< whether the old content will be read

  /// As --output and --format say.
  static Destination of(const Arguments& arguments);
};

/// The one writer of results: rows of fields for CSV and JSON, and free text for people.
class Report {
 public:
  /// `columns` is the CSV header.
  Report(const Destination& destination, std::string_view columns);
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  /// Keeps the finished rows as a whole document, when an error ends the command.
  ~Report();

  [[nodiscard]] bool is_text() const { return format_ == Format::text; }

  /// As that of Output.
  [[nodiscard]] File* old_content() { return output_.old_content(); }
  /// Continues a CSV file after its first `bytes`, which hold its header unless there are none.
  void continue_after(std::uint64_t bytes);

  /// Ignored in the text format.
  void row(const std::vector<Field>& fields);
  /// Ignored in the other formats.
  void text(std::string_view text);

  void flush() { output_.flush(); }
  void finish();

 private:
  void begin();
  void add_to_line(const Field& field);

  Output output_;
  Format format_;
  std::vector<std::string> columns_;
  std::string line_;  ///< kept for its capacity
  bool begun_ = false;
  bool finished_ = false;
};

}  // namespace taquin::cli
