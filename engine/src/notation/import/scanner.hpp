#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "taquin/shape.hpp"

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
  triple_slash,                ///< and three more, each with one slash more
  bracket = triple_slash + 4,  ///< one closing bracket; each further one adds 1
};

inline constexpr int kMaxNesting = 32;

struct Token {
  /// A `letter` is one of a to f, which is a tile in hexadecimal; b alone is a blank.
  enum class Kind : std::uint8_t { number, blank, letter, wall, word };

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

/// The values of the tokens that are no words or walls.
[[nodiscard]] std::vector<int> values_of(const std::vector<Token>& tokens);

/// The tiles of a text that has no word.
[[nodiscard]] std::optional<std::vector<int>> tiles_in(std::string_view text);

/// Whether a line is only the rule of a table, such as +---+---+.
[[nodiscard]] bool is_ruling(std::string_view line);

/// The tiles seen so far in the rows of a board. A board holds each tile once, so a row of new tiles
/// belongs to it, and a row of old ones starts the next.
class Tally {
 public:
  void add(std::span<const int> tiles) {
    for (const int tile : tiles) {
      const int slot = slot_of(tile);
      if (slot >= std::ssize(seen_)) seen_.resize(std::max(2 * slot, 64));
      has_repeats_ = has_repeats_ || seen_[slot];
      seen_[slot] = true;
      highest_ = std::max(highest_, slot);
    }
    cells_ += std::ssize(tiles);
  }

  /// Most tiles decide, so that a row with one mistake stays with its board.
  [[nodiscard]] bool continues_with(std::span<const int> tiles) const {
    const auto fresh = std::ranges::count_if(tiles, [&](int tile) { return !has(slot_of(tile)); });
    return 2 * fresh > std::ssize(tiles) ||
           (2 * fresh == std::ssize(tiles) && cells_ <= highest_ && tiles.size() == 2);
  }

  [[nodiscard]] bool has_blank() const { return has(0); }
  [[nodiscard]] bool is_complete() const {
    return !has_repeats_ && cells_ == highest_ + (has_blank() ? 1 : 0);
  }
  [[nodiscard]] std::int64_t cells() const { return cells_; }

 private:
  static int slot_of(int tile) { return tile < 0 || tile > Shape::kMaxCells ? Shape::kMaxCells + 1 : tile; }
  [[nodiscard]] bool has(int slot) const { return slot < std::ssize(seen_) && seen_[slot]; }

  std::vector<bool> seen_;
  std::int64_t cells_ = 0;
  int highest_ = 0;
  bool has_repeats_ = false;
};

}  // namespace taquin
