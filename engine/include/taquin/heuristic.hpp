#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// The tile in each cell of a board of at most 64 cells; 0 is the blank.
using Tiles = std::span<const std::uint8_t>;

/// A lower bound on the moves from a board to one goal. Derive from it to give the solvers your own.
/// Their answers are optimal only if it never overestimates, which `check_heuristic` tests.
class Heuristic {
 public:
  Heuristic() = default;
  Heuristic(const Heuristic&) = delete;
  Heuristic& operator=(const Heuristic&) = delete;
  virtual ~Heuristic() = default;

  /// Called from many threads, and only for boards that can reach the goal.
  [[nodiscard]] virtual int estimate(Tiles tiles) const = 0;

  /// Whether no move changes the estimate by more than 1. Some algorithms need that.
  [[nodiscard]] virtual bool is_consistent() const { return false; }
};

/// Makes a heuristic for a goal. A backward search calls it with the start board.
using HeuristicFactory = std::function<std::shared_ptr<const Heuristic>(const Board& goal)>;

struct HeuristicReport {
  Stop stop = Stop::none;
  bool exact = false;        ///< whether every solvable board was tested
  std::uint64_t boards = 0;  ///< those nearest to the goal, whose true distance is known
  int depth = 0;             ///< the distance of the farthest of them
  std::uint64_t overestimates = 0;
  std::uint64_t inconsistent_moves = 0;  ///< moves that lower the estimate by more than 1
  std::optional<Board> counterexample;   ///< the nearest overestimate, else the nearest inconsistency
  double mean = 0;                       ///< over all solvable boards; unless exact, over random ones
  std::optional<double> mean_distance;   ///< if exact
};

/// Compares a heuristic with true distances: on every board up to 10 cells, else on those nearest the goal.
[[nodiscard]] HeuristicReport check_heuristic(const Heuristic& heuristic, const Board& goal,
                                              const Limits& limits = {});

}  // namespace taquin
