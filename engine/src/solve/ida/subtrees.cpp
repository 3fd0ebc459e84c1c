#include "solve/ida/subtrees.hpp"

#include <utility>

#include "heuristics/slides.hpp"
#include "solve/tree/ranking.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

/// Walks the top levels of a tree, and lists the nodes below them. A level is a detour, so that subtrees are
/// of like size. Where slack can grow again, as under a weight, it is a depth.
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

  [[nodiscard]] int levels() const {
    constexpr int kDeepest = 200;
    return nodes_.size() == 0 ? 0 : walk_.goes_by_length() ? nodes_.back().detours() : kDeepest;
  }

  void split(int levels) {
    levels_ = levels;
    subtrees.clear();
    counts = {};
    visit(nodes_.back(), 0, 0);
  }

  std::vector<Subtree> subtrees{{}};
  NodeCounts counts;

 private:
  void visit(TreeNode& node, int depth, int price) {
    const int level = walk_.goes_by_length() ? nodes_.nodes().front()->detours() - node.detours() : depth;
    if (level >= levels_ || walk_.tree->is_target(node)) {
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
      const int run = walk_.tree->root().shape().distance(node.blank, child.blank);
      path_.resize(path_.size() + run, walk_.tree->trails().last(child.trail));
      visit(child, depth + 1, price + ranking_.price_change(node, child));
      path_.resize(path_.size() - run);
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
  int levels_ = 0;
};

std::unique_ptr<Descent> make_descent(const Walk& walk, Iteration& iteration) {
  const SearchTree& tree = *walk.tree;
  if (walk.is_textbook || tree.costs().has_weight()) return make_scalar_descent(walk, iteration);
  if (const auto* const merged = dynamic_cast<const MergedTiles*>(tree.ahead().get()))
    return make_merged_descent(walk, *merged, iteration);
  return (tree.has_sums() || tree.looks_behind() ? make_batched_descent : make_scalar_descent)(walk,
                                                                                               iteration);
}

}  // namespace

std::vector<Moves> split_into_subtrees(const Walk& walk, std::size_t count, Iteration& iteration) {
  if (count <= 1) return {{}};
  Splitter splitter(walk, iteration.limits());
  for (int levels = 1;
       levels <= splitter.levels() && !splitter.subtrees.empty() && splitter.subtrees.size() < count;
       ++levels)
    splitter.split(levels);
  iteration.check_in(splitter.counts);
  std::ranges::sort(splitter.subtrees);
  std::vector<Moves> prefixes;
  prefixes.reserve(splitter.subtrees.size());
  for (Splitter::Subtree& subtree : splitter.subtrees) prefixes.push_back(std::move(subtree.prefix));
  return prefixes;
}

void walk_subtrees(const Walk& walk, std::span<const Moves> subtrees, const Turn& turn, Iteration& iteration,
                   Walked& walked) {
  const std::size_t threads = std::min<std::size_t>(thread_count(), subtrees.size());
  std::atomic<std::size_t> next = turn.first;
  std::mutex mutex;
  iteration.begin_turn(turn.end);
  if (turn.ends_when_idle && std::cmp_less(threads, thread_count())) iteration.end_turn();
  for_ranges(threads, 1, [&](std::size_t, std::size_t) {
    const auto descent = make_descent(walk, iteration);
    for (std::size_t at = 0; !iteration.is_over() && (at = next.fetch_add(turn.stride)) < subtrees.size();) {
      std::vector<Moves> rest = descent->search_below(subtrees[at]);
      if (iteration.is_over()) return;  // which may have cut this one short
      const std::scoped_lock lock(mutex);
      walked.finished.push_back(at);
      std::ranges::move(rest, std::back_inserter(walked.rest));
      if (iteration.is_turn_over()) return;
    }
    if (turn.ends_when_idle) iteration.end_turn();
  });
  throw_if_stopped(iteration.limits());
}

}  // namespace taquin
