#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

// The first step in reading a board: its text becomes tokens, each with the gap that stands before it.
namespace taquin {

/// Weakest first. Those before `slash` part cells, or else rows; the others never part cells alone.
enum class Gap : std::uint8_t {
  none,
  space,
  dash,
  comma,
  semicolon,
  bar,
  slash,
  line,
  ruling,
  paragraph,
  double_slash,
  bracket,  ///< one closing bracket; each further one adds 1
};

inline constexpr int kMaxNesting = 32;

struct Token {
  /// A `letter` is one of a to f, which is a tile in hexadecimal; b alone is a blank.
  enum class Kind : std::uint8_t { number, blank, letter, word };

  std::string_view text;
  int value = 0;
  Kind kind = Kind::word;
  Gap gap = Gap::none;
  std::uint8_t empties_before = 0;  ///< empty fields just before it in its row
  bool empty_after = false;         ///< whether an empty field follows it at its row's end
};

/// Replaces `tokens`, which then point into `text`. Throws LimitError for more than any board has.
void scan(std::string_view text, std::vector<Token>& tokens);

/// A token for each character of a run such as 732140586 or 0x2a4013e65dc79b8f; none if it is no run.
[[nodiscard]] std::vector<Token> spell_out(const Token& run);

/// Whether a line is only the rule of a table, such as +---+---+.
[[nodiscard]] bool is_ruling(std::string_view line);

}  // namespace taquin
