#include "heuristics/linear_conflict.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "taquin/errors.hpp"

namespace taquin {

LinearConflict::LinearConflict(const Board& goal) : manhattan_(goal) {
  const Shape& shape = goal.shape();
  if (!suits(shape))
    throw UnsupportedError(
        fmt::format("linear-conflict needs lines with two ends, and {} has none", shape.name()));
  for (const Axis axis : kAllAxes) {
    if (shape.side(axis) == 1) continue;
    Lines lines{static_cast<int>(axes_.size())};
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      const auto before = shape.neighbour(cell, move_along(axis, -1));
      const Cell line = before ? lines.line_of_cell[*before] : cell;
      lines.line_of_tile[goal[cell]] = lines.line_of_cell[cell] = line;
      lines.place_of_tile[goal[cell]] = std::popcount(lines.cells_of_line[line]);
      lines.cells_of_line[line] |= only(cell);
    }
    lines.line_of_tile[kBlank] = Topology::kMaxCells;
    axes_.push_back(lines);
  }
}

int LinearConflict::sidesteps(const Lines& lines, Cell line, Tiles tiles, Cell cell, Tile tile) {
  // All but a longest ascending run must step aside. Patience sorting finds its length, with the piles'
  // tops as a bit set: each tile replaces the least top above it, or starts a pile.
  CellSet tops = 0;
  int residents = 0;
  for (const Cell at : CellsOf(lines.cells_of_line[line])) {
    const Tile here = at == cell ? tile : tiles[at];
    if (lines.line_of_tile[here] != line) continue;
    const CellSet place = only(lines.place_of_tile[here]);
    const CellSet above = tops & -place;
    tops = (tops ^ (above & -above)) | place;
    ++residents;
  }
  return residents - std::popcount(tops);
}

int LinearConflict::penalty(const std::uint8_t* memo) const {
  return 2 * (axes_.size() > 2 ? *std::max_element(memo, memo + axes_.size()) : memo[0] + memo[1]);
}

int LinearConflict::start(Tiles tiles, std::uint8_t* memo) const {
  std::fill_n(memo, kAllAxes.size(), 0);
  for (const Lines& lines : axes_) {
    for (Cell cell = 0; cell < std::ssize(tiles); ++cell) {
      if (lines.line_of_cell[cell] == cell)
        memo[lines.number] += sidesteps(lines, cell, tiles, cell, tiles[cell]);
    }
  }
  return manhattan_.start(tiles, memo) + penalty(memo);
}

int LinearConflict::follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const {
  const Tile tile = tiles[to];
  const int distance = before - penalty(memo) + manhattan_.change(tile, from, to);
  for (const Lines& lines : axes_) {
    // Only the tile's own line can change, and only if the tile enters or leaves it.
    const Cell line = lines.line_of_tile[tile];
    const bool enters = lines.line_of_cell[to] == line;
    if (enters == (lines.line_of_cell[from] == line)) continue;
    const Cell cell = enters ? to : from;
    const int added = sidesteps(lines, line, tiles, cell, tile) - sidesteps(lines, line, tiles, cell, kBlank);
    memo[lines.number] += enters ? added : -added;
  }
  return distance + penalty(memo);
}

}  // namespace taquin
