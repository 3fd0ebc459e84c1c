#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/io/file.hpp"
#include "support/io/text_decoder.hpp"
#include "taquin/errors.hpp"

namespace taquin {

/// An InputError that has its file and line.
class LineError : public InputError {
 public:
  LineError(const std::string& file, std::int64_t line, const std::string& cause)
      : InputError(file + ":" + std::to_string(line) + ": " + cause) {}
};

/// Reads text a line at a time, as UTF-8 and in constant memory. Lines may end in LF, CRLF or CR.
class LineReader {
 public:
  explicit LineReader(const std::filesystem::path& path) : file_(open_input(path)), name_(file_->name()) {}
  /// Reads `text`, which messages call `name`.
  LineReader(std::string name, std::string text) : name_(std::move(name)), buffer_(std::move(text)) {}

  /// The next line without its ending, valid until the next call.
  std::optional<std::string_view> next();

  /// Whether `next` will have to read, and so perhaps to wait.
  [[nodiscard]] bool is_drained() const { return start_ + 1 >= buffer_.size(); }
  /// Whether the writer of a pipe sends nothing more for this long.
  [[nodiscard]] bool pauses_for(std::chrono::milliseconds time) const;
  [[nodiscard]] std::int64_t number() const { return number_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// "boards.txt:12", for messages.
  [[nodiscard]] std::string place() const { return name() + ":" + std::to_string(number_); }

 private:
  bool read_more();

  std::optional<File> file_;  ///< until its end
  std::string name_;
  TextDecoder decoder_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::int64_t number_ = 0;
  bool after_carriage_return_ = false;
};

}  // namespace taquin
