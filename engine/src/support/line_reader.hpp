#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "support/file.hpp"

namespace taquin {

/// Reads a text file a line at a time, in constant memory. Lines may end in LF, CRLF or CR.
class LineReader {
 public:
  explicit LineReader(const std::filesystem::path& path) : file_(open_input(path)) {}

  /// The next line without its ending, valid until the next call.
  std::optional<std::string_view> next();

  /// Whether `next` will have to read, and so perhaps to wait.
  [[nodiscard]] bool is_drained() const { return start_ + 1 >= buffer_.size(); }
  [[nodiscard]] std::int64_t number() const { return number_; }
  [[nodiscard]] const std::string& name() const { return file_.name(); }
  /// "boards.txt:12", for messages.
  [[nodiscard]] std::string place() const { return name() + ":" + std::to_string(number_); }

 private:
  bool read_more();

  File file_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::int64_t number_ = 0;
  bool after_carriage_return_ = false;
};

}  // namespace taquin
