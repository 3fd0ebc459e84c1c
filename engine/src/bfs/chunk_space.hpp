#pragma once

#include <cstdint>
#include <vector>

#include "bfs/cohort_graph.hpp"
#include "bfs/placements.hpp"
#include "bfs/shift_plan.hpp"

namespace taquin {

/// placement * cohorts + cohort. Most moves keep the placement, so their chunks lie close together.
using ChunkId = std::uint64_t;

/// Where some tiles lie, in what order, and which region holds the blank.
struct Arrangement {
  CellSet occupied;
  Cell blank;
  Order order;
};

struct BitAddress {
  ChunkId chunk;
  OrderRank rank;
};

/// Every arrangement of some tiles on a grid as one bit of one chunk, and the moves between chunks.
class ChunkSpace {
 public:
  ChunkSpace(CohortIndex cohorts, bool want_twins);

  /// What a sweep takes over `cohorts` cohorts, for sizes that could never be built too.
  static double sweep_bytes(double cohorts, int tiles, bool want_twins);

  [[nodiscard]] const CohortIndex& cohorts() const { return cohorts_; }
  [[nodiscard]] const Placements& placements() const { return placements_; }
  [[nodiscard]] ChunkId chunks() const { return placements_.size() * cohorts_.size(); }
  [[nodiscard]] int words() const { return words_; }  ///< in a chunk, padding included
  [[nodiscard]] int orders() const { return static_cast<int>(factorial(placements_.chunk_tiles())); }

  [[nodiscard]] BitAddress address(const Arrangement& arrangement) const;
  /// The blank is in the lowest cell of its region.
  [[nodiscard]] Arrangement arrangement(const BitAddress& address) const;

  /// Calls `visit(neighbour, plan)` for each move from a chunk. `plan` is null where the order stays.
  template <typename Visit>
  void for_each_neighbour(std::uint64_t placement, CohortId cohort, Visit visit) const {
    const PlacementMove* moves = &placement_moves_[placement * graph_.shifts().size()];
    for (const CohortEdge edge : graph_.edges(cohort)) {
      const PlacementMove move = moves[edge.shift];
      visit(move.placement * cohorts_.size() + edge.target, move.plan == 0 ? nullptr : &plans_[move.plan]);
    }
  }

 private:
  /// What a shift of the whole order does to a placement, and to the chunk tiles.
  struct PlacementMove {
    std::uint32_t placement : 26;
    std::uint32_t plan : 6;
  };

  CohortIndex cohorts_;
  CohortGraph graph_;
  Placements placements_;
  int words_;
  std::vector<ShiftPlan> plans_;  ///< by from * kMaxChunkTiles + to
  HugeBuffer<PlacementMove> placement_moves_;
};

}  // namespace taquin
