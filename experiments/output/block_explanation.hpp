#pragma once

#include <string>

#include "taquin/blocks.hpp"

// The block rule, told to a person.
namespace taquin::cli {

/// What each block of a shape allows, in indented lines.
[[nodiscard]] std::string explain_blocks(const BlockRule& rule);

/// The same, and then why a board is solvable or not.
[[nodiscard]] std::string explain_blocks(const Board& board, const Board& goal);

}  // namespace taquin::cli
