#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "bfs/sweep/cohort_graph.hpp"
#include "bfs/sweep/kernel/shift_plan.hpp"
#include "bfs/sweep/placements.hpp"
#include "bfs/sweep/shard.hpp"

namespace taquin {

/// placement * cohorts + cohort. Most moves keep the placement, so their chunks lie close together.
/// Each rank numbers the placements, or else the cohorts, of its own shard from 0.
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

  /// The chunks of one placement and one group of cohorts, which are saved and sent together.
  struct Strip {
    std::uint64_t key;  ///< its number in the whole space
    ChunkId first;
    int size;
  };

  ChunkSpace(CohortIndex cohorts, bool want_twins, Seat seat = {});

  /// Throws LimitError if no space has so many tiles.
  static void require_few_enough(int tiles, bool want_twins);
  /// What a sweep takes over `cohorts` cohorts, for sizes that could never be built too.
  static double sweep_bytes(double cohorts, int tiles, bool want_twins, int banks = 1, double edges_each = 0);
  /// Whether ranks share out the cohorts, and not the placements.
  static bool shards_cohorts(double cohorts, const Placements& placements) {
    return cohorts > static_cast<double>(CohortShard::kGroup * placements.size());
  }

  [[nodiscard]] const CohortIndex& cohorts() const { return cohorts_; }
  [[nodiscard]] const Placements& placements() const { return placements_; }
  [[nodiscard]] const Shard& shard() const { return shard_; }
  [[nodiscard]] const CohortShard& cohort_shard() const { return cohort_shard_; }
  /// The chunks of a placement.
  [[nodiscard]] std::uint64_t width() const { return cohort_shard_.width(); }
  [[nodiscard]] ChunkId chunks() const { return shard_.size() * width(); }
  /// After the share's own chunks comes one more placement, always empty, which stands for all of other
  /// ranks'.
  [[nodiscard]] ChunkId chunks_with_stand_ins() const {
    return chunks() + (shard_.is_whole() ? 0 : cohorts_.size());
  }
  /// A chunk's number in the whole space, unless ranks share out the cohorts.
  [[nodiscard]] ChunkId global(ChunkId chunk) const {
    return shard_.global(chunk / cohorts_.size()) * cohorts_.size() + chunk % cohorts_.size();
  }
  [[nodiscard]] int words() const { return words_; }  ///< in a chunk, padding included
  [[nodiscard]] int orders() const { return static_cast<int>(factorial(placements_.chunk_tiles())); }

  [[nodiscard]] bool holds(const Arrangement& arrangement) const {
    return shard_.holds(placements_.rank(arrangement.order)) &&
           cohort_shard_.holds(cohorts_.find(arrangement.occupied, arrangement.blank));
  }
  /// In the share of the rank that holds it.
  [[nodiscard]] BitAddress address(const Arrangement& arrangement) const;
  /// The blank is in the lowest cell of its region.
  [[nodiscard]] Arrangement arrangement(const BitAddress& address) const;

  /// Calls `visit(neighbour, plan)` for each move from a chunk. `plan` is null where the order stays.
  template <typename Visit>
  void for_each_neighbour(std::uint64_t placement, CohortId cohort, Visit visit) const {
    const PlacementMove* moves = &placement_moves_[placement * graph_.shifts().size()];
    graph_.for_each_edge(cohort, [&](CohortEdge edge) {
      const PlacementMove move = moves[edge.shift];
      visit(move.placement * width() + edge.target, plan(move.plan));
    });
  }
  [[nodiscard]] const ShiftPlan* plan(std::uint64_t number) const { return plans_[number]; }

  [[nodiscard]] std::uint64_t strips() const { return shard_.size() * cohort_shard_.groups().size(); }
  [[nodiscard]] std::uint64_t strips_in_all() const {
    return placements_.size() * CohortShard::groups_of(cohorts_.size());
  }
  [[nodiscard]] Strip strip(std::uint64_t own) const;
  /// Nothing if another rank holds it.
  [[nodiscard]] std::optional<Strip> find_strip(std::uint64_t key) const;

  /// Whether some move leads from it to another rank.
  [[nodiscard]] bool is_border(const Strip& strip) const;
  void for_each_crossing(ChunkId chunk, const std::function<void(const Crossing&)>& visit) const;

 private:
  /// What a shift of the whole order does to a placement, and to the chunk tiles.
  struct PlacementMove {
    std::uint32_t placement : 26;
    std::uint32_t plan : 6;
  };

  CohortIndex cohorts_;
  Placements placements_;
  Shard shard_;
  CohortShard cohort_shard_;
  CohortGraph graph_;
  int words_;
  std::vector<const ShiftPlan*> plans_;  ///< by from * kMaxChunkTiles + to
  HugeBuffer<PlacementMove> placement_moves_;
};

}  // namespace taquin
