#include "pdb/table_key.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "board/goal_boards.hpp"
#include "board/shape_text.hpp"
#include "support/io/checksum.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

Shape table_shape(const Shape& turned) {
  return turned.is_plain() && turned.layers() == 1 ? Shape{turned.rows(), turned.columns()} : turned;
}

/// Kinds are numbered from 1 as they are first wanted.
std::string set_text(const Goal& goal, const Shape& shape, std::span<const Cell> table_cell) {
  std::vector<Cell> cells(table_cell.size());
  for (Cell cell = 0; cell < shape.cells(); ++cell) cells[table_cell[cell]] = cell;
  std::vector<Face> numbers(cells.size());
  std::vector<Face> held{kBlank};
  for (const std::vector<Tile>& kind : kinds_in_order(goal, cells))
    held.insert(held.end(), kind.size(), numbers[kind.front()] = held.back() + 1);
  std::vector<Face> wanted(cells.size());
  std::ranges::transform(cells, wanted.begin(), [&](Cell cell) {
    return goal.wanted_in(cell) == Goal::kAny ? kStar : numbers[goal.wanted_in(cell)];
  });
  return format_faces(shape, wanted) + '\n' + format_faces(shape, held);
}

/// Of all the images of a set, the one whose text comes first.
TableView least_view(const Goal& goal, const Symmetry& turn, TableKind kind) {
  const Shape shape = table_shape(turn.image());
  std::map<std::string, std::vector<Cell>> images;
  for (const Symmetry& symmetry : symmetries(shape)) {
    std::vector<Cell> table_cell(shape.cells());
    for (Cell cell = 0; cell < shape.cells(); ++cell) table_cell[cell] = symmetry(turn(cell));
    images.emplace(set_text(goal, shape, table_cell), table_cell);
  }
  return {key_of_set(shape, kind, images.begin()->first), images.begin()->second};
}

/// Of all the images of `cells`, the one that is least as a number.
TableView least_view(const Board& goal, CellSet cells, const Symmetry& turn, TableKind kind) {
  const Shape shape = table_shape(turn.image());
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

Goal TableKey::goal() const {
  if (set.empty()) return Board::in_order(shape, blank);
  const std::size_t end = set.find('\n');
  return {parse_faces(set.substr(0, end), shape).faces(), parse_faces(set.substr(end + 1), shape)};
}

TableKey key_of_set(const Shape& shape, TableKind kind, std::string set) {
  TableKey key{.shape = shape, .kind = kind, .set = std::move(set)};
  const Goal goal = key.goal();
  key.blank = goal.board.blank();
  for (Cell cell = 0; cell < shape.cells(); ++cell)
    key.cells |= goal.wanted_in(cell) > kBlank ? only(cell) : 0;
  return key;
}

std::string TableKey::name() const {
  std::string text = fmt::format("{}-{}", file_name_of(shape), kTableKindNames[static_cast<int>(kind)]);
  if (is_deep) text += "-deep";
  if (!set.empty()) return text + fmt::format("-set-{:016x}", hash_bytes(std::as_bytes(std::span(set))));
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

TableView view_of(const Goal& goal, const Symmetry& turn, TableKind kind) {
  if (!goal.is_plain()) return least_view(goal, turn, kind);
  return least_view(goal.board, (only(goal.shape().cells()) - 1) ^ only(goal.board.blank()), turn, kind);
}

}  // namespace taquin
