#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// The tile in each cell of a board of at most 64 cells; 0 is the blank.
using Tiles = std::span<const std::uint8_t>;

/// An estimate of the moves from a board to one goal. Derive from it to give the solvers your own.
class Heuristic {
 public:
  Heuristic() = default;
  Heuristic(const Heuristic&) = delete;
  Heuristic& operator=(const Heuristic&) = delete;
  virtual ~Heuristic() = default;

  /// Called from many threads, and only for boards that can reach the goal.
  [[nodiscard]] virtual int estimate(Tiles tiles) const = 0;
  /// The same for many boards, as best-first searches and the Expander ask. Override it if that is quicker.
  virtual void estimate_all(std::span<const Tiles> boards, std::span<int> estimates) const {
    for (std::size_t at = 0; at < boards.size(); ++at) estimates[at] = estimate(boards[at]);
  }
  /// Above 0 for a heuristic that is far quicker on many boards, as a neural network is. Then `astar` expands
  /// as many of its best nodes at a time as give up to so many boards, and `beam` asks for so many too.
  [[nodiscard]] virtual std::size_t batch_size() const { return 0; }
  /// What `beam` ranks such batches by. Override it to give the estimates before they are rounded.
  virtual void score_all(std::span<const Tiles> boards, std::span<float> scores) const {
    std::vector<int> estimates(boards.size());
    estimate_all(boards, estimates);
    for (std::size_t at = 0; at < boards.size(); ++at) scores[at] = static_cast<float>(estimates[at]);
  }

  /// Whether it is 0 at the goal, and no move changes it by more than 1. Some algorithms need that.
  [[nodiscard]] virtual bool is_consistent() const { return false; }

  /// Whether it never overestimates, which `check_heuristic` tests. Unless it says so, or that it is
  /// consistent, no solution is called optimal and no lower bound is claimed.
  [[nodiscard]] virtual bool is_admissible() const { return is_consistent(); }
};

inline constexpr std::size_t kMaxMemoBytes = 384;

/// A heuristic that follows a search move by move. With each board the search keeps a memo for it: any
/// `memo_bytes()` bytes, with no alignment, that spare it from starting afresh.
class IncrementalHeuristic : public Heuristic {
 public:
  /// At most kMaxMemoBytes.
  [[nodiscard]] virtual std::size_t memo_bytes() const { return 0; }
  /// The estimate for a board from scratch. It also writes the board's memo.
  virtual int start(Tiles tiles, std::uint8_t* memo) const = 0;
  /// The estimate for `tiles`, in which a tile has just moved between two cells. `before` and `memo` are
  /// those of the board before the move, and `memo` is brought up to date.
  virtual int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const = 0;

  [[nodiscard]] int estimate(Tiles tiles) const final;
};

struct HeuristicInfo {
  std::string_view name;
  std::string_view summary;
};

/// The built-in ones. `SolveOptions::heuristic` also takes pdb:NAME and pdb:FILE.
[[nodiscard]] std::span<const HeuristicInfo> heuristics();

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
  std::uint64_t wrong_increments = 0;    ///< moves of a random walk on which `follow` and `start` differ
  std::uint64_t far_boards =
      0;  ///< those tested besides: random ones, and the boards on their shortest solutions
};

/// Compares a heuristic with true distances: on every board up to 10 cells, else on those nearest the goal.
/// Up to 16 cells it also solves random boards, with the tables in `cache`.
[[nodiscard]] HeuristicReport check_heuristic(const Heuristic& heuristic, const Board& goal,
                                              const Limits& limits = {},
                                              const std::optional<std::filesystem::path>& cache = {});

}  // namespace taquin
