#pragma once

#include "heuristics/search_heuristic.hpp"
#include "taquin/metric.hpp"

namespace taquin {

/// The sum of the tiles' distances from their goal cells. Searches that know the type inline it.
class Manhattan final : public SearchHeuristic {
 public:
  /// Where the metric has prices, each distance is at its price.
  explicit Manhattan(const Board& goal, Metric metric = Metric::single);

  [[nodiscard]] bool is_consistent() const override { return true; }
  int start(Tiles tiles, std::uint8_t* memo) const override;
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* /*memo*/) const override {
    return before + change(tiles[to], from, to);
  }

  [[nodiscard]] int change(Tile tile, Cell from, Cell to) const {
    return distances_[tile][to] - distances_[tile][from];
  }

 private:
  std::array<std::array<std::int16_t, Topology::kMaxCells>, Topology::kMaxCells>
      distances_{};  ///< by tile and cell
};

}  // namespace taquin
