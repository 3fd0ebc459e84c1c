#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/errors.hpp"
#include "taquin/field.hpp"

// Results, written as the program writes them.
namespace taquin {

enum class Format : std::uint8_t { text, csv, json };
inline constexpr std::array<std::string_view, 3> kFormatNames{"text", "csv", "json"};

/// The format that the file's extension names, if it is one of ours. One that promises another format of data
/// is an InputError, whose message ends in `other_way`.
[[nodiscard]] std::optional<Format> format_of_file(const std::filesystem::path& path,
                                                   std::string_view other_way = "");

struct Destination {
  std::optional<std::filesystem::path> path;  ///< standard output if there is none, or for "-"
  Format format = Format::text;
  /// Told what a destructor cannot throw: that the file was never written, or could not be finished.
  OnNotice on_warning;
  std::function<void()> before_write;  ///< for example to clear a line of progress
  std::function<bool()> is_cut_short;  ///< whether the job is ending early, though nothing was thrown
};

/// Whether results go to a file, and not to standard output.
[[nodiscard]] inline bool names_file(const std::optional<std::filesystem::path>& path) {
  return path && *path != "-" && *path != "/dev/stdout";
}

class File;

/// A file of results, or standard output. A bad path fails at once, and so does a file that another process
/// is writing. What a file holds is replaced only by the first write, so a job that is refused loses nothing.
class Output {
 public:
  /// Shorter text is gathered, and longer text is written from where it lies.
  static constexpr std::size_t kBufferBytes = std::size_t{1} << 16;

  /// Throws FileError, or InputError as `protect_inputs` says. It is `readable` if the old content will be
  /// read.
  explicit Output(Destination destination, bool readable = false);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// If the job wrote nothing and did not fail, or left its results in a draft, warns that what the file
  /// holds is old.
  ~Output();

  /// Buffers the text; call `flush` to be sure that it is written.
  void write(std::string_view text);
  void flush();
  /// Ends the job: flushes, and drops the old content even if nothing takes its place.
  void finish();

  [[nodiscard]] const Destination& destination() const { return destination_; }
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

 private:
  friend class Report;

  enum class Stage : std::uint8_t { unwritten, written, refused };

  /// The file, while it still holds what it did. Null for a pipe or a device.
  [[nodiscard]] File* old_content() { return holds_old_content_ ? file_.get() : nullptr; }
  /// Lets the first `bytes` of the old content stay.
  void keep(std::uint64_t bytes) { kept_ = bytes; }
  void warn(const std::string& message) const;
  void put(std::string_view text);
  void begin();
  void drop_old_content();
  void replace_by_draft();

  Destination destination_;
  std::optional<std::filesystem::path> created_;  ///< to be removed if it stays empty
  std::unique_ptr<File> file_;
  std::unique_ptr<File> draft_;  ///< written in its place while a pipe may be reading it
  std::filesystem::path draft_path_;
  bool is_terminal_;
  bool holds_old_content_;
  Stage stage_ = Stage::unwritten;
  std::uint64_t kept_ = 0;
  std::string buffer_;
};

/// The one writer of results: rows of fields for CSV and JSON, and free text for people.
class Report {
 public:
  /// `columns` is the CSV header. The rest is as for Output.
  Report(Destination destination, std::string_view columns, bool readable = false);
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  /// Keeps the finished rows as a whole document, when an error ends the job.
  ~Report();

  [[nodiscard]] bool is_text() const { return format_ == Format::text; }

  /// A field for each column. Ignored in the text format.
  void row(const std::vector<Field>& fields);
  /// Ignored in the other formats.
  void text(std::string_view text);

  void flush() { output_.flush(); }
  void finish();

 private:
  friend class ResultLog;  // which alone resumes a file

  [[nodiscard]] File* old_content() { return output_.old_content(); }
  /// Continues a CSV file after its first `bytes`, which begin with a header of these columns.
  void continue_after(std::uint64_t bytes, bool lack_line_ending, std::vector<std::string> columns);
  void begin();
  void add_to_line(const Field& field);

  Output output_;
  Format format_;
  std::vector<std::string> columns_;
  std::vector<std::string> keys_;  ///< the columns as JSON writes them
  std::string line_;               ///< kept for its capacity
  bool begun_ = false;
  bool finished_ = false;
};

}  // namespace taquin
