#pragma once

#include <vector>

#include "heuristics/search_heuristic.hpp"
#include "solve/beam/step_table.hpp"

namespace taquin {

/// Ranks by a heuristic that wants many boards at a time, so a layer's candidates get their scores only once
/// they are all there. The tiles' squared distances break ties.
class BatchRanker {
 public:
  using Tile = std::uint8_t;

  BatchRanker(const SearchHeuristic& heuristic, const Board& goal, const StepTable& steps,
              std::span<const std::uint16_t> distances)
      : heuristic_(heuristic),
        goal_(tile_array(goal)),
        steps_(steps),
        distances_(distances),
        cells_(goal.tiles().size()) {}

  [[nodiscard]] static std::size_t memo_bytes() { return 0; }
  [[nodiscard]] static int phase() { return 0; }
  static bool adapt_to(int /*distance*/) { return false; }
  static int score(Tile* /*homes*/) { return 0; }
  static void follow(Tile* /*homes*/, Cell /*from*/, Cell /*to*/) {}

  template <typename Emit>
  void expand(Tile* /*homes*/, Cell blank, int last, int /*score*/, int /*moves_left*/, Emit emit) const {
    for (int step = 0; step < steps_.size(); ++step) {
      if (steps_.after(blank, step) != steps_.wall() && step != (last ^ 1)) emit(step, 0, true);
    }
  }

  [[nodiscard]] std::size_t batch_size() const { return heuristic_.batch_size(); }

  /// Gives a score to each of some candidates. `write(candidate, homes)` gives its board.
  template <typename Candidate, typename Write>
  void score_all(std::span<Candidate> candidates, Write write) const {
    constexpr int kTies = 1 << 16;
    std::vector<Tile> tiles(candidates.size() * cells_);
    std::vector<Tiles> boards;
    for (Candidate& candidate : candidates) {
      Tile* const board = &tiles[boards.size() * cells_];
      write(candidate, board);
      int spread = 0;
      for (std::size_t cell = 0; cell < cells_; ++cell) {
        const int distance = distances_[cell * cells_ + board[cell]];
        spread += distance * distance;
        board[cell] = goal_[board[cell]];
      }
      candidate.score =
          std::min(32 * spread + static_cast<int>(candidate.origin * 2654435761U >> 27), kTies - 1);
      boards.emplace_back(board, cells_);
    }
    std::vector<int> estimates(boards.size());
    heuristic_.estimate_all(boards, estimates);
    for (std::size_t at = 0; at < boards.size(); ++at) candidates[at].score += kTies * estimates[at];
  }

 private:
  const SearchHeuristic& heuristic_;
  TileArray goal_;
  const StepTable& steps_;
  std::span<const std::uint16_t> distances_;
  std::size_t cells_;
};

}  // namespace taquin
