#pragma once

#include <optional>
#include <string_view>

#include "taquin/notation.hpp"

namespace taquin {

/// The length of the tag that starts `text`, as <answer>, </b> or <|end|>; else 0. Neither <v> nor <UP> is
/// one.
[[nodiscard]] std::size_t tag_length(std::string_view text);

/// Takes directions and numbers from a list of moves, and skips what only lays the list out.
class MoveScanner {
 public:
  /// A file of moves may have comments after #. A model's answer has none.
  MoveScanner(std::string_view text, const MoveFormat& format, bool has_comments);

  /// A scanner of the same text that also skips the numbers in "1 down 2 right".
  [[nodiscard]] MoveScanner with_bare_steps() const {
    MoveScanner copy = *this;
    copy.has_bare_steps_ = true;
    return copy;
  }

  /// Skips separators, markup, idle words and the numbering of steps. False at the end.
  bool advance();
  /// The letter, word, arrow or action that stands next, if one does.
  std::optional<Move> take_direction();
  /// The letters that stand next and are surely single moves, as nearly all of a long list are.
  std::string_view take_plain_letters();
  /// Empty unless digits stand next.
  std::string_view take_digits();
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// The rest with the one or two letters before it, if those begin its word.
  [[nodiscard]] std::string_view from_word() const;
  /// For a message about the `move` that starts `rest`: its number, and its line if there are several.
  [[nodiscard]] std::string place(std::string_view rest, std::int64_t move) const;
  /// Whether a move so far was a word such as "up".
  [[nodiscard]] bool has_words() const { return has_words_; }
  /// Whether one was a word, and one a letter.
  [[nodiscard]] bool is_mixed() const { return has_words_ && has_letters_; }
  /// Whether the numbers that stand next are actions.
  [[nodiscard]] bool has_actions() const { return !actions_.empty(); }

 private:
  void settle_arrows();
  bool skip(std::string_view lower);
  [[nodiscard]] bool follows_step_word() const;
  bool skip_markup();
  bool skip_step_number();
  bool skip_total();
  bool skip_word();

  std::string_view text_;
  std::string_view rest_;
  MoveNotation notation_;
  std::span<const Move> actions_;
  bool has_comments_;
  const char* token_end_ = nullptr;
  int steps_ = 0;
  bool has_bare_steps_ = false;
  bool has_words_ = false;
  bool has_letters_ = false;
  bool is_quoted_ = false;
  bool right_arrows_part_ = false;  ///< as in "up → left"
  bool has_ascii_arrows_ = true;    ///< < > ^ and v are moves only in a list that has no others
};

}  // namespace taquin
