#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "support/file.hpp"

namespace taquin::cli {

/// Whether results go to a file, and not to standard output.
[[nodiscard]] inline bool names_file(const std::optional<std::filesystem::path>& path) {
  return path && *path != "-";
}

/// A file of results, or standard output. A bad path fails at once, but what a file holds is replaced
/// only by the first write, so a job that is refused loses nothing.
class Output {
 public:
  /// The file's first `kept` bytes stay.
  explicit Output(const std::optional<std::filesystem::path>& path, std::uint64_t kept = 0);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();

  /// Buffers the text; call `flush` to be sure that it is written.
  void write(std::string_view text);
  void flush();

 private:
  std::optional<std::filesystem::path> created_;  ///< to be removed if it stays empty
  File file_;
  bool holds_old_content_;
  std::uint64_t kept_;
  std::string buffer_;
};

}  // namespace taquin::cli
