#pragma once

#include "board/move_costs.hpp"
#include "board/packing/board_hash.hpp"
#include "heuristics/search_heuristic.hpp"
#include "solve/tree/board_filter.hpp"
#include "solve/tree/tree_node.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// Above any priority.
inline constexpr int kNever = INT32_MAX / 2;

struct NodeCounts {
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  int least_cut = kNever;  ///< the least priority that was out of bounds. Walks by length keep none
};

/// A cost is a forecast of time that needs no clock, in nanoseconds of the machine that it was fitted on.
inline constexpr double kSecond = 1e9;

/// Where a tree is cut off.
struct Bounds {
  static constexpr int kNoRim = 10'000;

  int length;  ///< the highest priority of a node, which with unit costs is the length of a solution
  const PruningAutomaton* automaton;
  /// Whether a node that has no slack in some sums stops following the others.
  bool narrows = true;
  /// For a tree that looks behind: the most that 2g + h - h' may be, where h' is the estimate back to the
  /// root.
  int rim = kNoRim;
  /// The boards past the rim that stay in the tree all the same.
  const BoardFilter* beyond = nullptr;
};

class BatchExpander;
class TableHeuristic;

/// The walks from a root that a heuristic allows within any given bounds. Threads may share it.
class SearchTree {
 public:
  /// `ahead` estimates the way to the target. One side of a meeting also has `behind`, which estimates the
  /// way back to the root. Where these are tables, only their first sums place the rim. A meeting
  /// has unit costs. With a `set`, any board of that will do for the target.
  static std::shared_ptr<const SearchTree> make(const Board& root, const Board& target, Guide ahead,
                                                Guide behind = nullptr, const MoveCosts& costs = {},
                                                const Goal* set = nullptr);

  SearchTree(const SearchTree&) = delete;
  SearchTree& operator=(const SearchTree&) = delete;
  virtual ~SearchTree() = default;

  [[nodiscard]] const Board& root() const { return root_; }
  [[nodiscard]] const Board& target() const { return target_; }
  [[nodiscard]] const Target& wanted() const { return wanted_; }
  [[nodiscard]] const Guide& ahead() const { return ahead_; }
  [[nodiscard]] const MoveCosts& costs() const { return costs_; }
  /// `ahead`, if it is pattern databases whose sums the nodes follow one by one.
  [[nodiscard]] virtual const TableHeuristic* tables() const { return nullptr; }
  [[nodiscard]] bool has_sums() const { return tables() != nullptr; }
  [[nodiscard]] TrailCode trails() const { return trails_; }
  /// The most children that a node has, and no less than kMoves.size().
  [[nodiscard]] std::size_t most_children() const {
    return std::clamp(costs_.joins_slides() ? cells_ : root_.shape().moves().size(), kMoves.size(),
                      std::size_t{Topology::kMaxCells});
  }
  [[nodiscard]] bool looks_behind() const { return behind_ != nullptr; }
  [[nodiscard]] std::size_t node_bytes() const { return first_node_.size() * sizeof(NodeList::Block); }

  /// Of the root.
  [[nodiscard]] int estimate() const { return std::ranges::max(root_sums_); }
  /// Adds the root to a list, unless it is out of bounds. Throws LimitError for a bound far above the
  /// estimate.
  void add_root(const Bounds& bounds, NodeList& nodes) const;

  [[nodiscard]] bool is_target(const TreeNode& node) const {
    return (node.hash & hash_mask_) == target_hash_ && wanted_.is_met_by({node.tiles(), cells_}, node.blank);
  }

  /// For one thread, which gives it at most `batch` nodes at a time.
  [[nodiscard]] virtual std::unique_ptr<BatchExpander> expander(const Bounds& bounds,
                                                                std::size_t batch) const = 0;
  /// Of expanding a node.
  [[nodiscard]] virtual double cost(const TreeNode& node) const = 0;

  // For expanders.

  template <typename T>
  [[nodiscard]] T* memo(TreeNode& node) const {
    return reinterpret_cast<T*>(reinterpret_cast<std::byte*>(&node) + memo_offset_);
  }
  template <typename T>
  [[nodiscard]] const T* memo(const TreeNode& node) const {
    return reinterpret_cast<const T*>(reinterpret_cast<const std::byte*>(&node) + memo_offset_);
  }

  [[nodiscard]] std::uint64_t hash_after(const TreeNode& parent, Cell from) const {
    return parent.hash + hash_.change(parent.tiles()[from], from, parent.blank);
  }

  /// Makes a move, and leaves the slack and the memo as the parent has them. The two may be one node.
  void begin_child(const TreeNode& parent, const PruningAutomaton::Edge edge, TreeNode& child) const {
    const auto* from = reinterpret_cast<const NodeList::Block*>(&parent);
    auto* to = reinterpret_cast<NodeList::Block*>(&child);
    for (std::size_t at = 0, end = first_node_.size(); at < end; ++at) to[at].vector = from[at].vector;
    child.trail = trails_.then(parent.trail, edge.move);
    child.hash = hash_after(parent, edge.cell);
    child.state = edge.next;
    child.moves_left = static_cast<std::int16_t>(parent.moves_left - 1);
    child.tiles()[parent.blank] = parent.tiles()[edge.cell];
    child.tiles()[edge.cell] = kBlank;
    child.blank = edge.cell;
  }

 protected:
  SearchTree(Board root, Board target, Guide ahead, Guide behind, MoveCosts costs = {},
             const Goal* set = nullptr);

  /// Gives the root its memo and the values of its sums, and so fixes the length of a node.
  void set_root(std::span<const std::byte> memo, std::vector<int> sums);

  [[nodiscard]] const Guide& behind() const { return behind_; }
  [[nodiscard]] std::size_t memo_offset() const { return memo_offset_; }

 private:
  Board root_;
  Board target_;
  Target wanted_;
  Guide ahead_;
  Guide behind_;
  MoveCosts costs_;
  TrailCode trails_;
  std::size_t cells_;
  std::size_t memo_offset_;
  BoardHash hash_;
  std::uint64_t hash_mask_;  ///< the boards of a set have no hash in common
  std::uint64_t target_hash_;
  std::vector<NodeList::Block> first_node_;
  std::vector<int> root_sums_;
};

/// Expands a tree's nodes a batch at a time, so that their lookups wait for memory together.
class BatchExpander {
 public:
  /// Enough lookups in flight to hide memory, and few enough nodes to stay in the nearest caches.
  static constexpr std::size_t kMaxBatch = 32;

  BatchExpander() = default;
  BatchExpander(const BatchExpander&) = delete;
  BatchExpander& operator=(const BatchExpander&) = delete;
  virtual ~BatchExpander() = default;

  /// Adds the children that stay within the bounds, in the order of their parents and moves. `parents` must
  /// not be a part of `children.nodes()`, which may move.
  virtual void expand(std::span<TreeNode* const> parents, NodeList& children, NodeCounts& counts) = 0;

  /// Replaces the last of `nodes` by its child, or removes it and returns false if the child is out of
  /// bounds.
  bool step(NodeList& nodes, Move move, TrailCode trails);
};

}  // namespace taquin
