#pragma once

#include <span>

#include "taquin/algorithm.hpp"

namespace taquin {

/// Why beams, over a whole solution or over its windows, may end before their time.
inline constexpr std::string_view kNoRoomForBeam = "the memory limit leaves no room for a wider beam";

/// A stretch of a walk, as a puzzle of its own. On a plain box it has only the cells near the blank's path.
struct Window {
  /// `margin` is how far past that path it reaches.
  static Window of(const Shape& shape, Cell blank, std::span<const Move> moves, int margin);
  [[nodiscard]] static Shape shape_of(const Shape& shape, Cell blank, std::span<const Move> moves,
                                      int margin);

  Board start;
  Board goal;
};

/// The same walk without the stretches that come back to a board, in linear time. If the limits stop it, the
/// rest of the walk is as it was. Throws LimitError.
[[nodiscard]] Moves without_loops(Board board, const Moves& moves, const Limits& limits);

/// Solves windows of the search's solution anew, by ever wider beams, until the deadline or until the windows
/// would be as long as the whole. Throws Stopped.
void improve_by_windows(SearchContext& search);

}  // namespace taquin
