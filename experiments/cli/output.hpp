#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "support/io/file.hpp"

namespace taquin::cli {

/// Whether results go to a file, and not to standard output.
[[nodiscard]] inline bool names_file(const std::optional<std::filesystem::path>& path) {
  return path && *path != "-";
}

/// A file of results, or standard output. A bad path fails at once, and so does a file that another command
/// is writing. What a file holds is replaced only by the first write, so a job that is refused loses nothing.
class Output {
 public:
  /// Shorter text is gathered, and longer text is written from where it lies.
  static constexpr std::size_t kBufferBytes = std::size_t{1} << 16;

  explicit Output(const std::optional<std::filesystem::path>& path, bool readable = false);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// If the job wrote nothing and did not fail, says that what the file holds is old.
  ~Output();

  /// The file, while it still holds what it did. Null for a pipe, a device or standard output.
  [[nodiscard]] File* old_content() { return holds_old_content_ ? &file_ : nullptr; }
  /// Lets the first `bytes` of the old content stay.
  void keep(std::uint64_t bytes) { kept_ = bytes; }
  [[nodiscard]] bool is_terminal() const { return is_terminal_; }

  /// Buffers the text; call `flush` to be sure that it is written.
  void write(std::string_view text);
  void flush();
  /// Flushes, and drops the old content even if nothing takes its place.
  void finish();

 private:
  void put(std::string_view text);

  std::optional<std::filesystem::path> created_;  ///< to be removed if it stays empty
  File file_;
  bool is_terminal_;
  bool holds_old_content_;
  std::uint64_t kept_ = 0;
  std::string buffer_;
};

}  // namespace taquin::cli
