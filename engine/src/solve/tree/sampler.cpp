#include "solve/tree/sampler.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "taquin/random.hpp"

namespace taquin {
namespace {

/// About how many times larger a tree of this shape gets with each two moves of its bound.
double growth_per_detour(const Shape& shape) {
  const Topology topology(shape);
  double onward = 0;
  for (Cell cell = 0; cell < shape.cells(); ++cell) onward += std::popcount(topology.neighbours(cell)) - 1;
  return std::max(std::pow(onward / shape.cells(), 2), 1.0);
}

class Sampler {
 public:
  Sampler(const SearchTree& tree, const Bounds& bounds, const TreeSampling& sampling)
      : tree_(tree),
        sampling_(sampling),
        expander_(tree.expander(bounds, BatchExpander::kMaxBatch)),
        lists_{NodeList(tree.node_bytes()), NodeList(tree.node_bytes())},
        random_(sampling.seed) {
    const double growth = growth_per_detour(tree.root().shape());
    for (int detours = 0; detours <= Slack::kMax; ++detours) promise_.push_back(std::pow(growth, detours));
    tree.add_root(bounds, lists_[0]);
    if (lists_[0].size() > 0) keep(lists_[0].back(), 1, 0, kBlank);
  }

  TreeSize run(const Limits& limits) {
    for (std::size_t depth = 1; !layer_.empty(); ++depth) {
      throw_if_stopped(limits);
      const std::vector<TreeNode*> parents = std::exchange(layer_, {});
      const std::vector<double> weights = std::exchange(weights_, {});
      NodeList& children = lists_[depth % 2];
      children.truncate(0);
      NodeCounts ignored;
      for (std::size_t first = 0; first < parents.size(); first += BatchExpander::kMaxBatch) {
        const std::size_t count = std::min(BatchExpander::kMaxBatch, parents.size() - first);
        expander_->expand(std::span(parents).subspan(first, count), children, ignored);
      }
      thin_out(children.nodes(), parents, weights);
    }
    return size_;
  }

 private:
  /// While it is in the layer, a node's trail is its place there.
  [[nodiscard]] std::size_t parent_of(const TreeNode& child) const {
    return tree_.trails().without_last(child.trail).bits();
  }

  /// Systematic sampling: one draw decides for all, which spreads the survivors evenly over their ancestors.
  void thin_out(std::span<TreeNode* const> children, std::span<TreeNode* const> parents,
                std::span<const double> weights) {
    std::vector<double> masses;
    masses.reserve(children.size());
    for (const TreeNode* child : children)
      masses.push_back(weights[parent_of(*child)] * promise_[std::min(child->detours(), Slack::kMax)]);
    const double scale =
        static_cast<double>(sampling_.population) / std::reduce(masses.begin(), masses.end());
    const std::size_t first_parent = kept_ - parents.size();
    constexpr std::uint64_t kDraws = 1 << 30;
    double carry = static_cast<double>(random_.below(kDraws)) / kDraws;
    for (std::size_t at = 0; at < children.size(); ++at) {
      const double chance = children.size() <= sampling_.population ? 1 : std::min(masses[at] * scale, 1.0);
      carry += chance;
      if (carry < 1) continue;
      carry -= 1;
      const std::size_t parent = parent_of(*children[at]);
      keep(*children[at], weights[parent] / chance, first_parent + parent,
           children[at]->tiles()[parents[parent]->blank]);
    }
  }

  void keep(TreeNode& node, double weight, std::size_t parent, std::uint8_t tile) {
    if (tree_.is_target(node)) return;
    node.trail = Trail(layer_.size());
    layer_.push_back(&node);
    weights_.push_back(weight);
    size_ = size_ + TreeSize{weight, weight * tree_.cost(node)};
    ++kept_;
    if (sampling_.sample != nullptr)
      sampling_.sample->push_back(
          {static_cast<std::uint32_t>(parent), node.blank, tile, node.moves_left, weight});
  }

  const SearchTree& tree_;
  const TreeSampling& sampling_;
  std::unique_ptr<BatchExpander> expander_;
  std::array<NodeList, 2> lists_;  ///< two generations, since the layer points into the older
  Random random_;
  std::vector<double> promise_;  ///< by detours
  std::vector<TreeNode*> layer_;
  std::vector<double> weights_;
  std::size_t kept_ = 0;
  TreeSize size_;
};

}  // namespace

TreeSize forecast_size(const SearchTree& tree, const Bounds& bounds, const TreeSampling& sampling,
                       const Limits& limits) {
  return Sampler(tree, bounds, sampling).run(limits);
}

}  // namespace taquin
