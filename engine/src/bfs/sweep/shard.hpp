#pragma once

#include <algorithm>
#include <cstdint>

namespace taquin {

/// One rank of a communicator, or of one that is only planned.
struct Seat {
  int rank = 0;
  int ranks = 1;
};

/// Which placements one rank holds, and its own numbers for them.
///
/// They are dealt round in blocks. Neighbours in a block have their highest tiles in the same slots, which
/// few moves change, so few moves leave a block. Several blocks each keep all ranks busy in every layer.
class Shard {
 public:
  Shard(std::uint64_t placements, Seat seat)
      : placements_(placements),
        rank_(seat.rank),
        ranks_(seat.ranks),
        block_(ranks_ == 1 ? placements : (placements + ranks_ * kBlocksEach - 1) / (ranks_ * kBlocksEach)) {}

  [[nodiscard]] bool is_whole() const { return ranks_ == 1; }
  [[nodiscard]] int owner(std::uint64_t placement) const {
    return static_cast<int>(placement / block_ % ranks_);
  }
  [[nodiscard]] bool holds(std::uint64_t placement) const {
    return is_whole() || placement / block_ % ranks_ == rank_;
  }
  /// The owner's number for a placement.
  [[nodiscard]] std::uint64_t local(std::uint64_t placement) const {
    return is_whole() ? placement : placement / block_ / ranks_ * block_ + placement % block_;
  }
  [[nodiscard]] std::uint64_t global(std::uint64_t local) const {
    return (local / block_ * ranks_ + rank_) * block_ + local % block_;
  }

  /// How many this rank holds. No rank holds more than rank 0.
  [[nodiscard]] std::uint64_t size() const {
    const std::uint64_t round = block_ * ranks_;
    return placements_ / round * block_ +
           std::clamp(placements_ % round, rank_ * block_, (rank_ + 1) * block_) - rank_ * block_;
  }

 private:
  /// On 2x7 with two ranks, one block each was slower for its waiting, and three for their traffic.
  static constexpr std::uint64_t kBlocksEach = 2;

  std::uint64_t placements_;
  std::uint64_t rank_;
  std::uint64_t ranks_;
  std::uint64_t block_;
};

/// The same for cohorts, which are dealt out in groups where the tiles are too few to have many placements.
/// All ranks number theirs below one width. Its last number then stands for all cohorts of other ranks.
class CohortShard {
 public:
  static constexpr std::uint64_t kGroup = 64;
  static std::uint64_t groups_of(std::uint64_t cohorts) { return (cohorts + kGroup - 1) / kGroup; }

  explicit CohortShard(std::uint64_t cohorts, Seat seat = {})
      : groups_(groups_of(cohorts), seat),
        width_(seat.ranks == 1 ? cohorts : Shard(groups_of(cohorts), {0, seat.ranks}).size() * kGroup + 1) {}

  [[nodiscard]] const Shard& groups() const { return groups_; }
  [[nodiscard]] std::uint64_t width() const { return width_; }
  [[nodiscard]] int owner(std::uint64_t cohort) const { return groups_.owner(cohort / kGroup); }
  [[nodiscard]] bool holds(std::uint64_t cohort) const { return groups_.holds(cohort / kGroup); }
  [[nodiscard]] std::uint64_t local(std::uint64_t cohort) const {
    return groups_.local(cohort / kGroup) * kGroup + cohort % kGroup;
  }
  /// Past the last cohort for a number that this rank does not use.
  [[nodiscard]] std::uint64_t global(std::uint64_t local) const {
    if (groups_.is_whole()) return local;
    return local / kGroup < groups_.size() ? groups_.global(local / kGroup) * kGroup + local % kGroup
                                           : UINT64_MAX;
  }

 private:
  Shard groups_;
  std::uint64_t width_;
};

}  // namespace taquin
