#include "taquin/blocks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "board/graphs/paths.hpp"
#include "board/packing/combinatorics.hpp"
#include "board/rule/disorder.hpp"
#include "board/rule/loop_group.hpp"

namespace taquin {
namespace {

constexpr std::uint32_t kNoBlock = UINT32_MAX;

}  // namespace

/// Hopcroft and Tarjan's depth-first search, from the blank: where nothing below a cell has an edge to above
/// its parent, the cells left open since then are a block.
BlockRule::BlockRule(Board goal)
    : goal_(std::move(goal)),
      homes_(goal_.cells_by_tile()),
      block_of_(homes_.size(), kNoBlock),
      slot_of_(homes_.size()) {
  struct Visit {
    Cell cell;
    int highest;             ///< the least depth that an edge from below it reaches
    std::uint32_t first;     ///< its place among the open cells
    std::uint32_t turn = 0;  ///< the next move to try
  };
  const Shape& shape = goal_.shape();
  const std::span<const Move> moves = shape.moves();
  std::vector<int> depths(homes_.size(), -1);
  std::vector<Cell> open;
  std::vector<Visit> path{{goal_.blank(), 0, 0}};
  depths[goal_.blank()] = 0;
  while (path.size() > 1 || path.back().turn < moves.size()) {
    Visit& visit = path.back();
    if (visit.turn == moves.size()) {
      const Visit done = visit;
      path.pop_back();
      path.back().highest = std::min(path.back().highest, done.highest);
      if (done.highest < depths[path.back().cell]) continue;
      add_block(path.back().cell, {open.begin() + done.first, open.end()}, depths);
      open.resize(done.first);
    } else if (const auto next = shape.neighbour(visit.cell, moves[visit.turn++]);
               next && depths[*next] >= 0) {
      visit.highest = std::min(visit.highest, depths[*next]);
    } else if (next) {
      depths[*next] = static_cast<int>(path.size());
      path.push_back({*next, depths[*next], static_cast<std::uint32_t>(open.size())});
      open.push_back(*next);
    }
  }
}

void BlockRule::add_block(Cell entry, std::vector<Cell> cells, std::span<const int> depths) {
  const Shape& shape = goal_.shape();
  for (int slot = 0; slot < std::ssize(cells); ++slot) {
    block_of_[cells[slot]] = blocks_.size();
    slot_of_[cells[slot]] = slot;
  }
  bool is_odd = false;
  std::size_t ends = 0;  // of edges
  std::vector<Cell> forks;
  const auto survey = [&](Cell cell) {
    std::size_t degree = 0;
    for (const Move move : shape.moves()) {
      const auto next = shape.neighbour(cell, move);
      if (!next || (*next != entry && block_of_[*next] != blocks_.size())) continue;
      ++degree;
      is_odd = is_odd || (depths[cell] - depths[*next]) % 2 == 0;
    }
    ends += degree;
    if (degree > 2 && forks.size() < 2) forks.push_back(cell);
  };
  survey(entry);
  std::ranges::for_each(cells, survey);

  BlockKind kind = is_odd ? BlockKind::odd : BlockKind::bipartite;
  if (forks.empty()) kind = cells.size() == 1 ? BlockKind::edge : BlockKind::cycle;
  // Of the four blocks of 7 cells and 8 edges, one is bipartite, and two have their forks side by side.
  const auto joins_forks = [&](Move move) { return shape.neighbour(forks[0], move) == forks[1]; };
  if (cells.size() == 6 && ends == 16 && is_odd && std::ranges::none_of(shape.moves(), joins_forks))
    kind = BlockKind::theta0;
  blocks_.push_back({kind, entry, std::move(cells)});
}

Board BlockRule::with_blank_home(Board board) const {
  require_same_shape(board, goal_);
  board.apply(shortest_path(board.shape(), board.blank(), goal_.blank()));
  return board;
}

std::optional<Obstacle> BlockRule::obstacle(const Board& board) const {
  const Board homed = with_blank_home(board);
  for (Cell cell = 0; cell < std::ssize(homes_); ++cell) {
    if (block_of_[homes_[homed[cell]]] != block_of_[cell]) return Obstacle{block_of_[cell], homed[cell]};
  }
  for (std::size_t at = 0; at < blocks_.size(); ++at) {
    std::vector<int> order(blocks_[at].cells.size());
    std::ranges::transform(blocks_[at].cells, order.begin(),
                           [&](Cell cell) { return slot_of_[homes_[homed[cell]]]; });
    if (!allows(blocks_[at], std::move(order))) return Obstacle{at};
  }
  return std::nullopt;
}

bool BlockRule::allows(const Block& block, std::vector<int> order) const {
  if (block.kind == BlockKind::bipartite) return is_even(std::move(order));
  if (block.kind == BlockKind::theta0) return std::ranges::count(orders(block), order) > 0;
  if (block.kind != BlockKind::cycle) return true;
  std::ranges::rotate(order, std::ranges::find(order, 0));
  return std::ranges::is_sorted(order);
}

std::vector<std::vector<int>> BlockRule::orders(const Block& block) const {
  std::vector<std::vector<int>> listed;
  if (block.kind == BlockKind::theta0) {
    for (const auto& [order, moves] : group_of(generating_loops(goal_.shape(), block.entry, block.cells)))
      listed.push_back(order);
    return listed;
  }
  std::vector<int> order(block.cells.size());
  std::iota(order.begin(), order.end(), 0);
  while (listed.size() < order.size()) {
    listed.push_back(order);
    std::ranges::rotate(order, order.begin() + 1);
  }
  return listed;
}

Board BlockRule::random_board(Random& random) const {
  const Shape& shape = goal_.shape();
  std::vector<Tile> tiles(shape.cells(), kBlank);
  for (const Block& block : blocks_) {
    std::vector<int> order(block.cells.size());
    std::iota(order.begin(), order.end(), 0);
    if (block.kind == BlockKind::theta0) {
      const auto listed = orders(block);
      order = listed[random.below(listed.size())];
    } else if (block.kind == BlockKind::cycle) {
      std::ranges::rotate(order, order.begin() + static_cast<int>(random.below(order.size())));
    } else {
      random.shuffle(std::span(order));
      if (!allows(block, order)) std::swap(order[0], order[1]);
    }
    for (std::size_t slot = 0; slot < order.size(); ++slot)
      tiles[block.cells[slot]] = goal_[block.cells[order[slot]]];
  }
  Board board = goal_.rearranged(std::move(tiles));
  board.apply(shortest_path(shape, board.blank(), static_cast<Cell>(random.below(shape.cells()))));
  return board;
}

double BlockRule::count() const {
  constexpr int kOrdersOfTheta0 = 120;
  double count = goal_.shape().cells();
  for (const Block& block : blocks_) {
    const auto tiles = static_cast<int>(block.cells.size());
    if (block.kind == BlockKind::cycle) count *= tiles;
    if (block.kind == BlockKind::theta0) count *= kOrdersOfTheta0;
    if (has_few_orders(block.kind)) continue;
    for (int factor = block.kind == BlockKind::odd ? 2 : 3; factor <= tiles; ++factor) count *= factor;
  }
  return count;
}

std::string BlockRule::text() const {
  std::map<std::pair<std::size_t, BlockKind>, int, std::greater<>> counts;
  for (const Block& block : blocks_) ++counts[{block.cells.size() + 1, block.kind}];
  std::vector<std::string> parts;
  for (const auto& [key, count] : counts) {
    const auto [cells, kind] = key;
    std::string& part = parts.emplace_back(kBlockKindNames[static_cast<std::size_t>(kind)]);
    if (kind != BlockKind::edge && kind != BlockKind::theta0) part += fmt::format("({})", cells);
    if (count > 1) part += fmt::format("*{}", count);
  }
  return fmt::to_string(fmt::join(parts, " "));
}

double count_solvable(const Shape& shape) {
  if (!shape.is_box()) return BlockRule(Board::blank_first(shape)).count();
  return shape.is_line() ? shape.cells() : approximate_factorial(shape.cells()) / 2;
}

}  // namespace taquin
