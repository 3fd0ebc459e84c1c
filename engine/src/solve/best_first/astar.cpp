#include "solve/best_first/search_graph.hpp"

namespace taquin {

/// A* (Hart, Nilsson and Raphael, 1968): the lowest f first, ties to the highest g.
void run_astar(SearchContext& search) {
  run_best_first(search, Estimates::forward, []<typename Graph>(Graph& graph) {
    using Node = typename Graph::Node;
    BucketQueue<Node, Ties::high> queue(graph.limits());
    const auto open = [&](const Node& node) { queue.push(node.f(), node.g, node); };
    open(graph.root(kForward));
    while (!graph.settles(queue.key())) {
      graph.expand(kForward, graph.take_batch(queue), open);
    }
  });
}

}  // namespace taquin
