#include "taquin/parity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "board/move_costs.hpp"
#include "board/rule/disorder.hpp"
#include "taquin/blocks.hpp"
#include "taquin/errors.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

void check_in_at(std::int64_t step, const Limits& limits) {
  constexpr std::int64_t kInterval = 1 << 16;
  if (step % kInterval == kInterval - 1) throw_if_stopped(limits);
}

/// For each cell, the cell where its tile belongs.
std::vector<Cell> homes(const Board& board, const Board& goal) {
  require_same_shape(board, goal);
  const std::vector<Cell> home_of = goal.cells_by_tile();
  std::vector<Cell> cells(home_of.size());
  std::ranges::transform(board.tiles(), cells.begin(), [&](Tile tile) { return home_of[tile]; });
  return cells;
}

std::vector<Cell> homes_without_blank(const Board& board, const Board& goal) {
  std::vector<Cell> cells = homes(board, goal);
  cells.erase(cells.begin() + board.blank());
  return cells;
}

/// Whether a board of up to 64 cells has an odd number of inversions. It has no branch to mispredict.
bool is_odd(const Board& small) {
  std::uint64_t seen = 0;
  std::uint64_t inversions = 0;  // only the parity of its bits counts
  for (const Tile tile : small.tiles()) {
    inversions ^= seen >> tile;
    seen |= std::uint64_t{1} << tile;
  }
  return std::popcount(inversions) % 2 == 1;
}

}  // namespace

void require_same_shape(const Board& board, const Board& goal) {
  if (board.shape() == goal.shape()) return;
  throw InputError(
      fmt::format("the board is {} but the goal is {}", board.shape().name(), goal.shape().name()));
}

bool is_solvable(const Board& board, const Board& goal, const Limits& limits) {
  if (!board.shape().is_box()) return BlockRule(goal).accepts(board);
  if (board.shape().is_line()) return std::ranges::is_sorted(homes_without_blank(board, goal));
  require_same_shape(board, goal);
  const int swaps = board.shape().cells() > 64      ? count_swaps(board, goal, limits)
                    : is_odd(board) != is_odd(goal) ? 1
                                                    : 0;
  return (swaps + board.shape().distance(board.blank(), goal.blank())) % 2 == 0;
}

std::int64_t count_inversions(const Board& board, const Board& goal, const Limits& limits) {
  // A Fenwick tree counts, for each tile, the earlier tiles that belong after it.
  const int cells = board.shape().cells();
  std::vector<int> tree(cells + 1);
  std::int64_t inversions = 0;
  for (int counted = 0; const Cell home : homes_without_blank(board, goal)) {
    check_in_at(counted++, limits);
    for (int node = home + 1; node <= cells; node += node & -node) inversions += tree[node];
    for (int node = home + 1; node > 0; node -= node & -node) ++tree[node];
  }
  return inversions;
}

int count_swaps(const Board& board, const Board& goal, const Limits& limits) {
  // The tile that stands where each tile belongs: a permutation with the same cycles as `homes`.
  require_same_shape(board, goal);
  std::vector<Tile> usurper(goal.tiles().size());
  for (Cell cell = 0; cell < std::ssize(usurper); ++cell) usurper[goal[cell]] = board[cell];
  int swaps = 0;
  for (Tile tile = 0; tile < std::ssize(usurper); ++tile) {
    for (; usurper[tile] != tile; check_in_at(swaps++, limits))
      std::swap(usurper[tile], usurper[usurper[tile]]);
  }
  return swaps;
}

std::int64_t manhattan_distance(const Board& board, const Board& goal, const Limits& limits, Metric metric) {
  const std::vector<Cell> home = homes(board, goal);
  const bool searches = !board.shape().walls().empty() && board.shape().cells() > Shape::kMaxGraphCells;
  std::int64_t sum = 0;
  for (Cell cell = 0; cell < std::ssize(home); ++cell) {
    check_in_at(cell, limits);
    if (cell == board.blank() || cell == home[cell]) continue;
    if (searches) throw_if_stopped(limits);
    sum += cost_between(board.shape(), board[cell], cell, home[cell], metric);
  }
  return sum;
}

}  // namespace taquin
