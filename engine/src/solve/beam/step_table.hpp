#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "taquin/shape.hpp"

namespace taquin {

/// A shape's moves, numbered without gaps so that a way takes few bits. `step ^ 1` undoes a step.
class StepTable {
 public:
  explicit StepTable(const Shape& shape) : wall_(shape.cells()) {
    for (const Move move : shape.moves()) {
      for (Cell cell = 0; cell < wall_; ++cell) {
        if (!shape.neighbour(cell, move)) continue;
        moves_.push_back(move);
        break;
      }
    }
    bits_ = std::bit_width(std::max<std::size_t>(moves_.size(), 2) - 1);
    targets_.assign((wall_ + 1) << bits_, wall_);
    for (Cell cell = 0; cell < wall_; ++cell) {
      for (int step = 0; step < size(); ++step)
        targets_[cell << bits_ | step] = shape.neighbour(cell, moves_[step]).value_or(wall_);
    }
  }

  [[nodiscard]] int size() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] int bits() const { return bits_; }
  [[nodiscard]] Move move(int step) const { return moves_[step]; }
  /// One more cell, which stands for all that is off the board.
  [[nodiscard]] Cell wall() const { return wall_; }
  [[nodiscard]] Cell after(Cell cell, int step) const { return targets_[cell << bits_ | step]; }

 private:
  Cell wall_;
  int bits_;
  std::vector<Move> moves_;
  std::vector<std::uint16_t> targets_;
};

}  // namespace taquin
