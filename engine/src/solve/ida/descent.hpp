#pragma once

#include "solve/ida/iteration.hpp"
#include "solve/tree/sampler.hpp"

namespace taquin {

class MergedTiles;

/// A tree that an iteration walks.
struct Walk {
  std::shared_ptr<const SearchTree> tree;
  Direction direction = Direction::forward;
  Bounds bounds;
  TreeSize size;
  BoardFilter* filled = nullptr;  ///< gets every board of the walk
  bool is_textbook = false;       ///< on one thread, a node at a time, whatever the heuristic

  /// Whether the next bound is simply the next length, so that what is cut off needs no record.
  [[nodiscard]] bool goes_by_length() const { return !is_textbook && tree->costs().is_unit(); }
  /// A user's heuristic may be slow, and limits must still be kept.
  [[nodiscard]] std::uint64_t check_interval() const {
    return tree->ahead()->is_built_in() ? Iteration::kCheckInterval : kOwnCheckInterval;
  }
};

/// The depth-first part of IDA*, for one thread.
class Descent {
 public:
  Descent() = default;
  Descent(const Descent&) = delete;
  Descent& operator=(const Descent&) = delete;
  virtual ~Descent() = default;

  /// Walks the subtree at the end of some moves, if the tree has them. When the iteration's turn is over it
  /// may return early, with the subtrees of that one that are left. Else a limit throws Stopped.
  [[nodiscard]] virtual std::vector<Moves> search_below(const Moves& prefix) = 0;
};

/// A node at a time, in Korf's order, for a tree that does not look behind.
[[nodiscard]] std::unique_ptr<Descent> make_scalar_descent(const Walk& walk, Iteration& iteration);
/// In batches, so that many reads wait for memory together.
[[nodiscard]] std::unique_ptr<Descent> make_batched_descent(const Walk& walk, Iteration& iteration);
/// Likewise for slides with no weight, on the tables of merged tiles.
[[nodiscard]] std::unique_ptr<Descent> make_merged_descent(const Walk& walk, const MergedTiles& tables,
                                                           Iteration& iteration);

}  // namespace taquin
