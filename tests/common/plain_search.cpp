#include "common/plain_search.hpp"

#include <algorithm>
#include <deque>
#include <numeric>

namespace taquin::testing {

Key key_of(const Board& board) { return {board.tiles().begin(), board.tiles().end()}; }

Board board_of(const Shape& shape, const Key& key) { return {shape, {key.begin(), key.end()}}; }

std::vector<Key> plain_neighbours(const Shape& shape, const Key& key, bool multi) {
  const int blank = static_cast<int>(key.find('\0'));
  std::vector<Key> found;
  if (shape.is_graph()) {
    for (const Move move : shape.moves()) {
      const auto cell = shape.neighbour(blank, move);
      if (!cell) continue;
      Key& next = found.emplace_back(key);
      std::swap(next[blank], next[*cell]);
    }
    return found;
  }
  const std::vector<int> sides = shape.sides();
  int stride = 1;
  for (auto side = sides.rbegin(); side != sides.rend(); stride *= *side++) {
    for (const int sign : {-1, 1}) {
      Key next = key;
      for (int at = shape.place(blank), to = 0;; at = to) {
        const int line = at / stride % *side;
        const int next_line = shape.is_torus() && *side > 2 ? (line + sign + *side) % *side : line + sign;
        to = at + (next_line - line) * stride;
        if (next_line < 0 || next_line == *side || shape.cell_in(to) == Shape::kWall) break;
        std::swap(next[shape.cell_in(at)], next[shape.cell_in(to)]);
        found.push_back(next);
        if (!multi) break;
      }
    }
  }
  return found;
}

Distances plain_distances(const Board& start, bool multi, int max_depth) {
  Distances distances{{key_of(start), 0}};
  for (std::deque<Key> queue{key_of(start)}; !queue.empty(); queue.pop_front()) {
    const int depth = distances[queue.front()];
    if (depth == max_depth) break;
    for (const Key& next : plain_neighbours(start.shape(), queue.front(), multi)) {
      if (distances.try_emplace(next, depth + 1).second) queue.push_back(next);
    }
  }
  return distances;
}

Distances plain_pattern_distances(const Board& goal, const std::vector<Cell>& cells) {
  Key start(goal.shape().cells(), '?');
  start[goal.blank()] = '\0';
  for (const Cell cell : cells) start[cell] = static_cast<char>(goal[cell]);
  Distances distances;
  std::deque<std::pair<Key, int>> queue{{start, 0}};
  while (!queue.empty()) {
    const auto [key, depth] = queue.front();
    queue.pop_front();
    if (!distances.try_emplace(key, depth).second) continue;
    for (const Key& next : plain_neighbours(goal.shape(), key)) {
      if (next[key.find('\0')] == '?') {
        queue.emplace_front(next, depth);
      } else {
        queue.emplace_back(next, depth + 1);
      }
    }
  }
  return distances;
}

std::vector<std::uint64_t> histogram(const Distances& distances) {
  std::vector<std::uint64_t> counts;
  for (const auto& [key, depth] : distances) {
    counts.resize(std::max<std::size_t>(counts.size(), depth + 1));
    ++counts[depth];
  }
  return counts;
}

std::vector<Board> all_arrangements(const Shape& shape) {
  std::vector<Tile> tiles(shape.cells());
  std::iota(tiles.begin(), tiles.end(), 0);
  std::vector<Board> boards;
  do {
    boards.emplace_back(shape, tiles);
  } while (std::next_permutation(tiles.begin(), tiles.end()));
  return boards;
}

}  // namespace taquin::testing
