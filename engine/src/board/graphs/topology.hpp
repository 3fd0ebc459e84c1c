#pragma once

#include <optional>
#include <span>
#include <vector>

#include "board/packing/cell_set.hpp"
#include "taquin/shape.hpp"

namespace taquin {

/// A board as the searches see it: a graph of at most 64 cells, whose edges are the blank's moves.
class Topology {
 public:
  static constexpr int kMaxCells = 64;

  /// With `single_axis`, cells are neighbours along that axis only. Throws LimitError past kMaxCells.
  explicit Topology(const Shape& shape, std::optional<Axis> single_axis = std::nullopt);

  [[nodiscard]] int cells() const { return static_cast<int>(neighbours_.size()); }
  [[nodiscard]] CellSet all() const { return ~CellSet{0} >> (kMaxCells - cells()); }

  /// In the order of the cells reached, which on a flat board is Korf's: up, left, right, down.
  [[nodiscard]] std::span<const Step> steps(Cell cell) const { return steps_[cell]; }
  /// For a move that is legal.
  [[nodiscard]] Cell after(Cell cell, Move move) const {
    return targets_[cell * move_count_ + static_cast<std::size_t>(move)];
  }
  [[nodiscard]] CellSet neighbours(Cell cell) const { return neighbours_[cell]; }
  /// The cells that the blank can reach from `start` without leaving `open`.
  [[nodiscard]] CellSet region(Cell start, CellSet open) const;

  /// The most steps that a cell has.
  [[nodiscard]] std::size_t degree() const { return degree_; }

  /// Whether the cells are light and dark, as on a chessboard, and every move joins the two kinds.
  [[nodiscard]] bool is_bipartite() const { return is_bipartite_; }
  /// The parity of the number of dark cells in a set. On a bipartite board every move changes it.
  [[nodiscard]] int colour(CellSet cells) const { return std::popcount(cells & dark_) % 2; }

 private:
  /// The edges that join a cell to the one `gap` above it. A box has one kind for each axis.
  struct ParallelEdges {
    int gap;
    CellSet lower_ends;
  };

  std::vector<std::vector<Step>> steps_;
  std::size_t move_count_;
  std::vector<std::uint8_t> targets_;  ///< by cell and move
  std::vector<CellSet> neighbours_;
  std::vector<ParallelEdges> parallels_;
  CellSet dark_ = 0;
  std::size_t degree_ = 0;
  bool is_bipartite_;
};

/// Throws LimitError for a shape of more than Topology::kMaxCells.
void require_searchable(const Shape& shape);

}  // namespace taquin
