#include "solve/ida/subtrees.hpp"

#include "solve/tree/ranking.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

/// Walks the nodes that have some slack to spare, and lists their children that have less.
class Splitter {
 public:
  struct Subtree {
    int score;
    Moves prefix;

    friend auto operator<=>(const Subtree&, const Subtree&) = default;
  };

  Splitter(const Walk& walk, const Limits& limits)
      : walk_(walk),
        limits_(limits),
        bounds_(walk.bounds),
        ranking_(*walk.tree),
        nodes_(walk.tree->node_bytes()) {
    bounds_.narrows = false;  // the ranking needs every sum
    expander_ = walk.tree->expander(bounds_, 1);
    walk.tree->add_root(bounds_, nodes_);
  }

  /// Of the root, if the tree has one.
  [[nodiscard]] int detours() const { return nodes_.size() == 0 ? 0 : nodes_.back().detours(); }

  void split_nodes_with(int least_detours) {
    least_detours_ = least_detours;
    subtrees.clear();
    counts = {};
    visit(nodes_.back(), 0);
  }

  std::vector<Subtree> subtrees{{}};
  NodeCounts counts;

 private:
  void visit(TreeNode& node, int price) {
    if (node.detours() < least_detours_ || walk_.tree->is_target(node)) {
      subtrees.push_back({Ranking::score(node, price) - Ranking::kPerMove * node.moves_left, path_});
      return;
    }
    if (counts.expanded % kOwnCheckInterval == 0) throw_if_stopped(limits_);
    if (walk_.filled != nullptr) walk_.filled->add(node.hash);
    const std::size_t first = nodes_.size();
    node.trail = Trail();
    expander_->expand(std::array{&node}, nodes_, counts);
    for (std::size_t at = first; at < nodes_.size(); ++at) {
      TreeNode& child = *nodes_.nodes()[at];
      path_.push_back(walk_.tree->trails().last(child.trail));
      visit(child, price + ranking_.price_change(node, child));
      path_.pop_back();
    }
    nodes_.truncate(first);
  }

  const Walk& walk_;
  const Limits& limits_;
  Bounds bounds_;
  Ranking ranking_;
  NodeList nodes_;
  std::unique_ptr<BatchExpander> expander_;
  Moves path_;
  int least_detours_ = 0;
};

}  // namespace

std::vector<Moves> split_into_subtrees(const Walk& walk, std::size_t count, Iteration& iteration) {
  if (count <= 1) return {{}};
  Splitter splitter(walk, iteration.limits());
  for (int detours = splitter.detours(); detours > 0 && splitter.subtrees.size() < count; --detours)
    splitter.split_nodes_with(detours);
  iteration.check_in(splitter.counts);
  std::ranges::sort(splitter.subtrees);
  std::vector<Moves> prefixes;
  prefixes.reserve(splitter.subtrees.size());
  for (Splitter::Subtree& subtree : splitter.subtrees) prefixes.push_back(std::move(subtree.prefix));
  return prefixes;
}

void walk_subtrees(const Walk& walk, std::span<const Moves> subtrees, const Turn& turn, Iteration& iteration,
                   std::vector<std::uint64_t>& finished) {
  const bool in_batches = walk.tree->ahead()->as_tables() != nullptr || walk.tree->looks_behind();
  std::atomic<std::size_t> next = turn.first;
  std::mutex mutex;
  for_ranges(std::min<std::size_t>(thread_count(), subtrees.size()), 1, [&](std::size_t, std::size_t) {
    const auto descent =
        in_batches ? make_batched_descent(walk, iteration) : make_plain_descent(walk, iteration);
    for (std::size_t at = 0; !iteration.is_over() && (at = next.fetch_add(turn.stride)) < subtrees.size();) {
      descent->search_below(subtrees[at]);
      if (iteration.is_over()) return;  // which may have cut this one short
      const std::scoped_lock lock(mutex);
      finished.push_back(at);
      if (turn.end && Clock::now() >= *turn.end) return;
    }
  });
}

}  // namespace taquin
