#include "verify/hypothesis/terms.hpp"

#include "board/rule/disorder.hpp"
#include "taquin/parity.hpp"

namespace taquin {

Terms blank_terms(const Board& goal, Cell blank) {
  const Shape& shape = goal.shape();
  Terms terms{};
  for (const int axis : kAxes) {
    terms[kBlankLayer + axis] = shape.coordinates(blank)[axis];
    terms[kLayerDistance + axis] = axis_distances(shape, blank, goal.blank())[axis];
    terms[kLayers + axis] = shape.side(static_cast<Axis>(axis));
  }
  for (std::size_t axis = kAxes.size(); axis < kAllAxes.size(); ++axis) {
    terms[kAxis4Distance + axis - kAxes.size()] =
        axis_distance(shape, static_cast<Axis>(axis), blank, goal.blank());
  }
  terms[kBlankDistance] = shape.distance(blank, goal.blank());
  terms[kCells] = shape.cells();
  return terms;
}

Terms terms_of(const Board& board, const Board& goal, const Limits& limits) {
  Terms terms = blank_terms(goal, board.blank());
  terms[kInversions] = count_inversions(board, goal, limits);
  terms[kSwaps] = count_swaps(board, goal, limits);
  terms[kManhattan] = manhattan_distance(board, goal, limits);
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell)
    terms[kMisplaced] += board[cell] != kBlank && board[cell] != goal[cell] ? 1 : 0;
  return terms;
}

}  // namespace taquin
