#include "solve/best_first/search_graph.hpp"

namespace taquin {
namespace {

/// Counts one side's open nodes by f and g, for the lowest of each.
class OpenCounts {
 public:
  void add(int f, int g) {
    if (f >= std::ssize(counts_)) counts_.resize(f + 1);
    if (g >= std::ssize(counts_[f])) counts_[f].resize(g + 1);
    ++counts_[f][g];
  }
  /// Returns whether that was the last node of its kind.
  bool remove(int f, int g) { return --counts_[f][g] == 0; }

  struct Lowest {
    int f;
    int g;
  };
  /// Among the nodes that could still beat `best`; `best` itself if there are none.
  [[nodiscard]] Lowest lowest(int best) const {
    Lowest found{best, best};
    for (int f = 0; f < std::min<int>(best, std::ssize(counts_)); ++f) {
      for (int g = 0; g < std::min<int>(found.g, std::ssize(counts_[f])); ++g) {
        if (counts_[f][g] > 0) found = {std::min(found.f, f), g};
      }
    }
    return found;
  }

 private:
  std::vector<std::vector<std::uint64_t>> counts_;
};

}  // namespace

/// MM (Holte, Felner, Sharon and Sturtevant, 2016) with the priority max(f, 2g + 1) of Sharon and others
/// (2016), so that neither side passes the middle. Ties go to the highest g, and between the sides to the
/// lower g and then forward. No solution is shorter than the lowest priority, either side's lowest f, or
/// the sum of the lowest g of each plus 1.
void run_mm(SearchContext& search) {
  run_best_first(search, Estimates::ahead, []<typename Graph>(Graph& graph) {
    using Node = typename Graph::Node;
    using Queue = BucketQueue<Node, Ties::high>;
    std::array queues{Queue(graph.limits()), Queue(graph.limits())};
    std::array<OpenCounts, 2> counts;
    const auto open = [&](Side side, const Node& node) {
      queues[side].push(std::max(node.f(), 2 * node.g + 1), node.g, node);
      counts[side].add(node.f(), node.g);
    };
    const auto rank = [&](Side side) {
      return std::pair(queues[side].key(), queues[side].empty() ? 0 : queues[side].peek()->g);
    };
    for (const Side side : kSides) open(side, graph.root(side));
    while (!graph.settles(std::min(queues[kForward].key(), queues[kBackward].key()))) {
      const Side side = rank(kBackward) < rank(kForward) ? kBackward : kForward;
      const int best = graph.best();
      bool minima_changed = false;
      const std::span<const Node> batch = graph.take_batch(queues[side]);
      graph.expand(side, batch, [&](const Node& child) { open(side, child); });
      for (const Node& node : batch) minima_changed |= counts[side].remove(node.f(), node.g);
      if ((minima_changed || graph.best() < best) && graph.has_met()) {
        const auto forward = counts[kForward].lowest(graph.best());
        const auto backward = counts[kBackward].lowest(graph.best());
        graph.settles(std::max({forward.f, backward.f, forward.g + backward.g + 1}));
      }
    }
  });
}

}  // namespace taquin
