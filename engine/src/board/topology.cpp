#include "board/topology.hpp"

#include <fmt/format.h>

#include "taquin/errors.hpp"

namespace taquin {

Grid::Grid(const Shape& shape, std::optional<Axis> single_axis) {
  if (shape.cells() > kMaxCells) {
    throw LimitError(fmt::format("{} has {} cells, and this search takes at most {}", shape.name(),
                                 shape.cells(), kMaxCells));
  }
  neighbours_.resize(shape.cells());
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    if (shape.distance(0, cell) % 2 == 1) dark_ |= only(cell);
    for (const Move move : kMoves) {
      const auto next = shape.neighbour(cell, move);
      if (next && single_axis.value_or(axis_of(move)) == axis_of(move)) neighbours_[cell] |= only(*next);
    }
  }
}

CellSet Grid::region(Cell start, CellSet open) const {
  CellSet reached = only(start);
  for (CellSet rim = reached; rim != 0; reached |= rim) {
    CellSet around = 0;
    for (const Cell cell : CellsOf(rim)) around |= neighbours_[cell];
    rim = around & open & ~reached;
  }
  return reached;
}

}  // namespace taquin
