#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "bfs/sweep/cohort_graph.hpp"
#include "bfs/sweep/kernel/shift_plan.hpp"
#include "bfs/sweep/placements.hpp"
#include "bfs/sweep/shard.hpp"

namespace taquin {

/// placement * cohorts + cohort. Most moves keep the placement, so their chunks lie close together.
/// Each rank numbers the placements of its own shard from 0.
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

/// Every arrangement of some tiles on a topology as one bit of one chunk, and the moves between chunks.
class ChunkSpace {
 public:
  /// A move to a chunk of another rank, with the plan by which that chunk pulls from this one.
  struct Crossing {
    int owner;
    ChunkId chunk;
    std::uint64_t plan;
  };

  ChunkSpace(CohortIndex cohorts, bool want_twins, Seat seat = {});

  /// Throws LimitError if no space has so many tiles.
  static void require_few_enough(int tiles, bool want_twins);
  /// What a sweep takes over `cohorts` cohorts, for sizes that could never be built too.
  static double sweep_bytes(double cohorts, int tiles, bool want_twins);

  [[nodiscard]] const CohortIndex& cohorts() const { return cohorts_; }
  [[nodiscard]] const Placements& placements() const { return placements_; }
  [[nodiscard]] const Shard& shard() const { return shard_; }
  [[nodiscard]] ChunkId chunks() const { return shard_.size() * cohorts_.size(); }
  /// After the share's own chunks comes one more placement, always empty, which stands for all of other
  /// ranks'.
  [[nodiscard]] ChunkId chunks_with_stand_ins() const {
    return chunks() + (shard_.is_whole() ? 0 : cohorts_.size());
  }
  /// A chunk's number in the whole space.
  [[nodiscard]] ChunkId global(ChunkId chunk) const {
    return shard_.global(chunk / cohorts_.size()) * cohorts_.size() + chunk % cohorts_.size();
  }
  [[nodiscard]] int words() const { return words_; }  ///< in a chunk, padding included
  [[nodiscard]] int orders() const { return static_cast<int>(factorial(placements_.chunk_tiles())); }

  [[nodiscard]] bool holds(const Arrangement& arrangement) const {
    return shard_.holds(placements_.rank(arrangement.order));
  }
  /// In the share of the rank that holds it.
  [[nodiscard]] BitAddress address(const Arrangement& arrangement) const;
  /// The blank is in the lowest cell of its region.
  [[nodiscard]] Arrangement arrangement(const BitAddress& address) const;

  /// Calls `visit(neighbour, plan)` for each move from a chunk. `plan` is null where the order stays.
  template <typename Visit>
  void for_each_neighbour(std::uint64_t placement, CohortId cohort, Visit visit) const {
    const PlacementMove* moves = &placement_moves_[placement * graph_.shifts().size()];
    for (const CohortEdge edge : graph_.edges(cohort)) {
      const PlacementMove move = moves[edge.shift];
      visit(move.placement * cohorts_.size() + edge.target, plan(move.plan));
    }
  }
  [[nodiscard]] const ShiftPlan* plan(std::uint64_t number) const { return plans_[number]; }

  [[nodiscard]] bool is_border(std::uint64_t placement) const;
  void for_each_crossing(std::uint64_t placement, CohortId cohort,
                         const std::function<void(const Crossing&)>& visit) const;

 private:
  /// What a shift of the whole order does to a placement, and to the chunk tiles.
  struct PlacementMove {
    std::uint32_t placement : 26;
    std::uint32_t plan : 6;
  };

  CohortIndex cohorts_;
  CohortGraph graph_;
  Placements placements_;
  Shard shard_;
  int words_;
  std::vector<const ShiftPlan*> plans_;  ///< by from * kMaxChunkTiles + to
  HugeBuffer<PlacementMove> placement_moves_;
};

}  // namespace taquin
