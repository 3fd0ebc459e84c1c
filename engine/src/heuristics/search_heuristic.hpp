#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/topology.hpp"
#include "taquin/heuristic.hpp"

namespace taquin {

/// A plain board that is cheap to copy. Cells past the shape's stay 0.
using TileArray = std::array<std::uint8_t, Topology::kMaxCells>;

[[nodiscard]] TileArray tile_array(const Board& board);

/// What an heuristic remembers about a board, to follow a move without starting afresh.
inline constexpr std::size_t kMaxMemoBytes = 64;
using Memo = std::array<std::uint8_t, kMaxMemoBytes>;

/// A heuristic as the searches use it.
class SearchHeuristic : public Heuristic {
 public:
  [[nodiscard]] virtual std::size_t memo_bytes() const { return 0; }

  /// The estimate for a board, from scratch.
  virtual int start(Tiles tiles, std::uint8_t* memo) const = 0;

  /// The estimate for `tiles`, in which a tile has just moved between two cells. `before` and `memo`
  /// are those of the board before the move, and `memo` is brought up to date.
  virtual int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const = 0;

  /// How far a board looks, for a beam to rank it by: finer than the estimate, and no bound. `spread` is
  /// the sum of the tiles' squared distances, which makes a beam fetch the farthest tiles first.
  [[nodiscard]] virtual int ranking(int estimate, int spread, const std::uint8_t* /*memo*/) const {
    return 8 * estimate + spread;
  }

  [[nodiscard]] int estimate(Tiles tiles) const final {
    Memo memo;
    return start(tiles, memo.data());
  }
};

/// Presents a user's heuristic to the searches.
[[nodiscard]] std::shared_ptr<const SearchHeuristic> adapt(std::shared_ptr<const Heuristic> heuristic);

}  // namespace taquin
