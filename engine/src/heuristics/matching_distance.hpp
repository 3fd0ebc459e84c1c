#pragma once

#include <vector>

#include "heuristics/search_heuristic.hpp"
#include "taquin/goal.hpp"
#include "taquin/metric.hpp"

namespace taquin {

/// The Manhattan distance to a set: for each kind, the least sum of distances that brings some of its tiles
/// to the cells that want it.
///
/// On a box, where no tile is spare, the axes are apart, and each cut between two rows must be crossed by as
/// many tiles as one side has too many. Elsewhere it takes a least-cost matching.
class MatchingDistance final : public SearchHeuristic {
 public:
  /// The tiles that are wanted in `left_out` add nothing.
  MatchingDistance(const Goal& goal, Metric metric, CellSet left_out = 0);

  [[nodiscard]] bool is_consistent() const override { return longest_slide_ == 1; }
  /// The memo holds the sum, and the term of each kind with several tiles.
  [[nodiscard]] std::size_t memo_bytes() const override { return (1 + kinds_.size()) * sizeof(Term); }
  int start(Tiles tiles, std::uint8_t* memo) const override;
  int follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const override;

 private:
  using Term = std::int16_t;
  using Costs = std::array<Term, Topology::kMaxCells>;  ///< by cell

  struct Cut {
    CellSet side;
    int wanted;
    int price;
  };
  struct Kind {
    std::vector<Cut> cuts;     ///< if they serve
    std::vector<Costs> homes;  ///< else of the way to each cell that wants it
  };

  [[nodiscard]] int term_of(std::size_t kind, Tiles tiles) const;

  std::array<Costs, Topology::kMaxCells> single_costs_{};  ///< by tile
  std::vector<Kind> kinds_;
  TileArray term_of_tile_{};  ///< its place in the memo, or 0
  int longest_slide_;
};

}  // namespace taquin
