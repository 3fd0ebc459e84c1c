#pragma once

#include <optional>
#include <span>
#include <string>

#include "taquin/board.hpp"
#include "taquin/notation.hpp"

namespace taquin {

struct PictureOptions {
  std::optional<Goal> goal;  ///< tiles that are at home in it are tinted
  bool animate = false;      ///< one board whose tiles slide, in place of a board for each step
  MoveNotation notation = MoveNotation::blank;  ///< of the steps' captions
};

/// An SVG that needs no other file: of the board, and of each step of any moves. Throws InputError for an
/// illegal move, and LimitError past 200,000 cells in all steps, or for an animation 10,000 cells or moves.
[[nodiscard]] std::string draw_svg(const Board& board, std::span<const Move> moves = {},
                                   const PictureOptions& options = {});

}  // namespace taquin
