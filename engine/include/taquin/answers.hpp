#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "taquin/notation.hpp"

// What a model answered, taken out of its response.
namespace taquin {

/// A regular expression in RE2's syntax, which takes linear time. Threads may share it.
class AnswerPattern {
 public:
  /// Throws InputError.
  explicit AnswerPattern(const std::string& expression);

  /// The first group of the last match, or all of that if there is no group. Throws LimitError if the matches
  /// are so many and so slow that they take seconds.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view response) const;

 private:
  struct Compiled;

  std::shared_ptr<const Compiled> compiled_;
};

enum class AnswerKind : std::uint8_t {
  moves,
  boards,      ///< each board on the way
  unsolvable,  ///< a claim that there is no solution
  // The rest are unreadable.
  missing,
  unmatched,
  unmarked,
  numbers,
  garbled,
};

/// Why an answer of this kind is unreadable; empty if it is not.
[[nodiscard]] std::string_view explain(AnswerKind kind);

struct ReadAnswer {
  AnswerKind kind = AnswerKind::missing;
  std::string text;  ///< the part of the response that was read
  PlayedMoves played;

  [[nodiscard]] bool is_readable() const { return kind < AnswerKind::missing; }
};

/// Nothing unless all the text is boards of this puzzle, with no mark round them. The first may be `board`,
/// or the one after a move.
[[nodiscard]] std::optional<ReadAnswer> read_series(std::string_view text, const Board& board);

/// Reads what `pattern` finds, or else the last marked span: a tag, \boxed{}, a fence, ####, or a label such
/// as "Final answer:". With no mark it reads the whole response, and does not look for moves in prose.
[[nodiscard]] ReadAnswer read_answer(std::optional<std::string_view> response, const Board& board,
                                     const MoveFormat& format = {},
                                     const std::optional<AnswerPattern>& pattern = std::nullopt);

}  // namespace taquin
