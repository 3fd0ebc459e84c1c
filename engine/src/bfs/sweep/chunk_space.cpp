#include "bfs/sweep/chunk_space.hpp"

#include <algorithm>
#include <atomic>

#include "support/parallel/parallel.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

constexpr std::uint64_t kMaxPlacements = 1 << 26;

CohortIndex within_limits(CohortIndex cohorts, bool want_twins) {
  ChunkSpace::require_few_enough(cohorts.tiles(), want_twins);
  return cohorts;
}

std::uint32_t plan_number(Shift shift) { return shift.from * kMaxChunkTiles + shift.to; }

}  // namespace

void ChunkSpace::require_few_enough(int tiles, bool want_twins) {
  if (tiles > kMaxOrderTiles || Placements(tiles, want_twins).size() >= kMaxPlacements)
    throw LimitError("the cohort sweep takes at most 15 tiles");
}

ChunkSpace::ChunkSpace(CohortIndex cohorts, bool want_twins, Seat seat)
    : cohorts_(within_limits(std::move(cohorts), want_twins)),
      graph_(cohorts_),
      placements_(cohorts_.tiles(), want_twins),
      shard_(placements_.size(), seat),
      words_(chunk_words(placements_.chunk_tiles())),
      plans_(std::size_t{kMaxChunkTiles} * kMaxChunkTiles),
      placement_moves_(shard_.size() * graph_.shifts().size()) {
  const int chunk_tiles = placements_.chunk_tiles();
  std::atomic<std::uint64_t> plans_used = 0;
  const std::uint64_t stand_in = shard_.size();
  for_ranges(shard_.size(), 256, [&](std::size_t begin, std::size_t end) {
    std::uint64_t used = 0;
    PlacementMove* move = &placement_moves_[begin * graph_.shifts().size()];
    for (std::uint64_t placement = begin; placement < end; ++placement) {
      const Order order = placements_.unrank(shard_.global(placement), Order::ascending(chunk_tiles));
      for (const Shift shift : graph_.shifts()) {
        const Shift inside = order.shift_among(chunk_tiles, shift);
        const std::uint32_t plan = plan_number(inside);
        const std::uint64_t target = placements_.rank(order.shifted(shift));
        *move++ = {static_cast<std::uint32_t>(shard_.holds(target) ? shard_.local(target) : stand_in), plan};
        used |= std::uint64_t{1} << plan;
      }
    }
    plans_used |= used;
  });
  for_ranges(plans_.size(), 1, [&](std::size_t plan, std::size_t) {
    const Shift shift{static_cast<int>(plan) / kMaxChunkTiles, static_cast<int>(plan) % kMaxChunkTiles};
    if ((plans_used >> plan & 1) != 0 && !shift.is_identity())
      plans_[plan] = &ShiftPlan::of(chunk_tiles, shift);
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
  return {shard_.local(placements_.rank(arrangement.order)) * cohorts_.size() +
              cohorts_.find(arrangement.occupied, arrangement.blank),
          rank_order(arrangement.order.among(placements_.chunk_tiles()))};
}

Arrangement ChunkSpace::arrangement(const BitAddress& address) const {
  const Cohort& cohort = cohorts_[address.chunk % cohorts_.size()];
  const Order chunk_order = unrank_order(address.rank, placements_.chunk_tiles());
  return {cohort.occupied, lowest(cohort.region),
          placements_.unrank(shard_.global(address.chunk / cohorts_.size()), chunk_order)};
}

bool ChunkSpace::is_border(std::uint64_t placement) const {
  const std::uint64_t stand_in = shard_.size();
  return std::ranges::any_of(
      placement_moves_.span().subspan(placement * graph_.shifts().size(), graph_.shifts().size()),
      [&](PlacementMove move) { return move.placement == stand_in; });
}

void ChunkSpace::for_each_crossing(std::uint64_t placement, CohortId cohort,
                                   const std::function<void(const Crossing&)>& visit) const {
  const std::uint64_t stand_in = shard_.size();
  for (const CohortEdge edge : graph_.edges(cohort)) {
    const PlacementMove move = placement_moves_[placement * graph_.shifts().size() + edge.shift];
    if (move.placement != stand_in) continue;
    const Order order =
        placements_.unrank(shard_.global(placement), Order::ascending(placements_.chunk_tiles()));
    const std::uint64_t target = placements_.rank(order.shifted(graph_.shifts()[edge.shift]));
    const Shift back{static_cast<int>(move.plan % kMaxChunkTiles),
                     static_cast<int>(move.plan / kMaxChunkTiles)};
    visit({shard_.owner(target), shard_.local(target) * cohorts_.size() + edge.target, plan_number(back)});
  }
}

}  // namespace taquin
