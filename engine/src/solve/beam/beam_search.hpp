#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "solve/beam/weights.hpp"
#include "taquin/board.hpp"
#include "taquin/limits.hpp"
#include "taquin/random.hpp"

namespace taquin {

/// A breadth-first search that keeps, at each depth, only the boards that rank best.
class BeamSearch {
 public:
  struct Task {
    const Board& start;
    const Board& goal;
    std::size_t widest;
    int longest = INT32_MAX;  ///< no longer solution is wanted
    const Limits* limits = nullptr;
    bool is_serial = false;  ///< on one thread, and then repeatable
  };
  /// A board as the home cell of the tile in each cell, and one more entry for the wall.
  using Homes = std::vector<std::uint16_t>;

  /// By the learned ranking, whose ways and tables must outlive the search.
  [[nodiscard]] static std::unique_ptr<BeamSearch> make(const Task& task, const Displacements& ways,
                                                        const ScoreTables& tables);

  BeamSearch() = default;
  BeamSearch(const BeamSearch&) = delete;
  BeamSearch& operator=(const BeamSearch&) = delete;
  virtual ~BeamSearch() = default;

  /// Goes a move deeper with about `width` boards. Returns false once it has arrived, has no board left, or
  /// has long come no nearer. Throws Stopped.
  virtual bool advance(std::size_t width) = 0;
  /// The way to the nearest board so far, which is the goal if `distance` is 0.
  [[nodiscard]] virtual Moves moves() const = 0;
  /// One of the boards that the next depth is chosen from, and the phase of their scores.
  [[nodiscard]] virtual Homes draw_rival(Random& random) const = 0;
  [[nodiscard]] virtual int phase() const = 0;

  [[nodiscard]] int depth() const { return depth_; }
  /// The least sum of the tiles' distances so far.
  [[nodiscard]] int distance() const { return distance_; }
  /// Whether it was ever too narrow for all its boards.
  [[nodiscard]] bool has_dropped() const { return has_dropped_; }
  [[nodiscard]] std::uint64_t expanded() const { return expanded_; }
  [[nodiscard]] std::uint64_t generated() const { return generated_; }

 protected:
  int depth_ = 0;
  int distance_ = 0;
  bool has_dropped_ = false;
  std::uint64_t expanded_ = 0;
  std::uint64_t generated_ = 0;
};

/// The `Homes` of a board.
[[nodiscard]] BeamSearch::Homes homes_of(const Board& board, const Board& goal);

}  // namespace taquin
