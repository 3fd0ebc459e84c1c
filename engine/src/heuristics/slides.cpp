#include "heuristics/slides.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace taquin {

SlideManhattan::SlideManhattan(const Board& goal) {
  const Shape& shape = goal.shape();
  for (const Axis axis : kAllAxes) {
    if (shape.side(axis) == 1) continue;
    OnAxis& its = axes_.emplace_back(OnAxis{shape.side(axis) - 1});
    for (Cell cell = 0; cell < shape.cells(); ++cell)
      its.of_home[goal[cell]] = its.of_cell[cell] = shape.coordinate(cell, axis);
  }
}

int SlideManhattan::start(Tiles tiles, std::uint8_t* /*memo*/) const {
  int slides = 0;
  for (const OnAxis& axis : axes_) {
    int sum = 0;
    for (std::size_t cell = 0; cell < tiles.size(); ++cell)
      sum += tiles[cell] == kBlank ? 0 : std::abs(axis.of_cell[cell] - axis.of_home[tiles[cell]]);
    slides += (sum + axis.longest_slide - 1) / axis.longest_slide;
  }
  return slides;
}

MergedTiles::Side::Side(const Board& goal, TableView its_view, TableCache& cache, const Limits& limits)
    : view(std::move(its_view)), index(view.key), table(cache.get(view.key, limits)) {
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell)
    class_of_tile[goal[cell]] = index.goal() >> 2 * view.table_cell[cell] & 3;
}

ClassBoard MergedTiles::Side::board_of(Tiles tiles) const {
  ClassBoard board = 0;
  for (std::size_t cell = 0; cell < tiles.size(); ++cell)
    board |= ClassBoard{class_of_tile[tiles[cell]]} << 2 * view.table_cell[cell];
  return board;
}

std::array<TableView, 2> MergedTiles::views_of(const Board& goal) {
  const Shape& shape = goal.shape();
  if (!has_merged_table(shape)) {
    throw UnsupportedError(
        fmt::format("in the metric multi, pdb takes a flat box of up to 16 cells, and not {}", shape.name()));
  }
  std::vector<Cell> same;
  std::vector<Cell> transposed;
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    same.push_back(cell);
    transposed.push_back(cell % shape.columns() * shape.rows() + cell / shape.columns());
  }
  return {view_of(goal, {shape, same}, TableKind::merged),
          view_of(goal, {{shape.columns(), shape.rows()}, transposed}, TableKind::merged)};
}

MergedTiles::MergedTiles(const Board& goal, TableCache& cache, const Limits& limits)
    : sides_{Side(goal, views_of(goal)[0], cache, limits), Side(goal, views_of(goal)[1], cache, limits)} {}

std::optional<std::uint64_t> MergedTiles::table_bytes() const {
  return sides_[0].table->bytes.size() +
         (sides_[0].table == sides_[1].table ? 0 : sides_[1].table->bytes.size());
}

int MergedTiles::Side::entry_of(Tiles tiles) const {
  const Cell blank = view.table_cell[std::ranges::find(tiles, kBlank) - tiles.begin()];
  return table->bytes[index.entry(board_of(tiles), blank, blank / view.key.shape.columns())];
}

int MergedTiles::start(Tiles tiles, std::uint8_t* /*memo*/) const {
  return std::max({sides_[0].entry_of(tiles), sides_[1].entry_of(tiles), 1}) - 1;
}

int MergedTiles::after_slide(Tiles tiles, Move last) const {
  const int entry = sides_[side_after(last)].entry_of(tiles);
  return entry == 1 ? 0 : entry;  // the goal's own entry is 1
}

}  // namespace taquin
