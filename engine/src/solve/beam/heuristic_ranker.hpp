#pragma once

#include <cstring>
#include <vector>

#include "heuristics/search_heuristic.hpp"
#include "solve/beam/step_table.hpp"

namespace taquin {

/// Ranks by a heuristic and the tiles' squared distances: for shapes that the learned ranking does not know,
/// and for a heuristic that was asked for. A board's estimate and memo lie after its tiles.
class HeuristicRanker {
 public:
  using Tile = std::uint8_t;

  HeuristicRanker(const SearchHeuristic& heuristic, const Board& goal, const StepTable& steps,
                  std::span<const std::uint16_t> distances)
      : heuristic_(heuristic),
        goal_(tile_array(goal)),
        steps_(steps),
        distances_(distances),
        cells_(goal.tiles().size()),
        heuristic_bytes_(heuristic.memo_bytes()),
        is_admissible_(heuristic.is_admissible()) {}

  [[nodiscard]] std::size_t memo_bytes() const { return sizeof(int) + heuristic_bytes_; }
  [[nodiscard]] static int phase() { return 0; }
  static bool adapt_to(int /*distance*/) { return false; }

  /// It also writes the memo.
  int score(Tile* homes) const {
    const int estimate = heuristic_.start({tiles_of(homes).data(), cells_}, memo_of(homes));
    std::memcpy(homes + cells_ + 1, &estimate, sizeof estimate);
    return kTies * heuristic_.ranking(estimate, spread_of(homes), memo_of(homes));
  }

  void follow(Tile* homes, Cell from, Cell to) const {
    const int estimate =
        heuristic_.follow({tiles_of(homes).data(), cells_}, from, to, estimate_of(homes), memo_of(homes));
    std::memcpy(homes + cells_ + 1, &estimate, sizeof estimate);
  }

  template <typename Emit>
  void expand(Tile* homes, Cell blank, int last, int score, int moves_left, Emit emit) const {
    TileArray tiles = tiles_of(homes);
    const int spread = spread_of(homes);
    for (int step = 0; step < steps_.size(); ++step) {
      const Cell from = steps_.after(blank, step);
      if (from == steps_.wall() || step == (last ^ 1)) continue;
      Memo memo;
      std::memcpy(memo.data(), memo_of(homes), heuristic_bytes_);
      std::swap(tiles[from], tiles[blank]);
      const int estimate =
          heuristic_.follow({tiles.data(), cells_}, from, blank, estimate_of(homes), memo.data());
      std::swap(tiles[from], tiles[blank]);
      const int rank = heuristic_.ranking(
          estimate, spread + square(blank, homes[from]) - square(from, homes[from]), memo.data());
      // Many boards rank alike, and the cut needs to fall between them.
      const unsigned noise =
          (static_cast<unsigned>(score) + step + spread) * 2654435761U / (UINT32_MAX / kTies + 1);
      emit(step, kTies * rank + static_cast<int>(noise), !is_admissible_ || estimate < moves_left);
    }
  }

 private:
  static constexpr int kTies = 256;

  [[nodiscard]] std::uint8_t* memo_of(Tile* homes) const { return homes + cells_ + 1 + sizeof(int); }
  [[nodiscard]] int estimate_of(const Tile* homes) const {
    int estimate = 0;
    std::memcpy(&estimate, homes + cells_ + 1, sizeof estimate);
    return estimate;
  }
  [[nodiscard]] TileArray tiles_of(const Tile* homes) const {
    TileArray tiles{};
    for (std::size_t cell = 0; cell < cells_; ++cell) tiles[cell] = goal_[homes[cell]];
    return tiles;
  }
  [[nodiscard]] int square(std::size_t cell, Tile home) const {
    const int distance = distances_[cell * cells_ + home];
    return distance * distance;
  }
  [[nodiscard]] int spread_of(const Tile* homes) const {
    int spread = 0;
    for (std::size_t cell = 0; cell < cells_; ++cell) spread += square(cell, homes[cell]);
    return spread;
  }

  const SearchHeuristic& heuristic_;
  TileArray goal_;
  const StepTable& steps_;
  std::span<const std::uint16_t> distances_;
  std::size_t cells_;
  std::size_t heuristic_bytes_;
  bool is_admissible_;
};

}  // namespace taquin
