#pragma once

#include <optional>

#include "support/disjoint_sets.hpp"
#include "taquin/board.hpp"

namespace taquin {

/// Makes the loops of a certificate one at a time. A loop starts at the goal, takes the blank to a unit
/// square, round it and back, and so turns three tiles. Only loops that link new tiles are made.
/// On a line, the one loop walks to both ends and back.
class CertificateMaker {
 public:
  /// Throws LimitError if the loops would pass kMaxLoopMoves.
  explicit CertificateMaker(const Board& goal);
  static void require_fits(const Shape& shape);

  static constexpr double kMaxLoopMoves = 5e9;

  std::optional<Moves> next();

 private:
  std::optional<Moves> loop_round(Cell corner, Axis first, Axis second);

  Shape shape_;
  Cell blank_;
  std::vector<std::array<Axis, 2>> planes_;
  DisjointSets linked_;
  int squares_tried_ = 0;
};

}  // namespace taquin
