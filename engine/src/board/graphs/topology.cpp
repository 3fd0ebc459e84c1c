#include "board/graphs/topology.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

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
  std::array<CellSet, kMaxCells> lower_ends{};  // by gap
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    if (shape.distance(0, cell) % 2 == 1) dark_ |= only(cell);
    for (const Move move : shape.moves()) {
      const auto next = shape.neighbour(cell, move);
      if (!next || single_axis.value_or(axis_of(move)) != axis_of(move)) continue;
      steps_[cell].push_back({move, *next});
      targets_[cell * move_count_ + static_cast<std::size_t>(move)] = *next;
      neighbours_[cell] |= only(*next);
      if (*next > cell) lower_ends[*next - cell] |= only(cell);
    }
    std::ranges::sort(steps_[cell], {}, &Step::cell);
    degree_ = std::max(degree_, steps_[cell].size());
  }
  for (int gap = 1; gap < kMaxCells; ++gap) {
    if (lower_ends[gap] != 0) parallels_.push_back({gap, lower_ends[gap]});
  }
}

CellSet Topology::region(Cell start, CellSet open) const {
  CellSet reached = only(start);
  for (CellSet before = 0; reached != before && (open & ~reached) != 0;) {
    before = reached;
    for (const auto& [gap, lower_ends] : parallels_)
      reached |= ((reached & lower_ends) << gap | (reached >> gap & lower_ends)) & open;
  }
  return reached;
}

}  // namespace taquin
