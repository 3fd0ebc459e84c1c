#pragma once

#include <optional>
#include <string_view>

namespace taquin {

/// The part of a response that its last mark sets apart: a tag, \boxed{}, a fence, ####, a label such as
/// "Final answer:", or the end of its thinking. The search goes back from the end, so what comes before has
/// no say.
[[nodiscard]] std::optional<std::string_view> marked_span(std::string_view response);

/// How a text starts.
struct Glimpse {
  bool is_prose = false;   ///< a word that is no move comes before any move
  bool has_words = false;  ///< some of its moves are words, such as "up"
  int moves = 0;
};

[[nodiscard]] Glimpse glimpse(std::string_view text);

/// As "unsolvable", or "The puzzle has no solution, since its parity is odd".
[[nodiscard]] bool denies_solution(std::string_view text);

}  // namespace taquin
