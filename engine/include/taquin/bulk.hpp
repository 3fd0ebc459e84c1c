#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "taquin/goal.hpp"
#include "taquin/heuristic.hpp"

namespace taquin {

/// Many boards of one shape that lie in memory of your own, as an array does.
struct BoardRows {
  Shape shape;
  std::size_t count;
  /// Copies out the tiles of one. It is called from many threads.
  std::function<void(std::size_t index, std::span<Tile> tiles)> read;

  /// Throws InputError, naming the index, unless it holds each tile once.
  [[nodiscard]] Board board(std::size_t index) const;
  /// Likewise unless it has the goal's tiles. Where those have faces, so do the rows.
  [[nodiscard]] Board board(std::size_t index, const Goal& goal) const;
};

// These work in parallel, and give an answer for each board. They throw InputError as `board` does, and
// Stopped.

void are_solvable(const BoardRows& boards, const Goal& goal, std::span<bool> answers,
                  const Limits& limits = {});
void meet_goal(const BoardRows& boards, const Goal& goal, std::span<bool> answers, const Limits& limits = {});
/// An unsolvable board gets -1.
void estimate_all(const BoardRows& boards, const Goal& goal, const Heuristic& heuristic,
                  std::span<int> answers, const Limits& limits = {});

}  // namespace taquin
