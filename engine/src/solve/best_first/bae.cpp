#include "solve/best_first/search_graph.hpp"

namespace taquin {

/// BAE* (Sadhukhan, 2013). A node's priority is b = f + (g - h_back): its f, plus the error that the
/// opposite heuristic has made on the way to it. The sides take turns, ties go to the highest g, and no
/// solution is shorter than the mean of the two lowest b.
void run_bae(SearchContext& search) {
  run_best_first(search, Estimates::both_ways, [&]<typename Graph>(Graph& graph) {
    if (!graph.is_consistent())
      throw UnsupportedError("bae needs a consistent heuristic, and this one is not");
    using Node = typename Graph::Node;
    using Queue = BucketQueue<Node, Ties::high>;
    std::array queues{Queue(graph.limits()), Queue(graph.limits())};
    const auto open = [&](Side side, const Node& node) {
      queues[side].push(node.f() + node.g - node.h_back, node.g, node);
    };
    for (const Side side : kSides) open(side, graph.root(side));
    for (Side side = kForward; !graph.settles((queues[kForward].key() + queues[kBackward].key() + 1) / 2);
         side = other(side)) {
      const auto open_here = [&](const Node& child) { open(side, child); };
      if (graph.reads_tables()) {
        graph.expand(side, graph.take_batch(queues[side]), open_here);
      } else {
        graph.expand(side, queues[side].pop(), open_here);
        graph.prefetch(queues[side].peek());  // it arrives during the other side's turn
      }
    }
  });
}

}  // namespace taquin
