#pragma once

#include <optional>

#include "support/io/line_reader.hpp"
#include "taquin/goal.hpp"

namespace taquin {

/// The last line of a certificate whose making was stopped.
inline constexpr std::string_view kUnfinishedMark = "# unfinished";

/// Reads saved certificates. Each starts with "# shape:" and "# goal:" lines and has a loop a line.
class CertificateReader {
 public:
  explicit CertificateReader(const std::filesystem::path& path) : lines_(path) {}

  /// The goal of the next certificate, or nothing at the end of the file.
  std::optional<Goal> next_certificate();
  /// The next loop of the current certificate. Letters are spelt rightly but may be illegal.
  std::optional<Moves> next_loop();

 private:
  [[noreturn]] void fail(std::string_view cause) const;

  LineReader lines_;
  std::optional<std::string> next_shape_;  ///< from the line that ended the last certificate
  std::optional<Board> goal_;
};

}  // namespace taquin
