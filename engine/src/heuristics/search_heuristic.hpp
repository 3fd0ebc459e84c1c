#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <vector>

#include "board/graphs/topology.hpp"
#include "taquin/heuristic.hpp"

namespace taquin {

/// A plain board that is cheap to copy. Cells past the shape's stay 0.
using TileArray = std::array<std::uint8_t, Topology::kMaxCells>;

[[nodiscard]] TileArray tile_array(const Board& board);

using Memo = std::array<std::uint8_t, kMaxMemoBytes>;

/// In whole vectors, since most memos take only one.
inline void copy_memo(const Memo& from, Memo& to, std::size_t bytes) {
  for (std::size_t at = 0; at < bytes; at += 16) std::memcpy(&to[at], &from[at], 16);
}

/// With a user's heuristic, which may take a millisecond, searches check their limits after this many nodes.
inline constexpr std::uint64_t kOwnCheckInterval = 256;

/// An incremental heuristic, with what the built-in searches ask of it besides.
class SearchHeuristic : public IncrementalHeuristic {
 public:
  [[nodiscard]] bool is_admissible() const override { return true; }
  /// From scratch, unless a heuristic knows better.
  int follow(Tiles tiles, Cell /*from*/, Cell /*to*/, int /*before*/, std::uint8_t* memo) const override {
    return start(tiles, memo);
  }

  /// Of its distinct tables, if it has any.
  [[nodiscard]] virtual std::optional<std::uint64_t> table_bytes() const { return std::nullopt; }
  /// Of those that are pattern databases.
  [[nodiscard]] virtual std::vector<std::uint64_t> table_checksums() const { return {}; }
  [[nodiscard]] virtual bool is_built_in() const { return true; }

  /// The arguments of one `follow`, whose `estimate` goes from the parent's to the child's.
  struct Child {
    Tiles tiles;
    Cell from;
    Cell to;
    int estimate;
    std::uint8_t* memo;
  };
  static constexpr std::size_t kMostChildren = Topology::kMaxCells;

  /// `follow` for up to kMostChildren, or `batch_size`. Tables then wait for memory only once.
  virtual void follow_all(std::span<Child> children) const {
    for (Child& child : children)
      child.estimate = follow(child.tiles, child.from, child.to, child.estimate, child.memo);
  }

  /// In a metric of slides: the estimate for a board whose next slide is along another axis than `last`.
  [[nodiscard]] virtual int after_slide(Tiles tiles, Move /*last*/) const { return estimate(tiles); }

  /// A cheapest solution, from a heuristic that is exact.
  [[nodiscard]] virtual std::optional<Moves> way_down(const Board& /*board*/) const { return std::nullopt; }

  /// The same estimates with the least memo, for searches that store one with each node.
  [[nodiscard]] virtual const SearchHeuristic& compact() const { return *this; }

  /// How far a board looks, for a beam to rank it by: finer than the estimate, and no bound. `spread` is
  /// the sum of the tiles' squared distances, which makes a beam fetch the farthest tiles first.
  [[nodiscard]] virtual int ranking(int estimate, int spread, const std::uint8_t* /*memo*/) const {
    return 8 * estimate + spread;
  }
};

/// A heuristic as searches hold it.
using Guide = std::shared_ptr<const SearchHeuristic>;

/// Presents a user's heuristic to the searches. Throws InputError for null, or too large a memo.
[[nodiscard]] Guide adapt(std::shared_ptr<const Heuristic> heuristic);

/// For one that a SearchContext gave, which has been through `adapt`.
[[nodiscard]] inline const SearchHeuristic& adapted(const IncrementalHeuristic& heuristic) {
  return static_cast<const SearchHeuristic&>(heuristic);
}

}  // namespace taquin
