#include "bfs/sweep/stage.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "board/goal_boards.hpp"
#include "taquin/parity.hpp"

namespace taquin {

Stage::Stage(Goal goal, const Symmetry& turn)
    : goal_(std::move(goal)),
      shape_(turn.image()),
      board_cell_(shape_.cells()),
      numbers_(shape_.cells(), -1),
      has_both_colours_(!blank_colour(goal_)) {
  for (Cell cell = 0; cell < shape_.cells(); ++cell) board_cell_[turn(cell)] = cell;
  std::vector<std::vector<Tile>> kinds = kinds_in_order(goal_, board_cell_);
  if (!goal_.is_plain()) {
    const auto largest = std::ranges::max_element(kinds.rbegin(), kinds.rend(), {}, &std::vector<Tile>::size);
    left_out_ = std::exchange(*largest, {});
  }
  for (const std::vector<Tile>& kind : kinds) {
    copies_ *= approximate_factorial(static_cast<int>(kind.size()));
    for (const Tile tile : kind) numbers_[tile] = tiles();
    tile_by_number_.insert(tile_by_number_.end(), kind.begin(), kind.end());
  }
}

CohortIndex Stage::cohorts(std::optional<Axis> axis) const {
  return {Topology(shape_, axis), tiles(), goal_.is_plain() ? BlankIn::region : BlankIn::cell};
}

void Stage::for_each_start(const std::function<void(const Arrangement&)>& visit) const {
  std::vector<int> renamed(tiles());
  std::iota(renamed.begin(), renamed.end(), 0);
  // The orders of each kind turn over like the digits of a number.
  const auto rename_next = [&] {
    for (int first = 0, end = 0; first < tiles(); first = end) {
      while (end < tiles() && goal_.kind_of(tile_by_number_[end]) == goal_.kind_of(tile_by_number_[first]))
        ++end;
      if (std::next_permutation(renamed.begin() + first, renamed.begin() + end)) return true;
    }
    return false;
  };
  for_each_meeting_pattern(goal_, [&](const Pattern& pattern) {
    const Arrangement first = arrangement(pattern);
    do {
      Arrangement start = first;
      for (int slot = 0; slot < tiles(); ++slot) start.order.tiles[slot] = renamed[first.order.tiles[slot]];
      visit(start);
    } while (rename_next());
  });
}

bool Stage::is_first_copy(const Arrangement& arrangement) const {
  CellSet seen = 0;
  for (int slot = 0; slot < tiles(); ++slot) {
    const int number = arrangement.order.tiles[slot];
    const Tile tile = tile_by_number_[number];
    if (goal_.kind_of(tile) != tile && !contains(seen, number - 1)) return false;
    seen |= only(number);
  }
  return true;
}

Board Stage::board(const Arrangement& arrangement) const {
  std::vector<Tile> placed(shape_.cells(), kBlank);
  auto filler = left_out_.begin();
  for (Cell cell = 0, slot = 0; cell < shape_.cells(); ++cell) {
    if (cell == arrangement.blank) continue;
    placed[board_cell_[cell]] =
        contains(arrangement.occupied, cell) ? tile_by_number_[arrangement.order.tiles[slot++]] : *filler++;
  }
  return goal_.board.rearranged(std::move(placed));
}

Board Stage::board_at(const ChunkSpace& space, const BitAddress& address) const {
  Board found = board(space.arrangement(address));
  if (!space.placements().has_twins() || is_solvable(found, goal_.board)) return found;
  const std::vector<Cell> cells = found.cells_by_tile();
  const int twin = space.placements().chunk_tiles();
  found.exchange(cells[tile_by_number_[twin]], cells[tile_by_number_[twin + 1]]);
  return found;
}

}  // namespace taquin
