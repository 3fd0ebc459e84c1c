#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/instances.hpp"
#include "taquin/limits.hpp"
#include "taquin/random.hpp"

namespace taquin {

/// The boards of `taquin scramble`, with ids from 1: uniformly random solvable ones, or else the ends of
/// walks.
[[nodiscard]] std::vector<Instance> scramble(const Shape& shape, std::size_t count, std::uint64_t seed,
                                             std::string_view goal = "last",
                                             std::optional<std::uint64_t> walk = {});

/// The same boards one at a time, with their index from 0. Throws Stopped.
void scramble_each(const Goal& goal, std::uint64_t count, std::uint64_t seed,
                   std::optional<std::uint64_t> walk,
                   const std::function<void(std::uint64_t index, Board board)>& take,
                   const Limits& limits = {});

/// Any arrangement, each as likely as another. On a box that is no line, half of them cannot be solved.
[[nodiscard]] Board random_arrangement(const Shape& shape, Random& random);

/// On such a box, the board or its twin by `flip_parity`. Two arrangements give each solvable board.
[[nodiscard]] Board made_solvable(Board board, const Board& goal, const Limits& limits = {});

/// A board that can reach `goal`, each as likely as another.
[[nodiscard]] Board random_solvable(const Board& goal, Random& random, const Limits& limits = {});

/// A board that meets the goal, each as likely as another. A plain goal draws no number.
[[nodiscard]] Board random_target(const Goal& goal, Random& random);

/// The end of a random walk that steps straight back only from a dead end.
[[nodiscard]] Board random_walk(Board board, std::uint64_t length, Random& random);

/// Exchanges the first two tiles in reading order, which on such a box turns unsolvable into solvable and
/// back.
void flip_parity(Board& board);

}  // namespace taquin
