#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "taquin/board.hpp"

namespace taquin {

/// Reads a board such as "1 2 3/4 5 6/7 8 0". Throws InputError, naming the cause.
[[nodiscard]] Board parse_board(std::string_view text, const std::optional<Shape>& shape = std::nullopt);

/// The plain form: "/" between rows and "//" between layers.
[[nodiscard]] std::string format_board(const Board& board);

/// What a written move names: where the blank goes, where the tile goes, or the tile's number.
enum class MoveNotation : std::uint8_t { blank, tile, numbers };

/// Reads moves that start from `board`. Throws InputError for one that is misspelt or illegal,
/// and LimitError for more than kMaxMoves.
[[nodiscard]] Moves parse_moves(std::string_view text, const Board& board,
                                MoveNotation notation = MoveNotation::blank);

[[nodiscard]] std::string format_moves(std::span<const Move> moves, const Board& board,
                                       MoveNotation notation = MoveNotation::blank);

}  // namespace taquin
