#pragma once

#include <cstdint>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"
#include "taquin/random.hpp"

namespace taquin {

/// Any arrangement, each as likely as another. Off a line, half of them cannot be solved.
[[nodiscard]] Board random_arrangement(const Shape& shape, Random& random);

/// Off a line, the board or its twin by `flip_parity`. Two arrangements give each solvable board.
[[nodiscard]] Board made_solvable(Board board, const Board& goal, const Limits& limits = {});

/// A board that can reach `goal`, each as likely as another.
[[nodiscard]] Board random_solvable(const Board& goal, Random& random, const Limits& limits = {});

/// The end of a random walk that steps straight back only from a dead end.
[[nodiscard]] Board random_walk(Board board, std::uint64_t length, Random& random);

/// Exchanges the first two tiles in reading order, which turns unsolvable into solvable and back.
void flip_parity(Board& board);

}  // namespace taquin
