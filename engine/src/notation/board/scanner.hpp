#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "taquin/shape.hpp"

// The first step in reading a board: its text becomes tokens, each with the gap that stands before it.
namespace taquin {

/// Weakest first. Those before `slash` part cells, or else rows; the others never part cells alone.
enum class Gap : std::uint8_t {
  space,
  dash,
  comma,
  semicolon,
  bar,
  slash,
  line,
  ruling,
  paragraph,
  double_slash,                ///< and four more, each with one slash more
  bracket = double_slash + 5,  ///< one closing bracket; each further one adds 1
};

inline constexpr int kMaxNesting = 32;

struct Token {
  /// A `letter` is one of a to f, which is a tile in hexadecimal; b alone is a blank.
  enum class Kind : std::uint8_t { number, blank, letter, wall, word };

  std::string_view text;
  int value = 0;
  int line = 0;
  Kind kind = Kind::word;
  std::uint16_t column = 0;  ///< no grid that is lined up is wider
  bool in_brackets = false;
  Gap gap = Gap::space;
  std::uint8_t empties_before = 0;  ///< empty fields just before it in its row
  bool empty_after = false;         ///< whether an empty field or wide space follows it at its row's end

  /// Whether it is as long as a board in one word, such as 732140586. No tile's number is.
  [[nodiscard]] bool is_long() const { return text.size() >= 9; }
};

using Tokens = std::vector<Token>;

/// Whether a slash, a bracket or a line's end parts some of them.
[[nodiscard]] inline bool has_rows(const Tokens& cells) {
  return !cells.empty() && std::any_of(cells.begin() + 1, cells.end(),
                                       [](const Token& cell) { return cell.gap >= Gap::slash; });
}

/// Scans a text a line at a time, since a gap or a bracket may span several.
class Scanner {
 public:
  /// A line of only stars is the rule of a table, unless `stars_are_cells`.
  explicit Scanner(bool stars_are_cells = false) : stars_are_cells_(stars_are_cells) {}

  /// Adds to `tokens`, which then point into `line`. Throws LimitError for more than any board has.
  void scan(std::string_view line, int number, Tokens& tokens);
  [[nodiscard]] bool is_in_brackets() const { return !open_.empty(); }

 private:
  void add(std::string_view text, int value, Token::Kind kind, std::size_t column, Tokens& tokens);
  void read_mark(char mark, Tokens& tokens);

  bool stars_are_cells_;
  std::string open_;    ///< the brackets that are open, with f for that of a call
  int in_quotes_ = -1;  ///< the tokens since an opening quote
  int line_ = 0;
  // What the present gap has held so far.
  Gap gap_ = Gap::space;
  int delimiters_ = 0;
  int slashes_ = 0;
  int closed_ = 0;
  bool in_row_ = false;
};

/// Of a text that is not empty, and has no gap.
[[nodiscard]] Token token_of(std::string_view text);
/// Of a whole text.
[[nodiscard]] Tokens scan(std::string_view text, bool stars_are_cells = false);

/// A token for each character of a run such as 732140586 or 0x2a4013e65dc79b8f; none if it is no run.
[[nodiscard]] Tokens spell_out(const Token& run);
/// The same for a few runs of one length, as 732/140/586. As numbers they would be far too high.
[[nodiscard]] Tokens spell_out(std::span<const Token> runs);

/// The cells of a board of letters, spaced or not, with their faces as values. None if it has anything else.
[[nodiscard]] Tokens spell_letters(std::span<const Token> tokens);

/// The length of NumPy's or PyTorch's words at the front of `text`, as in np.int64( and dtype=uint8; else 0.
[[nodiscard]] std::size_t array_syntax(std::string_view text);

/// The tiles seen so far in the rows of a board.
class Tally {
 public:
  Tally() = default;
  explicit Tally(std::span<const Token> tokens) { add(tokens); }

  void add(std::span<const Token> tokens) {
    for (const Token& token : tokens) {
      if (token.kind == Token::Kind::wall) continue;
      const int slot = slot_of(token);
      if (slot >= std::ssize(seen_)) seen_.resize(std::max(2 * slot, 64));
      repeats_ += seen_[slot] || token.kind == Token::Kind::word ? 1 : 0;
      seen_[slot] = true;
      highest_ = std::max(highest_, slot);
      ++cells_;
    }
  }

  /// A board holds each tile once, so a row of new tiles belongs to it, and a row of old ones starts the
  /// next. Most tiles decide, so that a row with one mistake stays with its board.
  [[nodiscard]] bool continues_with(std::span<const Token> row) const {
    const auto old = std::ranges::count_if(
        row, [&](const Token& token) { return token.kind < Token::Kind::wall && has(slot_of(token)); });
    return 2 * old < std::ssize(row) - std::ranges::count(row, Token::Kind::wall, &Token::kind) || old == 0 ||
           (row.size() == 2 && old == 1 && cells_ <= highest_);
  }

  [[nodiscard]] bool has_blank() const { return has(0); }
  [[nodiscard]] bool is_complete() const {
    return repeats_ == 0 && cells_ == highest_ + (has_blank() ? 1 : 0);
  }
  /// Whether more tiles recur than a slip would explain.
  [[nodiscard]] bool is_double() const { return repeats_ > 2; }
  [[nodiscard]] std::int64_t cells() const { return cells_; }

 private:
  /// A number that is far too high takes no room.
  static int slot_of(const Token& token) {
    return token.value < 0 || token.value > Shape::kMaxCells ? 1 : token.value;
  }
  [[nodiscard]] bool has(int slot) const { return slot < std::ssize(seen_) && seen_[slot]; }

  std::vector<bool> seen_;
  std::int64_t cells_ = 0;
  std::int64_t repeats_ = 0;
  int highest_ = 0;
};

/// Whether a text holds each tile of some board once, and nothing else.
[[nodiscard]] bool is_whole_board(std::string_view text);

}  // namespace taquin
