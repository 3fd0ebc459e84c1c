#pragma once

#include <string>

#include "taquin/instances.hpp"
#include "taquin/notation.hpp"

// Boards and the parity rule, told to a person.
namespace taquin::cli {

/// The board as an indented grid, its layers side by side; empty if it is too large for a screen.
[[nodiscard]] std::string draw(const Board& board);

/// The inversions, the blank's distances, and the rule applied to them; or on a shape that is no box, the
/// blocks.
[[nodiscard]] std::string explain_parity(const Board& board, const Goal& goal);
/// Why a set can be reached from more boards than each of its own.
[[nodiscard]] std::string explain_set_rule(const Goal& set);

/// "3x3, goal last", with a goal that is a long board cut short.
[[nodiscard]] std::string describe(const Goal& goal);

/// What the letters or numbers of a solution mean, to end the line above it.
[[nodiscard]] std::string_view moves_legend(const Shape& shape, MoveNotation notation);

/// A hint at another usual goal, or nothing if the board reaches no usual goal.
[[nodiscard]] std::string other_goal_hint(const Instance& unsolvable);

}  // namespace taquin::cli
