#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "board/graphs/topology.hpp"
#include "board/symmetry.hpp"

namespace taquin {

// Tiles are numbered as pieces: the blank, then the inner puzzle's tiles, then the stage's.

inline constexpr int kMaxInnerCells = 12;
/// The piece in each cell.
using Pieces = std::array<std::uint8_t, 24>;
/// A board of the inner puzzle: the inner cell of each of its pieces.
using Places = std::array<std::uint8_t, 16>;

[[nodiscard]] inline Cell blank_of(const Pieces& pieces) {
  return static_cast<Cell>(std::ranges::find(pieces, kBlank) - pieces.begin());
}

/// A way through the first stage.
struct StagePath {
  std::vector<Cell> cells;  ///< those that the blank passes
  Places end;               ///< the inner board that it leaves

  [[nodiscard]] int length() const { return static_cast<int>(cells.size()) - 1; }
};

/// A goal cut in two: the stage, whose tiles are placed first, and the inner puzzle that then remains.
class Split {
 public:
  /// Throws InputError unless every solvable board that meets the stage can be solved within the inner cells,
  /// and LimitError if either part is too large.
  Split(Board goal, CellSet stage);
  /// For a stage that is written as a goal.
  static Split of(const Board& goal, std::string_view stage);
  /// The one that should be quickest, of those that fit, or else the smallest.
  static std::optional<Split> choose(const Board& goal, double memory);

  [[nodiscard]] const Board& goal() const { return goal_; }
  [[nodiscard]] const Topology& topology() const { return topology_; }
  [[nodiscard]] CellSet stage() const { return stage_; }
  [[nodiscard]] int stage_tiles() const { return std::popcount(stage_); }
  [[nodiscard]] const Shape& inner_shape() const { return inner_shape_; }
  [[nodiscard]] int inner_size() const { return inner_shape_.cells(); }
  /// The board's cell for each inner one.
  [[nodiscard]] std::span<const Cell> inner_cells() const { return inner_cells_; }
  [[nodiscard]] Cell home(int piece) const { return homes_[piece]; }
  /// The symmetries that keep the stage and the goal's blank, the identity first.
  [[nodiscard]] std::span<const Symmetry> mirrors() const { return mirrors_; }

  /// The stage as a goal.
  [[nodiscard]] std::string name() const;
  /// Of both tables, while they are built.
  [[nodiscard]] double bytes() const;

  [[nodiscard]] Board board(const Pieces& pieces) const;
  /// For a board that meets the stage.
  [[nodiscard]] Places places(const Pieces& pieces) const;
  [[nodiscard]] Places goal_places() const;
  /// It is as far from the goal.
  [[nodiscard]] Pieces image(const Pieces& pieces, const Symmetry& mirror) const;
  /// The image of a walk that starts at the goal.
  [[nodiscard]] Moves image(Moves away, const Symmetry& mirror) const;
  /// The part of a solution up to the last move of a tile of the stage.
  [[nodiscard]] StagePath first_stage(Pieces pieces, const Moves& solution) const;

 private:
  void require_sound() const;
  /// The sum of how far each tile can be from home in its own stage.
  [[nodiscard]] int longest_ways() const;

  Board goal_;
  CellSet stage_;
  Shape inner_shape_;
  Topology topology_;
  std::vector<Cell> inner_cells_;
  std::vector<Cell> homes_;  ///< by piece
  Pieces at_home_{};
  std::vector<Symmetry> mirrors_;
};

}  // namespace taquin
