#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bfs/sweep/cohort_index.hpp"
#include "bfs/sweep/shard.hpp"
#include "board/packing/order.hpp"
#include "support/memory/huge_buffer.hpp"

namespace taquin {

/// A move: it takes a whole cohort to one other, and shifts every order in the same way.
struct CohortEdge {
  CohortId target;
  std::uint32_t shift;  ///< an index into CohortGraph::shifts()
};

/// The moves from one rank's cohorts, by its own numbers for them.
class CohortGraph {
 public:
  /// No cohort has more edges than this: few tiles may have many cells, or many tiles few.
  static constexpr std::size_t kMaxEdges = 6 * Topology::kMaxCells;

  CohortGraph(const CohortIndex& index, const CohortShard& shard);

  template <typename Visit>
  void for_each_edge(CohortId cohort, Visit visit) const {
    const int bits = cohort_bits_;
    for (const std::uint32_t edge :
         std::span(edges_.data() + first_[cohort], edges_.data() + first_[cohort + 1]))
      visit(CohortEdge{edge & ((1U << bits) - 1), edge >> bits});
  }
  /// The same afresh, by the numbers of the index.
  template <typename Visit>
  void for_each_move(const CohortIndex& index, CohortId cohort, Visit visit) const {
    const auto [occupied, region] = index[cohort];
    const Topology& topology = index.topology();
    const CellSet near = index.counts_every_move() ? topology.neighbours(lowest(region)) : occupied;
    for (const Cell cell : CellsOf(near & ~occupied)) visit(CohortEdge{index.find(occupied, cell), 0});
    for (const Cell cell : CellsOf(near & occupied)) {
      for (const Cell next : CellsOf(topology.neighbours(cell) & region)) {
        const CellSet after = occupied ^ only(cell) ^ only(next);
        visit(CohortEdge{index.find(after, cell),
                         shift_ids_[count_before(occupied, cell)][count_before(after, next)]});
      }
    }
  }
  /// Every shift that a move can make on this topology, the identity first.
  [[nodiscard]] std::span<const Shift> shifts() const { return shifts_; }

 private:
  std::vector<Shift> shifts_;
  std::array<std::array<std::uint8_t, kMaxOrderTiles>, kMaxOrderTiles> shift_ids_{};
  int cohort_bits_;
  HugeBuffer<std::uint32_t> first_;
  HugeBuffer<std::uint32_t> edges_;
};

}  // namespace taquin
