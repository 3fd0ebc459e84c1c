#include "solve/tree/pruning_automaton.hpp"

#include <algorithm>

#include "board/topology.hpp"

namespace taquin {
namespace {

constexpr int kAbsent = -1;
constexpr int kForbidden = -2;

/// An Aho-Corasick automaton over walks, with one root for each cell: node c is the empty walk at c.
class WalkTrie {
 public:
  struct Node {
    Cell cell;
    std::array<int, kMoves.size()> next{kAbsent, kAbsent, kAbsent, kAbsent, kAbsent, kAbsent};
    int suffix = kAbsent;  ///< the node of the longest proper suffix of this walk
  };

  explicit WalkTrie(const Shape& shape) : topology(shape) {
    for (Cell cell = 0; cell < shape.cells(); ++cell) nodes.push_back({cell});
  }

  void forbid(Cell start, Trail trail) {
    int node = start;
    for (int index = 0; index + 1 < trail.length(); ++index) {
      const int move = static_cast<int>(trail[index]);
      if (nodes[node].next[move] == kForbidden) return;
      if (nodes[node].next[move] == kAbsent) {
        nodes[node].next[move] = static_cast<int>(nodes.size());
        nodes.push_back({topology.after(nodes[node].cell, trail[index])});
      }
      node = nodes[node].next[move];
    }
    nodes[node].next[static_cast<int>(trail.last())] = kForbidden;
  }

  /// Gives every legal move its target, and returns the nodes by length: the busiest come first.
  std::vector<int> complete(int roots) {
    std::vector<int> order(roots);
    for (int root = 0; root < roots; ++root) order[root] = root;
    for (std::size_t at = 0; at < order.size(); ++at) {
      Node& node = nodes[order[at]];
      for (const auto [move, cell] : topology.steps(node.cell)) {
        const int fallback = node.suffix == kAbsent ? cell : nodes[node.suffix].next[static_cast<int>(move)];
        int& next = node.next[static_cast<int>(move)];
        if (next == kAbsent || fallback == kForbidden) {
          next = fallback;
        } else if (next != kForbidden) {
          nodes[next].suffix = fallback;
          order.push_back(next);
        }
      }
    }
    return order;
  }

  Topology topology;
  std::vector<Node> nodes;
};

}  // namespace

PruningAutomaton::PruningAutomaton(const Shape& shape, int length, Duplicates which, const Limits& limits) {
  WalkTrie trie(shape);
  const auto duplicates = find_duplicate_walks(shape, length, which, limits);
  for (Cell start = 0; start < shape.cells(); ++start) {
    for (const auto [move, cell] : trie.topology.steps(start))
      trie.forbid(start, Trail().then(move).then(opposite(move)));
    for (const Trail trail : duplicates[start]) trie.forbid(start, trail);
  }
  const std::vector<int> order = trie.complete(shape.cells());

  std::vector<State> states(trie.nodes.size());
  std::uint32_t first = 0;
  for (const int node : order) {
    const auto count = std::ranges::count_if(trie.nodes[node].next, [](int next) { return next >= 0; });
    states[node] = first * 8 + count;
    first += count;
  }
  for (const int node : order) {
    for (const auto [move, cell] : trie.topology.steps(trie.nodes[node].cell)) {
      const int next = trie.nodes[node].next[static_cast<int>(move)];
      if (next >= 0) edges_.push_back({states[next], static_cast<std::uint8_t>(cell), move});
    }
  }
  edges_.resize(edges_.size() + kMoves.size());
  starts_.assign(states.begin(), states.begin() + shape.cells());
}

}  // namespace taquin
