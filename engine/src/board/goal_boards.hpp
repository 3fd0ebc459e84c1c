#pragma once

#include <functional>
#include <optional>

#include "taquin/goal.hpp"

// The boards of a goal. A pattern is a board as the goal sees it: the kind of the tile in each cell.
namespace taquin {

using Pattern = std::vector<Tile>;

/// Throws LimitError past kMaxSetCells.
void require_set_fits(const Shape& shape);

/// The board that meets the goal when each cell in turn takes the first of `tiles` that it may have, free
/// cells last.
[[nodiscard]] Board meeting_board(const Goal& goal, std::span<const Tile> tiles);

/// The tiles of each kind but the blank, as the kinds are first wanted in `cells`. One that is not comes
/// last.
[[nodiscard]] std::vector<std::vector<Tile>> kinds_in_order(const Goal& goal, std::span<const Cell> cells);

/// On a bipartite shape where the blank can end on only one colour, a cell of that colour.
[[nodiscard]] std::optional<Cell> blank_colour(const Goal& goal);

[[nodiscard]] Pattern pattern_of(const Board& board, const Goal& goal);
/// With the tiles of each kind in their order.
[[nodiscard]] Board board_of(Pattern pattern, const Goal& goal);

/// How many patterns there are, solvable or not, and how many of them meet the goal.
[[nodiscard]] double count_patterns(const Goal& goal);
[[nodiscard]] double count_meeting_patterns(const Goal& goal);
/// No fewer than can reach the goal, and just so many unless single cells cut the shape or it is a ring or
/// theta0.
[[nodiscard]] double count_solvable_patterns(const Goal& goal);
void for_each_meeting_pattern(const Goal& goal, const std::function<void(const Pattern&)>& visit);

}  // namespace taquin
