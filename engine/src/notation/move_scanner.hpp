#pragma once

#include <optional>
#include <string_view>

#include "taquin/notation.hpp"

namespace taquin {

/// Takes directions and numbers from a list of moves, and skips what only lays the list out.
class MoveScanner {
 public:
  MoveScanner(std::string_view text, MoveNotation notation);

  /// Skips separators, comments, idle words and the numbering of steps. False at the end.
  bool advance();
  /// The letter, word or arrow that stands next, if one does.
  std::optional<Move> take_direction();
  /// The letters that stand next and are surely single moves, as nearly all of a long list are.
  std::string_view take_plain_letters();
  /// Empty unless digits stand next.
  std::string_view take_digits();
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// The rest with the one or two letters before it, if those begin its word.
  [[nodiscard]] std::string_view from_word() const;

 private:
  bool skip(std::string_view lower);
  bool skip_latex();
  bool skip_step_number();
  bool skip_total();
  bool skip_word();

  std::string_view text_;
  std::string_view rest_;
  MoveNotation notation_;
  const char* token_end_ = nullptr;
  int steps_ = 0;
  bool is_quoted_ = false;
  bool right_arrows_part_ = false;  ///< as in "up → left"
};

}  // namespace taquin
