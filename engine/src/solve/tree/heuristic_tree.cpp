#include "solve/tree/search_tree.hpp"

namespace taquin {
namespace {

/// The tree of any heuristic. A memo holds the estimates, then the memo of `ahead`, then that of `behind`.
class HeuristicTree final : public SearchTree {
 public:
  HeuristicTree(const Board& root, const Board& target, Guide ahead, Guide behind)
      : SearchTree(root, target, std::move(ahead), std::move(behind)),
        behind_offset_(sizeof(Estimates) + this->ahead()->memo_bytes()) {
    const TileArray array = tile_array(root);
    const Tiles tiles(array.data(), root.tiles().size());
    std::vector<std::uint8_t> bytes(behind_offset_ + (looks_behind() ? this->behind()->memo_bytes() : 0));
    const Estimates estimates{
        this->ahead()->start(tiles, bytes.data() + sizeof(Estimates)),
        looks_behind() ? this->behind()->start(tiles, bytes.data() + behind_offset_) : 0};
    std::memcpy(bytes.data(), &estimates, sizeof estimates);
    set_root(std::as_bytes(std::span(bytes)), {estimates.ahead});
  }

  [[nodiscard]] std::unique_ptr<BatchExpander> expander(const Bounds& bounds,
                                                        std::size_t /*batch*/) const override {
    return std::make_unique<Follower>(*this, bounds);
  }

  [[nodiscard]] double cost(const TreeNode& /*node*/) const override { return looks_behind() ? 100 : 50; }

 private:
  struct Estimates {
    int ahead;
    int behind;
  };

  class Follower final : public BatchExpander {
   public:
    Follower(const HeuristicTree& tree, const Bounds& bounds) : tree_(tree), bounds_(bounds) {}

    void expand(std::span<TreeNode* const> parents, NodeList& children, NodeCounts& counts) override {
      const std::span<TreeNode*> room = children.room(parents.size() * tree_.most_children());
      std::size_t made = 0;
      for (const TreeNode* parent : parents) {
        for (const PruningAutomaton::Edge edge : bounds_.automaton->edges(parent->state)) {
          ++counts.generated;
          TreeNode& child = *room[made];
          tree_.begin_child(*parent, edge, child);
          if (!tree_.follow(child, parent->blank)) continue;
          if (child.margin < 0 && bounds_.beyond != nullptr) bounds_.beyond->prefetch(child.hash);
          ++made;
        }
      }
      counts.expanded += parents.size();
      std::size_t kept = 0;
      for (TreeNode*& child : room.first(made)) {
        if (child->margin >= 0 || (bounds_.beyond != nullptr && bounds_.beyond->may_hold(child->hash)))
          std::swap(room[kept++], child);
      }
      children.keep(kept);
    }

   private:
    const HeuristicTree& tree_;
    Bounds bounds_;
  };

  /// Brings a child up to date with the move of a tile into `to`. Returns whether it is within the length.
  bool follow(TreeNode& child, Cell to) const {
    const Tiles tiles(child.tiles(), root().tiles().size());
    auto* bytes = memo<std::uint8_t>(child);
    Estimates& estimates = *memo<Estimates>(child);
    const Estimates before = estimates;
    estimates.ahead = ahead()->follow(tiles, child.blank, to, before.ahead, bytes + sizeof(Estimates));
    if (estimates.ahead > child.moves_left) return false;
    child.slack = Slack();
    child.slack.set(0, std::min((child.moves_left - estimates.ahead) / 2, Slack::kMax));
    if (!looks_behind()) return true;
    estimates.behind = behind()->follow(tiles, child.blank, to, before.behind, bytes + behind_offset_);
    const int rise = 2 + (estimates.ahead - before.ahead) - (estimates.behind - before.behind);
    child.margin = static_cast<std::int16_t>(std::max(child.margin - rise, -1));
    return true;
  }

  std::size_t behind_offset_;
};

}  // namespace

std::shared_ptr<const SearchTree> make_heuristic_tree(const Board& root, const Board& target,
                                                      SearchTree::Guide ahead, SearchTree::Guide behind) {
  return std::make_shared<HeuristicTree>(root, target, std::move(ahead), std::move(behind));
}

}  // namespace taquin
