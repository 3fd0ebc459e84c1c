#include <set>

#include "solve/ida/descent.hpp"

namespace taquin {
namespace {

/// A depth-first search on a stack, from which it takes a batch at a time.
///
/// Nodes of many depths share a batch, so there is no one current path. A node carries only its first
/// moves; when it is the target, the search runs again from the end of those, in a far smaller tree.
class BatchedDescent final : public Descent {
 public:
  BatchedDescent(const Walk& walk, Iteration& iteration)
      : walk_(walk),
        tree_(*walk.tree),
        iteration_(iteration),
        // A wide batch would make a small search go a long way round to its solution.
        batch_size_(walk.size.expanded < 1e5 ? BatchExpander::kMaxBatch / 2 : BatchExpander::kMaxBatch),
        check_interval_(walk.check_interval()),
        expander_(tree_.expander(walk.bounds, batch_size_)),
        stack_(tree_.node_bytes()) {}

  std::vector<Moves> search_below(const Moves& prefix) override {
    trace(prefix);
    iteration_.check_in(counts_);
    return {};
  }

 private:
  void trace(const Moves& path) {
    const TrailCode code = tree_.trails();
    stack_.truncate(0);
    tree_.add_root(walk_.bounds, stack_);
    if (stack_.size() == 0 ||
        !std::ranges::all_of(path, [&](Move move) { return expander_->step(stack_, move, code); }))
      return;
    stack_.back().trail = Trail();
    for (const Trail trail : trails_to_target()) {
      Moves longer = path;
      for (int index = 0; index < code.length(trail); ++index) longer.push_back(code.at(trail, index));
      if (code.length(trail) < code.max_length()) {
        iteration_.add_solution(std::move(longer), walk_.direction);
      } else if (!iteration_.is_over()) {
        trace(longer);
      }
    }
  }

  std::set<Trail> trails_to_target() {
    std::set<Trail> trails;
    std::array<TreeNode*, BatchExpander::kMaxBatch> batch{};
    while (stack_.size() > 0) {
      const std::size_t taken = std::min(stack_.size(), batch_size_);
      const std::size_t first = stack_.size() - taken;
      std::size_t count = 0;
      for (TreeNode* node : stack_.nodes().subspan(first)) {
        if (!tree_.is_target(*node)) [[likely]] {
          batch[count++] = node;
        } else if (iteration_.aim.wanted != Iteration::Wanted::none) {
          trails.insert(node->trail);
          if (iteration_.aim.wanted == Iteration::Wanted::first) return trails;
        }
      }
      expand({batch.data(), count});
      stack_.erase(first, taken);
      if (counts_.expanded >= check_interval_ && !iteration_.check_in(counts_)) break;
    }
    return trails;
  }

  void expand(std::span<TreeNode* const> parents) {
    BoardFilter* const filter = walk_.filled;
    for (std::size_t at = 0; filter != nullptr && at < parents.size(); ++at)
      filter->prefetch(parents[at]->hash);
    expander_->expand(parents, stack_, counts_);
    for (std::size_t at = 0; filter != nullptr && at < parents.size(); ++at) filter->add(parents[at]->hash);
  }

  const Walk& walk_;
  const SearchTree& tree_;
  Iteration& iteration_;
  std::size_t batch_size_;
  std::uint64_t check_interval_;
  std::unique_ptr<BatchExpander> expander_;
  NodeList stack_;
  NodeCounts counts_;
};

}  // namespace

std::unique_ptr<Descent> make_batched_descent(const Walk& walk, Iteration& iteration) {
  return std::make_unique<BatchedDescent>(walk, iteration);
}

}  // namespace taquin
