#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "bfs/sweep/cohort_index.hpp"
#include "board/order.hpp"
#include "support/memory/huge_buffer.hpp"

namespace taquin {

/// A move: it takes a whole cohort to one other, and shifts every order in the same way.
struct CohortEdge {
  CohortId target : 24;
  CohortId shift : 8;  ///< an index into CohortGraph::shifts()
};

class CohortGraph {
 public:
  /// No cohort has more edges than this: few tiles may have many cells, or many tiles few.
  static constexpr std::size_t kMaxEdges = 6 * Topology::kMaxCells;

  explicit CohortGraph(const CohortIndex& index);

  [[nodiscard]] std::span<const CohortEdge> edges(CohortId cohort) const {
    return {edges_.data() + first_[cohort], edges_.data() + first_[cohort + 1]};
  }
  /// Every shift that a move can make on this topology, the identity first.
  [[nodiscard]] std::span<const Shift> shifts() const { return shifts_; }

 private:
  std::vector<Shift> shifts_;
  std::vector<std::uint32_t> first_;
  HugeBuffer<CohortEdge> edges_;
};

}  // namespace taquin
