#include "solve/tree/scout.hpp"

#include <utility>

#include "solve/tree/beam_selection.hpp"
#include "solve/tree/ranking.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

class Scout {
 public:
  Scout(const SearchTree& tree, const Bounds& bounds, std::size_t width,
        const std::function<void(NodeCounts)>& check_in)
      : tree_(tree),
        bounds_(bounds),
        check_in_(check_in),
        ranking_(tree),
        selection_(width),
        expanders_(std::min<std::size_t>(thread_count(), (width + kBlock - 1) / kBlock)),
        seen_(std::bit_ceil(4 * width)) {
    for (auto& expander : expanders_) expander = tree.expander(bounds, BatchExpander::kMaxBatch);
  }

  std::optional<Moves> run() {
    NodeList root(tree_.node_bytes());
    tree_.add_root(bounds_, root);
    beam_.assign(root.nodes().begin(), root.nodes().end());
    prices_ = {0};
    if (!beam_.empty()) best_score_ = Ranking::score(*beam_.front(), 0);
    for (int depth = 0; !beam_.empty(); ++depth) {
      const auto arrived =
          std::ranges::find_if(beam_, [&](const TreeNode* node) { return tree_.is_target(*node); });
      if (arrived != beam_.end()) return selection_.trace(arrived - beam_.begin());
      expand_beam(depth % 2);
      select(depth % 2);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kBlock = 8 * BatchExpander::kMaxBatch;
  static constexpr int kRepeat = -1;
  /// The selection counts scores from this far below the best of the layer before.
  static constexpr int kGreatestFall = 256;

  struct Summary {
    std::uint64_t hash;
    int score;
    int price;
    std::uint32_t step;
  };
  /// The children of kBlock nodes. Two generations are kept, since the beam points into the older.
  struct Block {
    std::array<NodeList, 2> nodes;
    std::vector<Summary> summaries;
  };

  void expand_beam(int generation) {
    used_blocks_ = (beam_.size() + kBlock - 1) / kBlock;
    while (blocks_.size() < used_blocks_)
      blocks_.push_back({{NodeList(tree_.node_bytes()), NodeList(tree_.node_bytes())}});
    std::atomic<std::size_t> next = 0;
    for_ranges(std::min(expanders_.size(), used_blocks_), 1, [&](std::size_t thread, std::size_t) {
      for (std::size_t block = next++; block < used_blocks_; block = next++)
        expand_block(*expanders_[thread], block, generation);
    });
  }

  void expand_block(BatchExpander& expander, std::size_t block, int generation) {
    NodeList& children = blocks_[block].nodes[generation];
    std::vector<Summary>& summaries = blocks_[block].summaries;
    children.truncate(0);
    summaries.clear();
    NodeCounts counts;
    const std::size_t end = std::min((block + 1) * kBlock, beam_.size());
    for (std::size_t first = block * kBlock; first < end; first += BatchExpander::kMaxBatch) {
      const auto parents = std::span(beam_).subspan(first, std::min(BatchExpander::kMaxBatch, end - first));
      for (std::size_t at = 0; at < parents.size(); ++at) parents[at]->trail = Trail(first + at);
      expander.expand(parents, children, counts);
      for (const TreeNode* child : children.nodes().subspan(summaries.size()))
        summaries.push_back(summary_of(*child));
    }
    check_in_(counts);
  }

  [[nodiscard]] Summary summary_of(const TreeNode& child) const {
    const std::size_t parent = tree_.trails().without_last(child.trail).bits();
    const int price = prices_[parent] + ranking_.price_change(*beam_[parent], child);
    return {child.hash, std::max(Ranking::score(child, price) - best_score_ + kGreatestFall, 0), price,
            BeamSelection::step(parent, tree_.trails().last(child.trail))};
  }

  void select(int generation) {
    const std::span<Block> blocks = std::span(blocks_).first(used_blocks_);
    for (Block& block : blocks) {
      for (Summary& child : block.summaries) {
        // A lossy table is enough to thin out repeats.
        if (std::exchange(seen_[child.hash >> std::countl_zero(seen_.size() - 1)], child.hash) == child.hash)
          child.score = kRepeat;
        if (child.score != kRepeat) selection_.tally(child.score);
      }
    }
    selection_.cut();
    beam_.clear();
    prices_.clear();
    int least = INT16_MAX;
    for (const Block& block : blocks) {
      for (std::size_t at = 0; at < block.summaries.size(); ++at) {
        const Summary& child = block.summaries[at];
        if (child.score == kRepeat || !selection_.keeps(child.score, child.step)) continue;
        beam_.push_back(block.nodes[generation].nodes()[at]);
        prices_.push_back(child.price);
        least = std::min(least, child.score);
      }
    }
    best_score_ += least - kGreatestFall;
  }

  const SearchTree& tree_;
  const Bounds& bounds_;
  const std::function<void(NodeCounts)>& check_in_;
  Ranking ranking_;
  BeamSelection selection_;
  std::vector<std::unique_ptr<BatchExpander>> expanders_;  ///< by thread
  std::vector<Block> blocks_;
  std::size_t used_blocks_ = 0;
  std::vector<std::uint64_t> seen_;
  std::vector<TreeNode*> beam_;
  std::vector<int> prices_;  ///< by place in the beam
  int best_score_ = 0;
};

}  // namespace

std::size_t scout_bytes_per_node(const SearchTree& tree, int length) {
  return 6 * tree.node_bytes() + length * sizeof(std::uint32_t);
}

std::optional<Moves> scout(const SearchTree& tree, Bounds bounds, std::size_t width,
                           const std::function<void(NodeCounts)>& check_in) {
  bounds.narrows = false;  // the ranking needs every sum
  return Scout(tree, bounds, width, check_in).run();
}

}  // namespace taquin
