#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "taquin/limits.hpp"
#include "taquin/shape.hpp"

namespace taquin {

/// Which duplicates may be dropped: all but the first of the shortest, or only the longer ones.
enum class Duplicates : std::uint8_t { all, longer };

/// A finite automaton that offers the moves worth making after the moves so far (Taylor and Korf,
/// 1993). It never steps back, and never completes a walk that a preferred walk duplicates. The first
/// of a board's shortest solutions holds no such walk, so it survives. It is for searches that store no
/// boards.
class PruningAutomaton {
 public:
  /// Where a state's edges start, times kCounts, plus how many there are.
  using State = std::uint32_t;

  struct Edge {
    State next;
    std::uint8_t cell;  ///< where the blank goes
    Move move;
    std::uint16_t link;  ///< the place of the blank's two cells among all pairs of neighbours, in order
  };

  static constexpr double kMostWalks = 2e7;  ///< since a State must hold the place of any edge

  /// Knows the duplicates among about `walks` walks, up to kMostWalks. Each takes about as long as
  /// expanding a node. With 0 it only never steps back. Throws LimitError past 64 cells, and Stopped.
  PruningAutomaton(const Shape& shape, double walks, Duplicates which, const Limits& limits);

  [[nodiscard]] State start(Cell blank) const { return starts_[blank]; }
  /// kMoves.size() edges may be read from the start of any state's.
  [[nodiscard]] std::span<const Edge> edges(State state) const {
    return {edges_.data() + state / kCounts, state % kCounts};
  }
  /// Null if the state does not offer that move.
  [[nodiscard]] const Edge* edge(State state, Move move) const {
    const auto found = std::ranges::find(edges(state), move, &Edge::move);
    return found == edges(state).end() ? nullptr : &*found;
  }

 private:
  static constexpr State kCounts = 64;

  std::vector<State> starts_;
  std::vector<Edge> edges_;
};

}  // namespace taquin
