#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace taquin {

/// Turns the blocks of a text file into UTF-8. The first bytes show whether it is UTF-8, UTF-16 or UTF-32.
class TextDecoder {
 public:
  /// Appends the text of `block`, less any byte-order mark. An empty block ends the file.
  /// Throws InputError for a file that is not text.
  void decode(std::string_view block, std::string& text);

 private:
  void detect_encoding();
  [[nodiscard]] std::uint32_t unit_at(std::size_t offset) const;

  std::string pending_;
  std::size_t unit_bytes_ = 0;  ///< 0 until the encoding is known
  bool big_endian_ = false;
};

}  // namespace taquin
