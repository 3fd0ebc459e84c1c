#include "pdb/table_key.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "board/shape_text.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// Of all the images of `cells`, the one that is least as a number.
TableView least_view(const Board& goal, CellSet cells, const Symmetry& turn, TableKind kind) {
  const Shape& turned = turn.image();
  const Shape shape =
      turned.is_plain() && turned.layers() == 1 ? Shape{turned.rows(), turned.columns()} : turned;
  const Topology topology(shape);

  std::optional<TableView> best;
  for (const Symmetry& symmetry : symmetries(shape)) {
    // A merged table tells rows from columns.
    if (kind == TableKind::merged && std::abs(symmetry(1) - symmetry(0)) != 1) continue;
    TableView view{{shape, 0, 0, kind}};
    for (Cell cell = 0; cell < shape.cells(); ++cell) view.table_cell.push_back(symmetry(turn(cell)));
    TableKey& image = view.key;
    for (const Cell cell : CellsOf(cells)) image.cells |= only(view.table_cell[cell]);
    image.blank = lowest(topology.region(view.table_cell[goal.blank()], ~image.cells));
    if (!best || std::pair(image.cells, image.blank) < std::pair(best->key.cells, best->key.blank))
      best = std::move(view);
  }
  for (const Cell cell : CellsOf(best->key.cells)) {
    best->tiles.push_back(
        goal[static_cast<Cell>(std::ranges::find(best->table_cell, cell) - best->table_cell.begin())]);
  }
  return *std::move(best);
}

}  // namespace

std::string TableKey::name() const {
  std::string text = fmt::format("{}-{}", file_name_of(shape), kTableKindNames[static_cast<int>(kind)]);
  if (is_deep) text += "-deep";
  if (is_pattern()) {
    text += "-cells";
    for (const Cell cell : CellsOf(cells)) text += fmt::format("-{}", cell);
  }
  return text + fmt::format("-blank-{}", blank);
}

void require_table_shape(const Shape& shape) {
  if (!shape.is_bipartite()) {
    throw UnsupportedError(fmt::format(
        "{} has an odd cycle, and pattern databases need moves that go between two colours of cells",
        shape.name()));
  }
  if (shape.cells() <= kMaxTableCells) return;
  throw LimitError(fmt::format("{} has {} cells, and pattern databases take at most {}", shape.name(),
                               shape.cells(), kMaxTableCells));
}

TableView view_of(const Board& goal, CellSet cells, TableKind kind) {
  require_table_shape(goal.shape());
  if (std::popcount(cells) > kMaxPatternTiles) {
    throw LimitError(
        fmt::format("a pattern has at most {} tiles, not {}", kMaxPatternTiles, std::popcount(cells)));
  }
  return least_view(goal, cells, Symmetry::longest_side_first(goal.shape()), kind);
}

TableView view_of(const Board& goal, const Symmetry& turn, TableKind kind) {
  return least_view(goal, (only(goal.shape().cells()) - 1) ^ only(goal.blank()), turn, kind);
}

}  // namespace taquin
