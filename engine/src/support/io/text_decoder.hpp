#pragma once

#include <memory>
#include <string>
#include <string_view>

struct UConverter;

namespace taquin {

inline constexpr std::string_view kZeroBytes = "this is not text: it holds zero bytes";

/// Turns the blocks of a text file into UTF-8. ICU tells the encoding from the first block, and converts it.
class TextDecoder {
 public:
  /// Appends the text of `block`, with any byte-order mark. An empty block ends the file.
  /// Throws InputError for a file that is not text.
  void decode(std::string_view block, std::string& text);

 private:
  std::string head_;  ///< what has come while the encoding is not yet known
  std::unique_ptr<UConverter, void (*)(UConverter*)> converter_{nullptr, nullptr};
};

}  // namespace taquin
