#include "solve/tree/search_tree.hpp"

#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// SplitMix64 (Steele, Lea and Flood, 2014). Trees are made too often to seed a larger generator.
std::uint64_t key_of(std::uint64_t number) {
  std::uint64_t key = (number + 1) * 0x9E3779B97F4A7C15;
  key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9;
  key = (key ^ key >> 27) * 0x94D049BB133111EB;
  return key ^ key >> 31;
}

std::size_t rounded_up(std::size_t bytes, std::size_t unit) { return (bytes + unit - 1) / unit * unit; }

}  // namespace

std::shared_ptr<const SearchTree> SearchTree::make(const Board& root, const Board& target, Guide ahead,
                                                   Guide behind) {
  const bool has_tables = ahead->as_tables() != nullptr && (!behind || behind->as_tables() != nullptr);
  return (has_tables ? make_table_tree : make_heuristic_tree)(root, target, std::move(ahead),
                                                              std::move(behind));
}

SearchTree::SearchTree(Board root, Board target, Guide ahead, Guide behind)
    : root_(std::move(root)),
      target_(std::move(target)),
      ahead_(std::move(ahead)),
      behind_(std::move(behind)),
      trails_(root_.shape()),
      cells_(root_.tiles().size()),
      memo_offset_(rounded_up(sizeof(TreeNode) + cells_, sizeof(std::uint64_t))) {
  for (std::size_t at = 0; at < cells_; ++at) {
    tile_keys_[at] = at == kBlank ? 0 : key_of(2 * at);
    cell_keys_[at] = key_of(2 * at + 1);
  }
  target_hash_ = hash_of(target_);
}

std::uint64_t SearchTree::hash_of(const Board& board) const {
  std::uint64_t hash = 0;
  for (std::size_t cell = 0; cell < cells_; ++cell)
    hash += tile_keys_[board.tiles()[cell]] * cell_keys_[cell];
  return hash;
}

void SearchTree::set_root(std::span<const std::byte> memo, std::vector<int> sums) {
  root_sums_ = std::move(sums);
  first_node_.resize(rounded_up(memo_offset_ + memo.size(), sizeof(NodeList::Block)) /
                     sizeof(NodeList::Block));
  auto* node =
      new (first_node_.data()) TreeNode{.hash = hash_of(root_),
                                        .live = static_cast<std::uint16_t>((1U << root_sums_.size()) - 1),
                                        .blank = static_cast<std::uint8_t>(root_.blank())};
  std::ranges::copy(root_.tiles(), node->tiles());
  std::ranges::copy(memo, this->memo<std::byte>(*node));
}

void SearchTree::add_root(const Bounds& bounds, NodeList& nodes) const {
  if (bounds.length < estimate()) return;
  TreeNode& node = *nodes.room(1).front();
  std::memcpy(static_cast<void*>(&node), first_node_.data(), node_bytes());
  node.state = bounds.automaton->start(node.blank);
  node.moves_left = static_cast<std::int16_t>(bounds.length);
  node.margin = static_cast<std::int16_t>(std::max(bounds.rim - root_sums_.front(), -1));
  for (int sum = 0; sum < std::ssize(root_sums_); ++sum) {
    const int slack = (bounds.length - root_sums_[sum]) / 2;
    if (slack > Slack::kMax && ahead_->as_tables() != nullptr)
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
