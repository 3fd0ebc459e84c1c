#include <utility>

#include "heuristics/search_heuristic.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

Expander::Expander(SearchContext& search, Direction direction)
    : search_(search),
      heuristic_(adapted(search.heuristic(direction))),
      root_(direction == Direction::forward ? search.start() : search.goal()),
      memo_bytes_(heuristic_.memo_bytes()),
      target_(direction == Direction::forward ? Target(search.wanted()) : Target(search.start())) {
  for (Cell cell = 0; cell < root_.shape().cells(); ++cell) steps_[cell] = search.steps(cell);
}

Expander::~Expander() { search_.count(expanded_, generated_); }

SearchNode Expander::root() {
  SearchNode node{};
  node.cells_ = root_.shape().cells();
  node.blank_ = node.previous_blank_ = root_.blank();
  node.tiles_ = tile_array(root_);
  node.estimate_ = heuristic_.start(node.tiles(), node.memo_.data());
  ++generated_;
  return node;
}

Children Expander::children(const SearchNode& node) {
  if (++expanded_ == kOwnCheckInterval) [[unlikely]] {
    search_.count(std::exchange(expanded_, 0), std::exchange(generated_, 0));
    search_.check_limits();
  }
  Children children;
  if (steps_[node.blank_].size() > children.nodes_.size()) children.many_.resize(steps_[node.blank_].size());
  SearchNode* const nodes = children.many_.empty() ? children.nodes_.data() : children.many_.data();
  thread_local std::array<SearchHeuristic::Child, SearchHeuristic::kMostChildren>
      room;  // not zeroed at each call
  auto& followed = room;
  std::size_t count = 0;
  for (const auto [move, cell] : steps_[node.blank_]) {
    if (cell == node.previous_blank_) continue;
    SearchNode& child = nodes[count];
    child.depth_ = node.depth_ + 1;
    child.cells_ = node.cells_;
    child.blank_ = cell;
    child.previous_blank_ = node.blank_;
    child.move_ = move;
    child.tiles_ = node.tiles_;
    child.tiles_[node.blank_] = node.tiles_[cell];
    child.tiles_[cell] = kBlank;
    copy_memo(node.memo_, child.memo_, memo_bytes_);
    followed[count++] = {child.tiles(), cell, node.blank_, node.estimate_, child.memo_.data()};
  }
  heuristic_.follow_all({followed.data(), count});
  for (std::size_t at = 0; at < count; ++at) nodes[at].estimate_ = followed[at].estimate;
  children.size_ = count;
  generated_ += count;
  return children;
}

}  // namespace taquin
