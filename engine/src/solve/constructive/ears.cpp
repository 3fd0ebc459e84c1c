#include "solve/constructive/ears.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace taquin {
namespace {

using Cells = std::unordered_set<Cell>;

/// A breadth-first tree, grown a cell at a time.
struct Tree {
  struct Link {
    Cell parent;
    int depth;
  };

  explicit Tree(Cell root) : queue{root}, links{{root, {root, 0}}} {}

  /// Returns whether the cell is new.
  bool add(Cell cell, Cell parent) {
    if (!links.try_emplace(cell, Link{parent, links[parent].depth + 1}).second) return false;
    queue.push_back(cell);
    return true;
  }

  std::vector<Cell> queue;
  std::unordered_map<Cell, Link> links;
};

/// The first cycle that a search from `root` closes, or with `odd` the first odd one.
std::vector<Cell> cycle_near(const Shape& shape, const Cells& block, Cell root, bool odd, std::size_t& work) {
  Tree tree(root);
  for (std::size_t at = 0;; ++at, ++work) {
    const Cell cell = tree.queue[at];
    for (const Move move : shape.moves()) {
      const auto next = shape.neighbour(cell, move);
      if (!next || !block.contains(*next) || tree.add(*next, cell)) continue;
      const int rise = tree.links[*next].depth - tree.links[cell].depth;
      if (rise != (odd ? 0 : 1)) continue;
      std::vector<Cell> cycle{cell};
      std::vector<Cell> other_side{*next};
      if (rise == 1) other_side.push_back(tree.links[*next].parent);
      while (cycle.back() != other_side.back()) {
        cycle.push_back(tree.links[cycle.back()].parent);
        other_side.push_back(tree.links[other_side.back()].parent);
      }
      cycle.insert(cycle.end(), other_side.rbegin() + 1, other_side.rend());
      return cycle;
    }
  }
}

std::vector<Cell> short_cycle(const Shape& shape, const Block& block, const Cells& cells) {
  const bool odd = block.kind != BlockKind::bipartite;
  std::size_t work = 0;
  std::vector<Cell> best = cycle_near(shape, cells, block.entry, odd, work);
  for (const Cell root : block.cells) {
    if (best.size() <= (odd ? 3 : 4) || work > 64 * cells.size()) break;
    std::vector<Cell> cycle = cycle_near(shape, cells, root, odd, work);
    if (cycle.size() < best.size()) best = std::move(cycle);
  }
  return best;
}

/// The shortest that starts with the step from `front` to `first`.
Ear ear_from(const Shape& shape, const Cells& block, const Cells& grown, Cell front, Cell first) {
  Tree tree(first);
  for (std::size_t at = 0;; ++at) {
    const Cell cell = tree.queue[at];
    for (const Move move : shape.moves()) {
      const auto next = shape.neighbour(cell, move);
      if (!next || *next == front || !block.contains(*next)) continue;
      if (!grown.contains(*next)) {
        tree.add(*next, cell);
        continue;
      }
      Ear ear{front, {cell}, *next};
      while (ear.cells.back() != first) ear.cells.push_back(tree.links[ear.cells.back()].parent);
      std::ranges::reverse(ear.cells);
      return ear;
    }
  }
}

}  // namespace

EarDecomposition decompose_into_ears(const Shape& shape, const Block& block) {
  std::vector<Cell> order = block.cells;
  order.insert(order.begin(), block.entry);
  if (has_few_orders(block.kind)) return {order, {}};

  const Cells cells(order.begin(), order.end());
  EarDecomposition parts{short_cycle(shape, block, cells), {}};
  order = parts.core;
  Cells grown(order.begin(), order.end());
  // Turning a triangle gives every order, and turning a square every even one. A longer cycle needs an ear,
  // and a second if that may have made theta0.
  bool needs_ear = order.size() > 4;
  for (std::size_t at = 0; at < order.size(); ++at) {
    for (const Move move : shape.moves()) {
      const auto next = shape.neighbour(order[at], move);
      if (!next || !cells.contains(*next) || grown.contains(*next)) continue;
      Ear ear = ear_from(shape, cells, grown, order[at], *next);
      grown.insert(ear.cells.begin(), ear.cells.end());
      order.insert(order.end(), ear.cells.begin(), ear.cells.end());
      if (needs_ear) parts.core = order;
      if (!needs_ear) parts.ears.push_back(std::move(ear));
      needs_ear = needs_ear && order.size() == 7;
    }
  }
  return parts;
}

}  // namespace taquin
