#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "taquin/solver.hpp"

namespace taquin {

class Incumbent;
class SearchHeuristic;
class SearchResources;

/// What an algorithm gets for one solvable board, and where it leaves its results. Threads may share it.
///
/// An algorithm ends by returning, or by throwing Stopped, LimitError or UnsupportedError. What it has
/// offered, proved and counted is kept either way.
class SearchContext {
 public:
  /// For the engine.
  SearchContext(SearchResources& resources, Incumbent& incumbent)
      : resources_(resources), incumbent_(incumbent) {}
  SearchContext(const SearchContext&) = delete;
  SearchContext& operator=(const SearchContext&) = delete;

  [[nodiscard]] const Board& start() const;
  [[nodiscard]] const Board& goal() const;
  [[nodiscard]] const SolveOptions& options() const;
  [[nodiscard]] const Limits& limits() const;

  /// The moves of a blank in `cell`. This and the heuristic take at most kMaxSearchCells.
  [[nodiscard]] std::span<const Step> steps(Cell cell);
  /// The solver's, towards the goal or back to the start. `auto` is the strongest whose tables fit the memory
  /// and can be had within the time limit.
  [[nodiscard]] const IncrementalHeuristic& heuristic(Direction direction = Direction::forward);

  /// Calls `task(0)` to `task(count - 1)` on the threads that the limits allow. What one throws comes out
  /// here.
  void in_parallel(std::size_t count, const std::function<void(std::size_t)>& task);

  /// Adds to the counts of nodes. Threads share them, so call it for many nodes at a time.
  void count(std::uint64_t expanded, std::uint64_t generated);
  [[nodiscard]] std::uint64_t generated() const;
  /// Reports progress, and throws Stopped if the time or the memory is used up. Call it every few
  /// milliseconds.
  void check_limits();

  /// Replays moves from the start, and keeps them if they are the cheapest solution so far.
  void offer(Moves moves);
  /// For `options().all`: shortest solutions, which are offered too.
  void offer_all(std::vector<Moves> solutions);
  /// The length of the shortest solution offered.
  [[nodiscard]] std::optional<int> best_length() const;
  /// Its cost in `options().metric`. Bounds are costs too, which by default are lengths.
  [[nodiscard]] std::optional<std::int64_t> best_cost() const;

  /// Says that no solution is shorter. A solution is optimal once the bound has reached its length.
  void prove_at_least(int length);
  /// It starts at the Manhattan distance. On a bipartite shape it is rounded up to the parity that every
  /// solution has.
  [[nodiscard]] int lower_bound() const;
  [[nodiscard]] bool is_proved() const;

  /// For the engine: the solver's caches, and what the search has achieved.
  [[nodiscard]] SearchResources& resources() { return resources_; }
  [[nodiscard]] Incumbent& incumbent() { return incumbent_; }

 private:
  SearchResources& resources_;
  Incumbent& incumbent_;
};

/// A board that an Expander has reached, with its estimate. Copy it freely.
class SearchNode {
 public:
  [[nodiscard]] Tiles tiles() const { return {tiles_.data(), cells_}; }
  [[nodiscard]] Cell blank() const { return blank_; }
  /// The moves from the root.
  [[nodiscard]] int depth() const { return depth_; }
  [[nodiscard]] int estimate() const { return estimate_; }
  /// The last of those moves; the root has none.
  [[nodiscard]] Move move() const { return move_; }

 private:
  friend class Expander;

  int depth_;
  int estimate_;
  std::uint8_t cells_;
  std::uint8_t blank_;
  std::uint8_t previous_blank_;
  Move move_;
  alignas(16) std::array<std::uint8_t, kMaxSearchCells> tiles_;
  std::array<std::uint8_t, kMaxMemoBytes> memo_;
};

class Children {
 public:
  [[nodiscard]] const SearchNode* begin() const { return many_.empty() ? nodes_.data() : many_.data(); }
  [[nodiscard]] const SearchNode* end() const { return begin() + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  friend class Expander;

  std::size_t size_ = 0;
  std::array<SearchNode, kMoves.size()> nodes_;
  std::vector<SearchNode> many_;  ///< in their place, where a cell has more neighbours
};

/// The quick way to write a search: it makes moves, follows the heuristic, counts nodes and checks the
/// limits. Each thread needs its own.
class Expander {
 public:
  explicit Expander(SearchContext& search, Direction direction = Direction::forward);
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  ~Expander();

  /// The start, or going backward the goal.
  [[nodiscard]] SearchNode root();
  /// All but the one that undoes the node's last move. Throws Stopped.
  [[nodiscard]] Children children(const SearchNode& node);
  /// Whether it is the goal, or going backward the start.
  [[nodiscard]] bool is_target(const SearchNode& node) const {
    return node.blank_ == target_blank_ && node.tiles_ == target_;
  }

 private:
  SearchContext& search_;
  const SearchHeuristic& heuristic_;
  const Board& root_;
  std::size_t memo_bytes_;
  std::array<std::span<const Step>, kMaxSearchCells> steps_;
  std::array<std::uint8_t, kMaxSearchCells> target_{};
  Cell target_blank_;
  std::uint64_t expanded_ = 0;
  std::uint64_t generated_ = 0;
};

}  // namespace taquin
