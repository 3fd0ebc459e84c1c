#pragma once

#include <functional>

#include "bfs/sweep/chunk_space.hpp"
#include "board/symmetry.hpp"
#include "taquin/goal.hpp"
#include "taquin/metric.hpp"

namespace taquin {

/// The tiles that a sweep follows for a goal, with every move counted. It translates between boards and
/// arrangements of those tiles.
///
/// They are numbered by their order in the goal, so that for a plain goal an order's inversions are the
/// board's. Of a set, the largest kind is left out, since its tiles fill the cells that remain. Other alike
/// tiles are told apart, and the sweep starts from all their orders.
class Stage {
 public:
  /// Arrangements lie on the shape that `turn` gives.
  Stage(Goal goal, const Symmetry& turn);
  explicit Stage(const Goal& goal) : Stage(goal, Symmetry::identity(goal.shape())) {}

  [[nodiscard]] const Goal& goal() const { return goal_; }
  [[nodiscard]] const Shape& shape() const { return shape_; }
  [[nodiscard]] int tiles() const { return static_cast<int>(tile_by_number_.size()); }
  /// How many arrangements stand for each board that the goal can tell apart.
  [[nodiscard]] double copies() const { return copies_; }
  [[nodiscard]] bool wants_twins() const { return goal_.is_plain() && shape_.is_bipartite(); }
  /// Whether neighbours can lie at the same distance. Slides need no layers within a sweep.
  [[nodiscard]] bool needs_banks(Metric metric) const {
    return has_both_colours_ && !rules_of(metric).joins_slides;
  }
  /// Throws LimitError if no sweep takes so many.
  [[nodiscard]] CohortIndex cohorts(std::optional<Axis> axis = std::nullopt) const;

  /// Those that meet the goal.
  void for_each_start(const std::function<void(const Arrangement&)>& visit) const;
  /// Whether the tiles of each kind come in their order.
  [[nodiscard]] bool is_first_copy(const Arrangement& arrangement) const;

  /// The first copy of a board, or of a pattern.
  template <typename Tiles>
  [[nodiscard]] Arrangement arrangement(const Tiles& tiles) const {
    Arrangement found{};
    std::array<std::uint8_t, kMaxOrderTiles> seen{};
    // In locals, since each store of a byte would make the compiler read members again.
    const std::span<const int> numbers = numbers_;
    CellSet occupied = 0;
    for (Cell cell = 0, count = 0; const Cell source : board_cell_) {
      const Tile tile = tiles[source];
      if (tile == kBlank) found.blank = cell;
      if (const int number = numbers[tile]; number >= 0) {
        occupied |= only(cell);
        found.order.tiles[count++] = static_cast<std::uint8_t>(number + seen[number]++);
      }
      ++cell;
    }
    found.occupied = occupied;
    found.order.size = std::popcount(occupied);
    return found;
  }
  [[nodiscard]] Board board(const Arrangement& arrangement) const;
  /// Of the two boards that twins make alike, the one that can reach the goal.
  [[nodiscard]] Board board_at(const ChunkSpace& space, const BitAddress& address) const;

 private:
  Goal goal_;
  Shape shape_;
  std::vector<Cell> board_cell_;  ///< by cell of an arrangement
  std::vector<Tile> tile_by_number_;
  std::vector<Tile> left_out_;
  std::vector<int> numbers_;  ///< by tile: the first of its kind; -1 for the blank and those left out
  double copies_ = 1;
  bool has_both_colours_;
};

}  // namespace taquin
