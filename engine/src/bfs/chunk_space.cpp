#include "bfs/chunk_space.hpp"

#include <algorithm>
#include <atomic>

#include "support/parallel.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

constexpr std::uint64_t kMaxPlacements = 1 << 26;

CohortIndex within_limits(CohortIndex cohorts, bool want_twins) {
  if (cohorts.tiles() > kMaxOrderTiles || Placements(cohorts.tiles(), want_twins).size() > kMaxPlacements) {
    throw LimitError("the cohort sweep takes at most 15 tiles");
  }
  return cohorts;
}

}  // namespace

ChunkSpace::ChunkSpace(CohortIndex cohorts, bool want_twins)
    : cohorts_(within_limits(std::move(cohorts), want_twins)),
      graph_(cohorts_),
      placements_(cohorts_.tiles(), want_twins),
      words_(chunk_words(placements_.chunk_tiles())),
      plans_(std::size_t{kMaxChunkTiles} * kMaxChunkTiles),
      placement_moves_(placements_.size() * graph_.shifts().size()) {
  const int chunk_tiles = placements_.chunk_tiles();
  std::atomic<std::uint64_t> plans_used = 0;
  for_ranges(placements_.size(), 256, [&](std::size_t begin, std::size_t end) {
    std::uint64_t used = 0;
    PlacementMove* move = &placement_moves_[begin * graph_.shifts().size()];
    for (std::uint64_t placement = begin; placement < end; ++placement) {
      const Order order = placements_.unrank(placement, Order::ascending(chunk_tiles));
      for (const Shift shift : graph_.shifts()) {
        const Shift inside = order.shift_among(chunk_tiles, shift);
        const std::uint32_t plan = inside.from * kMaxChunkTiles + inside.to;
        *move++ = {static_cast<std::uint32_t>(placements_.rank(order.shifted(shift))), plan};
        used |= std::uint64_t{1} << plan;
      }
    }
    plans_used |= used;
  });
  for_ranges(plans_.size(), 1, [&](std::size_t plan, std::size_t) {
    const Shift shift{static_cast<int>(plan) / kMaxChunkTiles, static_cast<int>(plan) % kMaxChunkTiles};
    if ((plans_used >> plan & 1) != 0 && !shift.is_identity()) plans_[plan] = ShiftPlan(chunk_tiles, shift);
  });
}

double ChunkSpace::sweep_bytes(double cohorts, int tiles, bool want_twins) {
  const Placements placements(tiles, want_twins);
  const int chunk_tiles = placements.chunk_tiles();
  const double placement_count =
      approximate_factorial(tiles) / approximate_factorial(chunk_tiles) / (placements.has_twins() ? 2 : 1);
  constexpr double kChunkStatus = 4;
  const double chunk_bytes = chunk_words(chunk_tiles) * static_cast<double>(sizeof(Word)) + kChunkStatus;
  const double cohort_bytes = sizeof(Cohort) + 4.0 * tiles * sizeof(CohortEdge);
  const double placement_bytes = 2.0 * tiles * sizeof(PlacementMove);
  return placement_count * (cohorts * chunk_bytes + placement_bytes) + cohorts * cohort_bytes;
}

BitAddress ChunkSpace::address(const Arrangement& arrangement) const {
  return {placements_.rank(arrangement.order) * cohorts_.size() +
              cohorts_.find(arrangement.occupied, arrangement.blank),
          rank_order(arrangement.order.among(placements_.chunk_tiles()))};
}

Arrangement ChunkSpace::arrangement(const BitAddress& address) const {
  const Cohort& cohort = cohorts_[address.chunk % cohorts_.size()];
  const Order chunk_order = unrank_order(address.rank, placements_.chunk_tiles());
  return {cohort.occupied, lowest(cohort.region),
          placements_.unrank(address.chunk / cohorts_.size(), chunk_order)};
}

}  // namespace taquin
