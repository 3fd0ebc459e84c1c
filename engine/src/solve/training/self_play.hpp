#pragma once

#include <cstdint>
#include <vector>

#include "solve/beam/weights.hpp"
#include "taquin/board.hpp"
#include "taquin/random.hpp"

namespace taquin {

/// How the loss of some games changes with each weight. It is in integers, so that the sum of the games does
/// not depend on which thread played which.
struct Gradient {
  static constexpr float kUnit = 1024;

  std::vector<std::int32_t> of_squares = std::vector<std::int32_t>(std::size_t{kPhases} * squares::kIndices);
  std::vector<std::int64_t> of_ways = std::vector<std::int64_t>(std::size_t{kPhases} * terms::kTriples);
};

struct GameResult {
  bool has_arrived;
  int length;
  int distance;  ///< the sum of the tiles' at the start
};

/// Solves a board by a beam. At each depth the board on the winning path should have ranked before
/// some rivals of that depth, and the logistic loss of that is added to `gradient`.
GameResult play_and_learn(Board board, const Board& goal, const ScoreTables& tables, std::size_t width,
                          Random& random, Gradient& gradient);

}  // namespace taquin
