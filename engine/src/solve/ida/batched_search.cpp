#include <set>

#include "solve/ida/scout.hpp"
#include "support/memory/memory.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// One thread's depth-first search, on a stack from which it takes a batch at a time.
///
/// Nodes of many depths share a batch, so there is no one current path. A node carries only its first
/// 21 moves; when it is a goal, the search runs again from the end of those, in a far smaller tree.
template <typename Expander>
class BatchedDescent {
 public:
  using Node = typename Expander::Node;

  BatchedDescent(std::span<const TileLookups> by_tile, Iteration& iteration)
      : iteration_(iteration), expander_(by_tile, iteration.automaton) {}

  void search_below(Node node, const Moves& prefix) {
    for (const Move move : prefix) {
      node = expander_.child(node, iteration_.automaton.edge(node.state, move));
      if (node.slack.is_overdrawn()) return;
    }
    trace(node, prefix);
    iteration_.check_in(counts_);
  }

 private:
  void trace(Node node, const Moves& path) {
    if (node.moves_left == 0) {
      iteration_.add_solution(path);
      return;
    }
    node.trail = Trail();
    for (const Trail trail : trails_to_goals(node)) {
      Node next = node;
      Moves longer = path;
      for (int index = 0; index < trail.length(); ++index) {
        next = expander_.child(next, iteration_.automaton.edge(next.state, trail[index]));
        longer.push_back(trail[index]);
      }
      if (!iteration_.is_over()) trace(next, longer);
    }
  }

  std::set<Trail> trails_to_goals(const Node& root) {
    // With few sums each matters, and there are few lookups to save.
    const bool narrowing = Expander::kCanNarrow && std::popcount(root.live) > 4;
    std::set<Trail> trails;
    std::size_t size = 1;
    stack_.resize(std::max<std::size_t>(stack_.size(), 1));
    stack_[0] = root;
    while (size > 0) {
      // Goals have no moves left, and everything else in the batch is copied out of the children's way.
      std::size_t count = 0;
      for (const std::size_t rest = size - std::min(size, Expander::kBatch); size > rest;) {
        const Node& node = stack_[--size];
        if (node.moves_left == 0) [[unlikely]] {
          trails.insert(node.trail);
          if (!iteration_.wants_all) return trails;
        } else {
          batch_[count++].copy(node);
        }
      }
      if (stack_.size() < size + Expander::kMaxChildren) stack_.resize(size + Expander::kMaxChildren);
      size += expander_.expand({batch_.data(), count}, &stack_[size], counts_, narrowing);
      if (counts_.expanded >= Iteration::kCheckInterval && !iteration_.check_in(counts_)) break;
    }
    return trails;
  }

  Iteration& iteration_;
  Expander expander_;
  std::vector<Node> stack_;
  std::array<Node, Expander::kBatch> batch_;
  NodeCounts counts_;
};

template <TableKind kKind, std::size_t kViews>
class BatchedSearch final : public TreeSearch {
 public:
  using Expander = BatchExpander<kKind, kViews>;
  using Node = typename Expander::Node;

  BatchedSearch(const Board& start, const TableHeuristic& heuristic)
      : by_tile_(TileLookups::of(heuristic, start.shape().cells())) {
    std::ranges::copy(start.tiles(), root_.tiles.begin());
    root_.blank = start.blank();
    std::ranges::copy(heuristic.states_of({root_.tiles.data(), start.tiles().size()}), root_.states.begin());
    for (const auto& terms : heuristic.sums()) {
      int& sum = sums_.emplace_back();
      for (const int term : terms) sum += root_.states[term].value();
    }
  }

  [[nodiscard]] int first_estimate() const override { return std::ranges::max(sums_); }

  void search(Iteration& iteration, std::span<const Moves> prefixes) const override {
    const Node root = root_for(iteration);
    BatchedDescent<Expander> descent(by_tile_, iteration);
    for (const Moves& prefix : prefixes) {
      if (!iteration.is_over()) descent.search_below(root, prefix);
    }
  }

  void scout(Iteration& iteration, std::uint64_t nodes) const override {
    constexpr std::uint64_t kNarrowest = 16;
    constexpr std::uint64_t kWidest = 1 << 18;
    constexpr std::uint64_t kTrivialBytes = 1 << 20;
    const std::size_t node_bytes = Scout<Expander>::bytes_per_node(iteration.bound);
    std::uint64_t width = std::min(nodes / (iteration.bound + 1), kWidest);
    if (width * node_bytes > kTrivialBytes)
      width = std::min(width, available_memory(iteration.limits()) / 4 / node_bytes);
    if (width >= kNarrowest) Scout<Expander>(by_tile_, iteration, width).run(root_for(iteration));
  }

 private:
  [[nodiscard]] Node root_for(const Iteration& iteration) const {
    Node root = root_;
    root.state = iteration.automaton.start(root.blank);
    root.live = (1U << sums_.size()) - 1;
    root.moves_left = iteration.bound;
    for (int sum = 0; sum < std::ssize(sums_); ++sum) {
      const int slack = (iteration.bound - sums_[sum]) / 2;
      if (slack > Slack::kMax) throw LimitError("the solution is over 200 moves longer than its estimate");
      root.slack.set(sum, slack);
    }
    return root;
  }

  Node root_{};
  std::vector<TileLookups> by_tile_;
  std::vector<int> sums_;
};

/// A node is copied for each child, so it gets no more room than its lookups need. These counts fill
/// 128, 192, 320 and 416 bytes.
template <TableKind kKind>
std::unique_ptr<TreeSearch> make_sized(const Board& start, const TableHeuristic& heuristic) {
  const std::size_t views = heuristic.lookups().size();
  if (views <= 7) return std::make_unique<BatchedSearch<kKind, 7>>(start, heuristic);
  if (views <= 15) return std::make_unique<BatchedSearch<kKind, 15>>(start, heuristic);
  if (views <= 31) return std::make_unique<BatchedSearch<kKind, 31>>(start, heuristic);
  return std::make_unique<BatchedSearch<kKind, LookupPlan::kMaxViews>>(start, heuristic);
}

}  // namespace

std::unique_ptr<TreeSearch> make_batched_search(const Board& start, const TableHeuristic& heuristic) {
  return heuristic.kind() == TableKind::additive ? make_sized<TableKind::additive>(start, heuristic)
                                                 : make_sized<TableKind::zero_aware>(start, heuristic);
}

}  // namespace taquin
