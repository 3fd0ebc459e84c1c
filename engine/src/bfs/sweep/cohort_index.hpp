#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "board/graphs/topology.hpp"
#include "board/packing/combinatorics.hpp"
#include "support/memory/huge_buffer.hpp"

namespace taquin {

using CohortId = std::uint32_t;

/// All arrangements of some tiles that take the same cells and leave the blank the same region.
struct Cohort {
  CellSet occupied;
  CellSet region;
};

/// What a cohort says of the blank. Where that is only its region, moves of the other tiles are free.
enum class BlankIn : std::uint8_t { region, cell };

/// Numbers the cohorts of `tiles` tiles: by the rank of their cells, then by their region's lowest cell.
class CohortIndex {
 public:
  /// An edge has 32 bits for a cohort and a shift, and up to eight tiles have fewer than 64 shifts.
  static constexpr int bits_of_cohort(int tiles) { return tiles <= 8 ? 26 : 24; }
  static constexpr std::uint64_t max_cohorts(int tiles) { return (1 << bits_of_cohort(tiles)) - 1; }

  /// Throws LimitError past `max_cohorts`.
  CohortIndex(Topology topology, int tiles, BlankIn blank = BlankIn::region);

  [[nodiscard]] const Topology& topology() const { return topology_; }
  [[nodiscard]] int tiles() const { return tiles_; }
  [[nodiscard]] bool counts_every_move() const { return blanks_ > 0; }
  [[nodiscard]] std::size_t size() const { return blanks_ > 0 ? cohorts_.size() * blanks_ : cohorts_.size(); }
  [[nodiscard]] Cohort operator[](CohortId id) const {
    if (blanks_ == 0) return cohorts_[id];
    const auto [occupied, open] = cohorts_[id / blanks_];
    return {occupied, only(nth_cell(open, id % blanks_))};
  }
  /// On a bipartite shape every move that counts changes it.
  [[nodiscard]] int colour(const Cohort& cohort) const {
    return topology_.colour(blanks_ > 0 ? cohort.region : cohort.occupied);
  }

  // These two are for regions. The cohorts of a set of cells run from first(rank) up to first(rank + 1).
  [[nodiscard]] std::size_t sets() const { return first_.size() - 1; }
  [[nodiscard]] CohortId first(std::uint64_t set_rank) const { return first_[set_rank]; }

  [[nodiscard]] CohortId find(CellSet occupied, Cell blank) const {
    if (blanks_ > 0) return rank_set(occupied) * blanks_ + count_before(~occupied, blank);
    CohortId id = first_[rank_set(occupied)];
    while (!contains(cohorts_[id].region, blank)) ++id;
    return id;
  }

 private:
  void make_room(std::size_t cohorts);
  void list_regions(std::uint64_t set_count);

  Topology topology_;
  int tiles_;
  CohortId blanks_;  ///< the cells that the blank can have beside a set, or 0 for regions
  std::vector<CohortId> first_;
  std::shared_ptr<HugeBuffer<Cohort>> pages_;  ///< huge, since searches read cohorts at random
  std::span<Cohort> cohorts_;                  ///< with `blanks_`, one for each set, with all its open cells
};

}  // namespace taquin
