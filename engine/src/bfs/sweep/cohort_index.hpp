#pragma once

#include <cstdint>
#include <vector>

#include "board/combinatorics.hpp"
#include "board/topology.hpp"

namespace taquin {

using CohortId = std::uint32_t;

/// All arrangements of some tiles that take the same cells and leave the blank the same region.
struct Cohort {
  CellSet occupied;
  CellSet region;
};

/// Numbers the cohorts of `tiles` tiles: by the rank of their cells, then by their region's lowest cell.
class CohortIndex {
 public:
  static constexpr std::uint64_t kMaxCohorts = 1 << 24;

  /// Throws LimitError past kMaxCohorts.
  CohortIndex(Topology topology, int tiles);

  [[nodiscard]] const Topology& topology() const { return topology_; }
  [[nodiscard]] int tiles() const { return tiles_; }
  [[nodiscard]] std::size_t size() const { return cohorts_.size(); }
  [[nodiscard]] const Cohort& operator[](CohortId id) const { return cohorts_[id]; }

  [[nodiscard]] std::size_t sets() const { return first_.size() - 1; }
  /// The cohorts of a set of cells run from first(rank) up to first(rank + 1).
  [[nodiscard]] CohortId first(std::uint64_t set_rank) const { return first_[set_rank]; }

  [[nodiscard]] CohortId find(CellSet occupied, Cell blank) const {
    CohortId id = first_[rank_set(occupied)];
    while (!contains(cohorts_[id].region, blank)) ++id;
    return id;
  }

 private:
  Topology topology_;
  int tiles_;
  std::vector<CohortId> first_;
  std::vector<Cohort> cohorts_;
};

}  // namespace taquin
