#pragma once

#include "solve/tree/search_tree.hpp"

namespace taquin {

/// How far the nodes of a tree look from its target: finer than their estimates, and no bound.
///
/// A score adds the mean and the largest of the sums to a price for where each tile lies. Tables miss most
/// where tiles are far from home or must go straight, and have missed least where they exceed the tiles'
/// distances. The weights minimise the lengths that narrow beams find on random 5x5 boards.
class Ranking {
 public:
  /// What one more move on the way to a node weighs, for comparing nodes of different depths.
  static constexpr int kPerMove = 46;

  explicit Ranking(const SearchTree& tree);

  /// What the move to `child` has added to the price of the tiles. The root's price is 0.
  [[nodiscard]] int price_change(const TreeNode& parent, const TreeNode& child) const {
    const auto& prices = prices_[child.tiles()[parent.blank]];
    return prices[parent.blank] - prices[child.blank];
  }

  /// For a node that follows all its sums.
  [[nodiscard]] static int score(const TreeNode& node, int price) {
    constexpr int kMean = 32;
    constexpr int kLargest = 26;
    return price + (kMean + kLargest) * node.moves_left -
           2 * kMean * node.slack.total() / std::popcount(node.live) -
           2 * kLargest * node.slack.least(node.live);
  }

 private:
  std::vector<std::array<std::int16_t, Topology::kMaxCells>> prices_;  ///< by tile and cell
};

}  // namespace taquin
