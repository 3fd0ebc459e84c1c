#pragma once

#include <algorithm>
#include <cstring>
#include <memory>

#include "solve/tree/duplicate_walks.hpp"
#include "solve/tree/slack.hpp"

namespace taquin {

/// The head of a node of a search tree. Its tiles follow it in memory, and then its heuristic's memo, so a
/// node is as long as its tree says.
struct TreeNode {
  Slack slack;
  Trail trail;  ///< its first moves, from wherever the caller began
  std::uint64_t hash;
  PruningAutomaton::State state;
  std::int16_t moves_left;
  std::int16_t margin;  ///< in a meeting: how far it is from the rim, or -1 once it is past
  std::uint16_t live;   ///< the sums that are still followed
  std::uint16_t tight;  ///< those of them that have no slack
  std::uint8_t blank;

  [[nodiscard]] std::uint8_t* tiles() { return reinterpret_cast<std::uint8_t*>(this + 1); }
  [[nodiscard]] const std::uint8_t* tiles() const { return reinterpret_cast<const std::uint8_t*>(this + 1); }

  /// How many more detours of two moves it may make. Each one makes its subtree about five times as large.
  [[nodiscard]] int detours() const { return std::clamp(margin / 2, 0, slack.least(live)); }
};

/// Nodes of one length, which stay where they are while the list changes.
class NodeList {
 public:
  /// A node is a whole number of these, and is copied one at a time.
  struct [[gnu::may_alias]] alignas(32) Block {
    [[gnu::vector_size(32)]] char vector;
  };

  explicit NodeList(std::size_t node_bytes) : blocks_per_node_(node_bytes / sizeof(Block)) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::span<TreeNode* const> nodes() const { return {slots_.data(), size_}; }
  [[nodiscard]] TreeNode& back() const { return *slots_[size_ - 1]; }

  /// Free nodes after the last. The caller may reorder them, and then `keep` the first few.
  [[nodiscard]] std::span<TreeNode*> room(std::size_t count) {
    while (slots_.size() < size_ + count) add_slab();
    return {slots_.data() + size_, count};
  }
  void keep(std::size_t count) { size_ += count; }

  void erase(std::size_t first, std::size_t count) {
    std::rotate(slots_.data() + first, slots_.data() + first + count, slots_.data() + size_);
    size_ -= count;
  }
  void truncate(std::size_t size) { size_ = size; }

 private:
  static constexpr std::size_t kSlabNodes = 64;

  void add_slab() {
    Block* slab = slabs_.emplace_back(new Block[kSlabNodes * blocks_per_node_]).get();
    for (std::size_t at = 0; at < kSlabNodes; ++at)
      slots_.push_back(reinterpret_cast<TreeNode*>(slab + at * blocks_per_node_));
  }

  std::size_t blocks_per_node_;
  std::vector<std::unique_ptr<Block[]>> slabs_;  // NOLINT(modernize-avoid-c-arrays): a vector would zero them
  std::vector<TreeNode*> slots_;
  std::size_t size_ = 0;
};

}  // namespace taquin
