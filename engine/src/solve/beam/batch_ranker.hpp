#pragma once

#include <vector>

#include "heuristics/search_heuristic.hpp"
#include "solve/beam/step_table.hpp"

namespace taquin {

/// Ranks by a heuristic that wants many boards at a time, so a layer's candidates get their scores only once
/// they are all there. Chance breaks ties, since anything better would do the heuristic's work.
class BatchRanker {
 public:
  using Tile = std::uint8_t;

  BatchRanker(const SearchHeuristic& heuristic, const Board& goal, const StepTable& steps)
      : heuristic_(heuristic), goal_(tile_array(goal)), steps_(steps), cells_(goal.tiles().size()) {}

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
    constexpr float kSteps = 1024;  // to a move
    constexpr int kTieBits = 7;
    std::vector<Tile> tiles(candidates.size() * cells_);
    std::vector<Tiles> boards;
    for (Candidate& candidate : candidates) {
      Tile* const board = &tiles[boards.size() * cells_];
      write(candidate, board);
      for (Tile& tile : std::span(board, cells_)) tile = goal_[tile];
      boards.emplace_back(board, cells_);
    }
    std::vector<float> scores(boards.size());
    heuristic_.score_all(boards, scores);
    for (std::size_t at = 0; at < boards.size(); ++at) {
      const auto chance = static_cast<int>(candidates[at].origin * 2654435761U >> (32 - kTieBits));
      candidates[at].score = static_cast<int>(kSteps * scores[at]) << kTieBits | chance;
    }
  }

 private:
  const SearchHeuristic& heuristic_;
  TileArray goal_;
  const StepTable& steps_;
  std::size_t cells_;
};

}  // namespace taquin
