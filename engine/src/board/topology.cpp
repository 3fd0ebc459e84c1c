#include "board/topology.hpp"

#include <fmt/format.h>

#include "taquin/errors.hpp"

namespace taquin {

void require_searchable(const Shape& shape) {
  if (shape.cells() <= Topology::kMaxCells) return;
  throw LimitError(fmt::format("{} has {} cells, and this search takes at most {}", shape.name(),
                               shape.cells(), Topology::kMaxCells));
}

Topology::Topology(const Shape& shape, std::optional<Axis> single_axis) {
  require_searchable(shape);
  steps_.resize(shape.cells());
  targets_.resize(shape.cells());
  neighbours_.resize(shape.cells());
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    if (shape.distance(0, cell) % 2 == 1) dark_ |= only(cell);
    for (const Move move : {Move::front, Move::up, Move::left, Move::right, Move::down, Move::back}) {
      const auto next = shape.neighbour(cell, move);
      if (!next || single_axis.value_or(axis_of(move)) != axis_of(move)) continue;
      steps_[cell].push_back({move, *next});
      targets_[cell][static_cast<std::size_t>(move)] = *next;
      neighbours_[cell] |= only(*next);
    }
  }
}

bool Topology::is_bipartite() const {
  for (Cell cell = 0; cell < cells(); ++cell) {
    if ((neighbours_[cell] & (contains(dark_, cell) ? dark_ : ~dark_)) != 0) return false;
  }
  return true;
}

CellSet Topology::region(Cell start, CellSet open) const {
  CellSet reached = only(start);
  for (CellSet rim = reached; rim != 0; reached |= rim) {
    CellSet around = 0;
    for (const Cell cell : CellsOf(rim)) around |= neighbours_[cell];
    rim = around & open & ~reached;
  }
  return reached;
}

}  // namespace taquin
