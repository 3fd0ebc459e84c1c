#include "solve/tree/search_tree.hpp"

#include "taquin/errors.hpp"

namespace taquin {
namespace {

std::size_t rounded_up(std::size_t bytes, std::size_t unit) { return (bytes + unit - 1) / unit * unit; }

}  // namespace

SearchTree::SearchTree(Board root, Board target, Guide ahead, Guide behind, MoveCosts costs, const Goal* set)
    : root_(std::move(root)),
      target_(std::move(target)),
      wanted_(set != nullptr ? Target(*set) : Target(target_)),
      ahead_(std::move(ahead)),
      behind_(std::move(behind)),
      costs_(std::move(costs)),
      trails_(root_.shape()),
      cells_(root_.tiles().size()),
      memo_offset_(rounded_up(sizeof(TreeNode) + cells_, sizeof(std::uint64_t))),
      hash_(root_.shape().cells()),
      hash_mask_(wanted_.is_set() ? 0 : UINT64_MAX),
      target_hash_(hash_.of(target_) & hash_mask_) {}

void SearchTree::set_root(std::span<const std::byte> memo, std::vector<int> sums) {
  root_sums_ = std::move(sums);
  first_node_.resize(rounded_up(memo_offset_ + memo.size(), sizeof(NodeList::Block)) /
                     sizeof(NodeList::Block));
  auto* node =
      new (first_node_.data()) TreeNode{.hash = hash_.of(root_),
                                        .live = static_cast<std::uint16_t>((1U << root_sums_.size()) - 1),
                                        .blank = static_cast<std::uint8_t>(root_.blank())};
  std::ranges::copy(root_.tiles(), node->tiles());
  std::ranges::copy(memo, this->memo<std::byte>(*node));
}

void SearchTree::add_root(const Bounds& bounds, NodeList& nodes) const {
  if (bounds.length < costs_.priority(0, estimate())) return;
  TreeNode& node = *nodes.room(1).front();
  std::memcpy(static_cast<void*>(&node), first_node_.data(), node_bytes());
  node.state = bounds.automaton->start(node.blank);
  node.moves_left = static_cast<std::int16_t>(std::min<int>(bounds.length, INT16_MAX));
  node.margin = static_cast<std::int16_t>(looks_behind() ? std::max(bounds.rim - root_sums_.front(), -1)
                                                         : Bounds::kNoRim);
  for (int sum = 0; sum < std::ssize(root_sums_); ++sum) {
    const int slack = (bounds.length - costs_.priority(0, root_sums_[sum])) / costs_.detour();
    if (slack > Slack::kMax && has_sums())
      throw LimitError("a search takes no bound that is over 200 moves above its estimate");
    node.slack.set(sum, std::min(slack, Slack::kMax));
  }
  node.tight = node.slack.tight();
  nodes.keep(1);
}

bool BatchExpander::step(NodeList& nodes, Move move, TrailCode trails) {
  const std::size_t place = nodes.size() - 1;
  TreeNode* const parent = &nodes.back();
  parent->trail = Trail();
  NodeCounts ignored;
  expand({&parent, 1}, nodes, ignored);
  std::size_t child = place + 1;
  while (child < nodes.size() && trails.last(nodes.nodes()[child]->trail) != move) ++child;
  nodes.truncate(std::min(child + 1, nodes.size()));
  nodes.erase(place, child - place);
  return nodes.size() > place;
}

}  // namespace taquin
