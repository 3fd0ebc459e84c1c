#include "board/graphs/topology.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "taquin/errors.hpp"

namespace taquin {

void require_searchable(const Shape& shape) {
  if (shape.cells() <= Topology::kMaxCells) return;
  throw LimitError(fmt::format("{} has {} cells, and this search takes at most {}", shape.name(),
                               shape.cells(), Topology::kMaxCells));
}

Topology::Topology(const Shape& shape, std::optional<Axis> single_axis)
    : move_count_(shape.moves().size()), is_bipartite_(shape.is_bipartite()) {
  require_searchable(shape);
  steps_.resize(shape.cells());
  targets_.resize(shape.cells() * move_count_);
  neighbours_.resize(shape.cells());
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    if (shape.distance(0, cell) % 2 == 1) dark_ |= only(cell);
    for (const Move move : shape.moves()) {
      const auto next = shape.neighbour(cell, move);
      if (!next || single_axis.value_or(axis_of(move)) != axis_of(move)) continue;
      steps_[cell].push_back({move, *next});
      targets_[cell * move_count_ + static_cast<std::size_t>(move)] = *next;
      neighbours_[cell] |= only(*next);
    }
    std::ranges::sort(steps_[cell], {}, &Step::cell);
    degree_ = std::max(degree_, steps_[cell].size());
  }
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
