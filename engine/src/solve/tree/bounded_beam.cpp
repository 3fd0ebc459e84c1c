#include "solve/tree/bounded_beam.hpp"

#include "solve/tree/beam_selection.hpp"
#include "solve/tree/ranking.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

class BoundedBeam {
 public:
  BoundedBeam(const SearchTree& tree, const Bounds& bounds, std::size_t width,
              const std::function<void(NodeCounts)>& check_in)
      : tree_(tree),
        bounds_(bounds),
        check_in_(check_in),
        ranking_(tree),
        width_(width),
        expanders_(std::min<std::size_t>(thread_count(), (width + kBlock - 1) / kBlock)),
        seen_(4 * width) {
    for (auto& expander : expanders_) expander = tree.expander(bounds, BatchExpander::kMaxBatch);
  }

  std::optional<Moves> run() {
    NodeList root(tree_.node_bytes());
    tree_.add_root(bounds_, root);
    beam_.assign(root.nodes().begin(), root.nodes().end());
    prices_ = {0};
    for (int depth = 0; !beam_.empty(); ++depth) {
      const auto arrived =
          std::ranges::find_if(beam_, [&](const TreeNode* node) { return tree_.is_target(*node); });
      if (arrived != beam_.end()) return trace(arrived - beam_.begin());
      expand_beam(depth % 2);
      select(depth % 2);
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t kBlock = 8 * BatchExpander::kMaxBatch;
  static constexpr int kRepeat = INT32_MAX;
  static constexpr std::uint32_t kMoveCodes = 128;

  struct Summary {
    std::uint64_t hash;
    int score;
    int price;
    std::uint32_t step;  ///< the parent's place in the beam times kMoveCodes, plus the move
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
    return {child.hash, Ranking::score(child, price), price,
            static_cast<std::uint32_t>(parent * kMoveCodes +
                                       static_cast<unsigned>(tree_.trails().last(child.trail)))};
  }

  /// Keeps the `width_` new children that score lowest, with ties to the earliest.
  void select(int generation) {
    const std::span<Block> blocks = std::span(blocks_).first(used_blocks_);
    scores_.clear();
    for (Block& block : blocks) {
      for (Summary& child : block.summaries) {
        if (!seen_.add(child.hash)) child.score = kRepeat;
        if (child.score != kRepeat) scores_.push_back(child.score);
      }
    }
    const int cut = scores_.size() > width_ ? score_of_rank(scores_, width_) : kRepeat - 1;
    auto ties = static_cast<std::ptrdiff_t>(width_) -
                std::ranges::count_if(scores_, [&](int score) { return score < cut; });
    beam_.clear();
    prices_.clear();
    steps_.emplace_back();
    for (const Block& block : blocks) {
      for (std::size_t at = 0; at < block.summaries.size(); ++at) {
        const Summary& child = block.summaries[at];
        if (child.score > cut || (child.score == cut && --ties < 0)) continue;
        beam_.push_back(block.nodes[generation].nodes()[at]);
        prices_.push_back(child.price);
        steps_.back().push_back(child.step);
      }
    }
  }

  /// The moves to a member of the latest beam.
  [[nodiscard]] Moves trace(std::size_t place) const {
    Moves moves(steps_.size());
    for (std::size_t depth = moves.size(); depth-- > 0; place = steps_[depth][place] / kMoveCodes)
      moves[depth] = static_cast<Move>(steps_[depth][place] % kMoveCodes);
    return moves;
  }

  const SearchTree& tree_;
  const Bounds& bounds_;
  const std::function<void(NodeCounts)>& check_in_;
  Ranking ranking_;
  std::size_t width_;
  std::vector<std::unique_ptr<BatchExpander>> expanders_;  ///< by thread
  std::vector<Block> blocks_;
  std::size_t used_blocks_ = 0;
  RepeatFilter seen_;
  std::vector<TreeNode*> beam_;
  std::vector<int> prices_;  ///< by place in the beam
  std::vector<int> scores_;
  std::vector<std::vector<std::uint32_t>> steps_;  ///< by depth and place in the beam
};

}  // namespace

std::size_t bounded_beam_bytes_per_node(const SearchTree& tree, int length) {
  return 6 * tree.node_bytes() + length * sizeof(std::uint32_t);
}

std::optional<Moves> bounded_beam(const SearchTree& tree, Bounds bounds, std::size_t width,
                                  const std::function<void(NodeCounts)>& check_in) {
  bounds.narrows = false;  // the ranking needs every sum
  return BoundedBeam(tree, bounds, width, check_in).run();
}

}  // namespace taquin
