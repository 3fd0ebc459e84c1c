#include "solve/best_first/search_graph.hpp"

namespace taquin {

/// NBS (Chen, Holte, Zilles and Sturtevant, 2017). A solution through a forward node u and a backward node
/// v takes at least max(f(u), f(v), g(u) + g(v) + 1) moves. NBS expands both nodes of a pair for which
/// that is lowest, ties to the lowest g and then the lowest f.
void run_nbs(SearchContext& search) {
  run_best_first(search, Estimates::ahead, []<typename Graph>(Graph& graph) {
    using Node = typename Graph::Node;
    using Queue = BucketQueue<Node, Ties::low>;
    std::array waiting{Queue(graph.limits()), Queue(graph.limits())};  // f above the bound, by f
    std::array ready{Queue(graph.limits()), Queue(graph.limits())};    // the others, by g
    int bound = 0;
    const auto open = [&](Side side, const Node& node) {
      if (node.f() <= bound) {
        ready[side].push(node.g, node.f(), node);
      } else {
        waiting[side].push(node.f(), 0, node);
      }
    };
    for (const Side side : kSides) open(side, graph.root(side));
    while (!graph.settles(bound)) {
      if (ready[kForward].key() + ready[kBackward].key() + 1 > bound) {
        ++bound;
        for (const Side side : kSides) {
          while (waiting[side].key() <= bound) open(side, waiting[side].pop());
        }
        continue;
      }
      for (const Side side : kSides) {
        const Node node = ready[side].pop();
        graph.prefetch(ready[side].peek(4));
        graph.expand(side, node, [&](const Node& child) { open(side, child); });
      }
    }
  });
}

}  // namespace taquin
