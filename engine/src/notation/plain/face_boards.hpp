#pragma once

#include "notation/plain/grouping.hpp"

// Boards with alike tiles, letters or stars. Their tiles do not show where they end, and their rows may look
// like titles, so they are found by the width of their rows and by their blanks.
namespace taquin {

struct FaceContext {
  std::string_view goal;  ///< the one that now holds
  bool is_expected;       ///< whether that, the options or a title allow such a board here
  bool is_below_title;    ///< of a start or a goal
};

/// Whether a goal is of letters, and a title has hardly any but those.
[[nodiscard]] bool is_spelt_like(std::string_view title, std::string_view goal);

/// Whether a line may be such a board, or its first row above the text `next`.
[[nodiscard]] bool may_start_face_board(const PlainLine& line, std::string_view next,
                                        const FaceContext& context);

/// The one that the front lines hold, which are then lines of cells. Unless it `is_expected`, a name of it or
/// of what follows must say that a goal is stated.
[[nodiscard]] std::optional<Group> take_face_board(PlainLines& lines, ShapeHints hints,
                                                   const FaceContext& context);

}  // namespace taquin
