#include "taquin/pruning.hpp"

#include <algorithm>

#include "board/graphs/topology.hpp"
#include "solve/tree/duplicate_walks.hpp"

namespace taquin {
namespace {

constexpr int kAbsent = -1;
constexpr int kForbidden = -2;

/// An Aho-Corasick automaton over walks, with one root for each cell: node c is the empty walk at c.
class WalkTrie {
 public:
  struct Node {
    Cell cell;
    int suffix = kAbsent;  ///< the node of the longest proper suffix of this walk
  };

  explicit WalkTrie(const Shape& shape) : topology(shape), trails(shape), moves_(shape.moves().size()) {
    for (Cell cell = 0; cell < shape.cells(); ++cell) add(cell);
  }

  int& next(int node, Move move) { return next_[node * moves_ + static_cast<std::size_t>(move)]; }

  void forbid(Cell start, Trail trail) {
    int node = start;
    for (int index = 0; index + 1 < trails.length(trail); ++index) {
      const Move move = trails.at(trail, index);
      if (next(node, move) == kForbidden) return;
      if (next(node, move) == kAbsent) {
        next(node, move) = static_cast<int>(nodes.size());
        add(topology.after(nodes[node].cell, move));
      }
      node = next(node, move);
    }
    next(node, trails.last(trail)) = kForbidden;
  }

  /// Gives every legal move its target, and returns the nodes by length: the busiest come first.
  std::vector<int> complete(int roots) {
    std::vector<int> order(roots);
    for (int root = 0; root < roots; ++root) order[root] = root;
    for (std::size_t at = 0; at < order.size(); ++at) {
      const Node& node = nodes[order[at]];
      for (const auto [move, cell] : topology.steps(node.cell)) {
        const int fallback = node.suffix == kAbsent ? cell : next(node.suffix, move);
        int& target = next(order[at], move);
        if (target == kAbsent || fallback == kForbidden) {
          target = fallback;
        } else if (target != kForbidden) {
          nodes[target].suffix = fallback;
          order.push_back(target);
        }
      }
    }
    return order;
  }

  Topology topology;
  TrailCode trails;
  std::vector<Node> nodes;

 private:
  void add(Cell cell) {
    nodes.push_back({cell});
    next_.resize(nodes.size() * moves_, kAbsent);
  }

  std::size_t moves_;
  std::vector<int> next_;  ///< by node and move
};

}  // namespace

PruningAutomaton::PruningAutomaton(const Shape& shape, double walks, Duplicates which, const Limits& limits) {
  WalkTrie trie(shape);
  const int length = walks > 0 ? walk_length_within(shape, std::min(walks, kMostWalks)) : 0;
  const auto duplicates = find_duplicate_walks(shape, length, which, limits);
  for (Cell start = 0; start < shape.cells(); ++start) {
    for (const auto [move, cell] : trie.topology.steps(start))
      trie.forbid(start, trie.trails.then(trie.trails.then(Trail(), move), opposite(move)));
    for (const Trail trail : duplicates[start]) trie.forbid(start, trail);
  }
  const std::vector<int> order = trie.complete(shape.cells());

  std::vector<State> states(trie.nodes.size());
  std::uint32_t first = 0;
  for (const int node : order) {
    const auto count =
        std::ranges::count_if(shape.moves(), [&](Move move) { return trie.next(node, move) >= 0; });
    states[node] = first * kCounts + count;
    first += count;
  }
  std::vector<int> first_links{0};
  for (Cell cell = 0; cell < shape.cells(); ++cell)
    first_links.push_back(first_links.back() + std::popcount(trie.topology.neighbours(cell)));
  for (const int node : order) {
    const Cell blank = trie.nodes[node].cell;
    for (const auto [move, cell] : trie.topology.steps(blank)) {
      const int next = trie.next(node, move);
      const int link = first_links[blank] + count_before(trie.topology.neighbours(blank), cell);
      if (next >= 0)
        edges_.push_back(
            {states[next], static_cast<std::uint8_t>(cell), move, static_cast<std::uint16_t>(link)});
    }
  }
  edges_.resize(edges_.size() + kMoves.size());
  starts_.assign(states.begin(), states.begin() + shape.cells());
}

}  // namespace taquin
