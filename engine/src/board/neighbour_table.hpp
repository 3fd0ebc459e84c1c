#pragma once

#include <span>
#include <vector>

#include "taquin/shape.hpp"

namespace taquin {

/// The moves from each cell, worked out once.
class NeighbourTable {
 public:
  struct Step {
    Move move;
    Cell cell;
  };

  explicit NeighbourTable(const Shape& shape) : steps_(shape.cells()) {
    for (const Move move : {Move::front, Move::up, Move::left, Move::right, Move::down, Move::back}) {
      offsets_[static_cast<int>(move)] = sign_of(move) * shape.stride(axis_of(move));
      for (Cell cell = 0; cell < shape.cells(); ++cell) {
        if (const auto next = shape.neighbour(cell, move)) steps_[cell].push_back({move, *next});
      }
    }
  }

  /// In the order of the cells reached, which on a flat board is Korf's: up, left, right, down.
  [[nodiscard]] std::span<const Step> of(Cell cell) const { return steps_[cell]; }
  /// For a move that is legal.
  [[nodiscard]] Cell after(Cell cell, Move move) const { return cell + offsets_[static_cast<int>(move)]; }

 private:
  std::vector<std::vector<Step>> steps_;
  std::array<int, kMoves.size()> offsets_{};
};

}  // namespace taquin
