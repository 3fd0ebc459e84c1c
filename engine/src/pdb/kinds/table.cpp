#include "pdb/kinds/table.hpp"

#include "taquin/errors.hpp"

namespace taquin {
namespace {

struct Position {
  PatternState state;
  Cell blank;
};

/// Takes one move towards the pattern, if there is one. Only the value's last two bits matter.
bool step_down(const Table& table, Position& at, int value) {
  const PatternIndex& index = *table.index;
  const Topology& topology = index.cohorts().topology();
  const CellSet region = topology.region(at.blank, ~at.state.cells());
  for (const Cell from : CellsOf(at.state.cells())) {
    for (const Cell to : CellsOf(topology.neighbours(from) & region)) {
      const PatternState next = index.moved(at.state, from, to);
      if (table.value_after(value, next, from) > value) continue;
      at = {next, from};
      return true;
    }
  }
  return false;
}

}  // namespace

double Table::estimate_bytes(const Pattern& pattern) {
  const int cells = pattern.shape.cells();
  const double entries =
      static_cast<double>(kBinomial[cells][pattern.tiles()] * order_words(pattern.tiles())) * kInnerOrders;
  // The regions of a set grow with the share of cells that it takes: 1.4 for 6 of 25, 2.7 for 8 of 16.
  const double share = 1.0 * pattern.tiles() / cells;
  return pattern.kind == TableKind::additive ? entries : entries / 8 * (1 + 7 * share * share);
}

int Table::value(PatternState state, Cell blank) const {
  if (pattern.kind == TableKind::additive) return value_after(0, state, blank);
  const auto entry_of = [&](const Position& at) {
    return index->entry<TableKind::zero_aware>(at.state, at.blank);
  };
  const std::uint64_t home = entry_of({{pattern.cells, Order::ascending(pattern.tiles())}, pattern.blank});
  Position at{state, blank};
  const std::uint64_t start = entry_of(at);
  const int last_bits = 2 * (bytes[start / 8] >> start % 8 & 1) +
                        index->cohorts().topology().colour(state.cells() ^ pattern.cells);
  for (int steps = 0; steps < kUnreachable; ++steps) {
    if (at.state.cells() == pattern.cells && entry_of(at) == home) return steps;
    if (!step_down(*this, at, (last_bits - steps) & 3)) break;
  }
  throw FileError("the table " + pattern.name() + " has an entry with no way down to 0");
}

}  // namespace taquin
