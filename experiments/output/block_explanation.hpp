#pragma once

#include <string>

#include "taquin/blocks.hpp"

// The block rule, told to a person.
namespace taquin::cli {

/// What each block of a shape allows, in indented lines.
[[nodiscard]] std::string explain_blocks(const BlockRule& rule);

/// Why a board is solvable or not, in a sentence about it once its blank is home.
[[nodiscard]] std::string explain_verdict(const BlockRule& rule, const Board& board);

/// Both of those, and the board with its blank home.
[[nodiscard]] std::string explain_blocks(const Board& board, const Board& goal);

}  // namespace taquin::cli
