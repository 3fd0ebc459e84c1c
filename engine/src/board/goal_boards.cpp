#include "board/goal_boards.hpp"

#include <algorithm>
#include <utility>

#include "taquin/blocks.hpp"
#include "taquin/parity.hpp"

namespace taquin {
namespace {

/// By kind, the first at the back.
std::vector<std::vector<Tile>> stacks_of(const Goal& goal, std::span<const Tile> tiles) {
  std::vector<std::vector<Tile>> stacks(tiles.size());
  for (const Tile tile : tiles) stacks[goal.kind_of(tile)].push_back(tile);
  for (std::vector<Tile>& stack : stacks) std::ranges::reverse(stack);
  return stacks;
}

Tile pop(std::vector<Tile>& stack) {
  const Tile tile = stack.back();
  stack.pop_back();
  return tile;
}

/// The kinds that are left for the free cells, ascending.
Pattern spare_kinds(const Goal& goal) {
  Pattern kinds;
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
    if (goal.wanted_in(cell) == Goal::kAny) kinds.push_back(goal.kind_of(goal.board[cell]));
  }
  std::ranges::sort(kinds);
  return kinds;
}

double count_orders(Pattern kinds) {
  std::ranges::sort(kinds);
  double orders = 1;
  for (int at = 0, run = 0; at < std::ssize(kinds); ++at) {
    run = at > 0 && kinds[at] == kinds[at - 1] ? run + 1 : 1;
    orders = orders * (at + 1) / run;
  }
  return orders;
}

}  // namespace

Board meeting_board(const Goal& goal, std::span<const Tile> tiles) {
  auto stacks = stacks_of(goal, tiles);
  std::vector<Tile> placed(tiles.size());
  std::vector<bool> is_taken(tiles.size());
  for (Cell cell = 0; cell < std::ssize(placed); ++cell) {
    if (goal.wanted_in(cell) != Goal::kAny) is_taken[placed[cell] = pop(stacks[goal.wanted_in(cell)])] = true;
  }
  auto next = tiles.begin();
  for (Cell cell = 0; cell < std::ssize(placed); ++cell) {
    if (goal.wanted_in(cell) != Goal::kAny) continue;
    while (is_taken[*next]) ++next;
    placed[cell] = *next++;
  }
  return goal.board.rearranged(std::move(placed));
}

std::vector<std::vector<Tile>> kinds_in_order(const Goal& goal, std::span<const Cell> cells) {
  std::vector<std::vector<Tile>> by_kind(cells.size());
  for (Tile tile = 1; tile < std::ssize(cells); ++tile) by_kind[goal.kind_of(tile)].push_back(tile);
  std::vector<std::vector<Tile>> kinds;
  const auto take = [&](Tile kind) {
    if (kind != Goal::kAny && !by_kind[kind].empty()) kinds.push_back(std::exchange(by_kind[kind], {}));
  };
  for (const Cell cell : cells) take(goal.wanted_in(cell));
  for (Tile kind = 0; kind < std::ssize(cells); ++kind) take(kind);
  return kinds;
}

std::optional<Cell> blank_colour(const Goal& goal) {
  const Shape& shape = goal.shape();
  if (!shape.is_bipartite()) return std::nullopt;
  const std::vector<int> distances =
      goal.has_free_blank() ? shape.distances_from(goal.board.blank()) : std::vector<int>();
  for (Cell cell = 0; cell < std::ssize(distances); ++cell) {
    if (goal.wanted_in(cell) == Goal::kAny && distances[cell] % 2 == 1) return std::nullopt;
  }
  return goal.board.blank();
}

Pattern pattern_of(const Board& board, const Goal& goal) {
  Pattern pattern(board.tiles().size());
  std::ranges::transform(board.tiles(), pattern.begin(), [&](Tile tile) { return goal.kind_of(tile); });
  return pattern;
}

Board board_of(Pattern pattern, const Goal& goal) {
  if (!goal.is_plain()) {
    std::vector<Tile> next(pattern.size());  // by kind: where to look for its next tile
    for (Tile& tile : pattern) {
      Tile& found = next[tile];
      while (goal.kind_of(found) != tile) ++found;
      tile = found++;
    }
  }
  return goal.board.rearranged(std::move(pattern));
}

double count_patterns(const Goal& goal) { return count_orders(pattern_of(goal.board, goal)); }
double count_meeting_patterns(const Goal& goal) { return count_orders(spare_kinds(goal)); }

double count_solvable_patterns(const Goal& goal) {
  if (goal.is_plain()) return count_solvable(goal.shape());
  if (std::ranges::max(goal.kind_sizes()) > 1)
    return std::min(count_patterns(goal), count_solvable(goal.shape()) * count_meeting_patterns(goal));
  // The goal is two boards, which may or may not reach each other.
  bool are_joined = true;
  for_each_meeting_pattern(goal, [&](const Pattern& pattern) {
    are_joined = are_joined && is_solvable(board_of(pattern, goal), goal.board);
  });
  return count_solvable(goal.shape()) * (are_joined ? 1 : 2);
}

void for_each_meeting_pattern(const Goal& goal, const std::function<void(const Pattern&)>& visit) {
  Pattern spare = spare_kinds(goal);
  Pattern pattern(goal.shape().cells());
  do {
    auto next = spare.begin();
    for (Cell cell = 0; cell < std::ssize(pattern); ++cell)
      pattern[cell] = goal.wanted_in(cell) == Goal::kAny ? *next++ : goal.wanted_in(cell);
    visit(pattern);
  } while (std::ranges::next_permutation(spare).found);
}

}  // namespace taquin
