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

  /// The next line without its ending, valid until the next call. Throws InputError if it holds a zero byte.
  std::optional<std::string_view> next();
  /// The next line just as it is, with its ending.
  std::optional<std::string_view> next_whole();

  /// The text that is next, without taking it: at least `bytes`, if the file has so many more.
  std::string_view ahead(std::size_t bytes = 1);
  /// The line that starts `offset` bytes ahead, with its ending; empty past the end.
  std::string_view line_ahead(std::size_t offset = 0);
  /// Takes some of what `ahead` gave.
  void skip(std::size_t bytes);

  /// Whether `next` will have to read, and so perhaps to wait.
  [[nodiscard]] bool is_drained() const;
  /// Whether the writer of a pipe sends nothing more for this long.
  [[nodiscard]] bool pauses_for(std::chrono::milliseconds time) const;
  /// Whether all the rest can be read with no writer to wait for. A pipe is given a moment to end.
  bool is_all_here();
  [[nodiscard]] std::int64_t number() const { return number_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  /// "boards.txt:12", for messages.
  [[nodiscard]] std::string place() const { return name() + ":" + std::to_string(number_); }

 private:
  bool read_more();
  [[nodiscard]] bool is_silent_for(std::chrono::milliseconds time) const;

  std::optional<File> file_;  ///< until its end
  std::string name_;
  TextDecoder decoder_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::int64_t number_ = 0;
};

}  // namespace taquin
