#include <utility>

#include "solve/tree/table_tree.hpp"

namespace taquin {
namespace {

/// The tree of any heuristic and costs. A memo holds a Standing, then the memo of `ahead`, then that of
/// `behind`. In a metric of slides, a child is a whole slide.
class HeuristicTree final : public SearchTree {
 public:
  HeuristicTree(const Board& root, const Board& target, Guide ahead, Guide behind, const MoveCosts& costs,
                const Goal* set)
      : SearchTree(root, target, std::move(ahead), std::move(behind), costs, set),
        behind_offset_(sizeof(Standing) + this->ahead()->memo_bytes()) {
    const TileArray array = tile_array(root);
    const Tiles tiles(array.data(), root.tiles().size());
    std::vector<std::uint8_t> bytes(behind_offset_ + (looks_behind() ? this->behind()->memo_bytes() : 0));
    const Standing standing{this->ahead()->start(tiles, bytes.data() + sizeof(Standing)),
                            looks_behind() ? this->behind()->start(tiles, bytes.data() + behind_offset_) : 0};
    std::memcpy(bytes.data(), &standing, sizeof standing);
    set_root(std::as_bytes(std::span(bytes)), {standing.ahead});
  }

  [[nodiscard]] std::unique_ptr<BatchExpander> expander(const Bounds& bounds,
                                                        std::size_t /*batch*/) const override {
    return std::make_unique<Follower>(*this, bounds);
  }

  [[nodiscard]] double cost(const TreeNode& /*node*/) const override { return looks_behind() ? 100 : 50; }

 private:
  using Edge = PruningAutomaton::Edge;

  struct Standing {
    int ahead;  ///< the estimates
    int behind;
    int cost = 0;
    std::optional<Move> slide;  ///< the direction of the last
  };

  class Follower final : public BatchExpander {
   public:
    Follower(const HeuristicTree& tree, const Bounds& bounds) : tree_(tree), bounds_(bounds) {}

    void expand(std::span<TreeNode* const> parents, NodeList& children, NodeCounts& counts) override {
      room_ = children.room(parents.size() * tree_.most_children());
      made_ = 0;
      const bool slides = tree_.costs().joins_slides();
      for (const TreeNode* parent : parents) {
        for (const Edge& edge : bounds_.automaton->edges(parent->state))
          slides ? add_slides(*parent, edge, counts) : add_move(*parent, edge, counts);
      }
      counts.expanded += parents.size();
      std::size_t kept = 0;
      for (TreeNode*& child : room_.first(made_)) {
        if (child->margin >= 0 || (bounds_.beyond != nullptr && bounds_.beyond->may_hold(child->hash)))
          std::swap(room_[kept++], child);
      }
      children.keep(kept);
    }

   private:
    void add_move(const TreeNode& parent, Edge edge, NodeCounts& counts) {
      TreeNode& child = *room_[made_];
      tree_.begin_child(parent, edge, child);
      const Tiles tiles(child.tiles(), tree_.root().tiles().size());
      auto* bytes = tree_.memo<std::uint8_t>(child);
      Standing& now = *tree_.memo<Standing>(child);
      const Standing before = now;
      now.cost += tree_.costs().price(tiles[parent.blank], edge.move);
      now.ahead =
          tree_.ahead()->follow(tiles, child.blank, parent.blank, now.ahead, bytes + sizeof(Standing));
      if (!keep_if_within(child, counts) || !tree_.looks_behind()) return;
      now.behind =
          tree_.behind()->follow(tiles, child.blank, parent.blank, now.behind, bytes + tree_.behind_offset_);
      const int rise = 2 + (now.ahead - before.ahead) - (now.behind - before.behind);
      child.margin = static_cast<std::int16_t>(std::max(child.margin - rise, -1));
      if (child.margin < 0 && bounds_.beyond != nullptr) bounds_.beyond->prefetch(child.hash);
    }

    void add_slides(const TreeNode& parent, const Edge& first, NodeCounts& counts) {
      const Standing& before = *tree_.memo<Standing>(parent);
      if (before.slide == first.move) return;
      const TreeNode* shorter = &parent;
      for (const Edge* edge = &first; edge != nullptr;
           edge = bounds_.automaton->edge(edge->next, first.move)) {
        TreeNode& child = *room_[made_];
        tree_.begin_child(*std::exchange(shorter, &child), *edge, child);
        child.trail = tree_.trails().then(parent.trail, first.move);
        const Tiles tiles(child.tiles(), tree_.root().tiles().size());
        const Standing now{tree_.ahead()->after_slide(tiles, first.move), 0, before.cost + 1, first.move};
        *tree_.memo<Standing>(child) = now;
        // The estimate for any next slide may be higher, and says better how large the subtree is.
        if (keep_if_within(child, counts))
          set_slack(child,
                    tree_.costs().priority(now.cost, std::max(now.ahead, tree_.ahead()->estimate(tiles))));
      }
    }

    bool keep_if_within(TreeNode& child, NodeCounts& counts) {
      ++counts.generated;
      const Standing& standing = *tree_.memo<Standing>(child);
      const int priority = tree_.costs().priority(standing.cost, standing.ahead);
      if (priority > bounds_.length) {
        counts.least_cut = std::min(counts.least_cut, priority);
        return false;
      }
      set_slack(child, priority);
      ++made_;
      return true;
    }

    void set_slack(TreeNode& child, int priority) const {
      child.slack = Slack();
      child.slack.set(0, std::clamp((bounds_.length - priority) / tree_.costs().detour(), 0, Slack::kMax));
    }

    const HeuristicTree& tree_;
    Bounds bounds_;
    std::span<TreeNode*> room_;
    std::size_t made_ = 0;
  };

  std::size_t behind_offset_;
};

}  // namespace

std::shared_ptr<const SearchTree> SearchTree::make(const Board& root, const Board& target, Guide ahead,
                                                   Guide behind, const MoveCosts& costs, const Goal* set) {
  const auto tables = std::dynamic_pointer_cast<const TableHeuristic>(ahead);
  const auto tables_behind = std::dynamic_pointer_cast<const TableHeuristic>(behind);
  if (costs.is_unit() && tables && tables_behind == behind)
    return std::make_shared<TableTree>(root, target, tables, tables_behind);
  return std::make_shared<HeuristicTree>(root, target, std::move(ahead), std::move(behind), costs, set);
}

}  // namespace taquin
