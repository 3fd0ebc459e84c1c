#pragma once

#include <optional>
#include <string_view>

#include "taquin/notation.hpp"

namespace taquin {

/// The part of a response that its last mark sets apart: a tag, \boxed{}, a fence, ####, a label such as
/// "Final answer:", or the end of its thinking. The search goes back from the end, so what comes before has
/// no say.
[[nodiscard]] std::optional<std::string_view> marked_span(std::string_view response,
                                                          const MoveFormat& format);

/// Whether a word that is no move comes before any move.
[[nodiscard]] bool starts_as_prose(std::string_view text);

}  // namespace taquin
