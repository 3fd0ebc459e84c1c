#include "solve/best_first/search_graph.hpp"

namespace taquin {

/// A* (Hart, Nilsson and Raphael, 1968): the lowest g + W h first (Pohl, 1970), ties to the highest g.
void run_astar(SearchContext& search) {
  run_best_first(search, Estimates::forward, [&]<typename Graph>(Graph& graph) {
    using Node = typename Graph::Node;
    const MoveCosts& costs = graph.costs();
    BucketQueue<Node, Ties::high> queue(graph.limits());
    const auto open = [&](const Node& node) { queue.push(costs.priority(node.g, node.h), node.g, node); };
    open(graph.root(kForward));
    while (!graph.settles(costs.bound(queue.key())) && queue.key() < costs.priority(graph.best(), 0))
      graph.expand_best(queue, open);
  });
}

}  // namespace taquin
