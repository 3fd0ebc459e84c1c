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
      placements_(cohorts_.tiles(), want_twins),
      shard_(placements_.size(),
             shards_cohorts(static_cast<double>(cohorts_.size()), placements_) ? Seat() : seat),
      cohort_shard_(cohorts_.size(), shard_.is_whole() ? seat : Seat()),
      graph_(cohorts_, cohort_shard_),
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

double ChunkSpace::sweep_bytes(double cohorts, int tiles, bool want_twins, int banks, double edges_each) {
  const Placements placements(tiles, want_twins);
  const int chunk_tiles = placements.chunk_tiles();
  const double placement_count =
      approximate_factorial(tiles) / approximate_factorial(chunk_tiles) / (placements.has_twins() ? 2 : 1);
  constexpr double kChunkStatus = 4;
  const double chunk_bytes = chunk_words(chunk_tiles) * static_cast<double>(sizeof(Word)) + kChunkStatus;
  const double cohort_bytes = edges_each > 0 ? 6 + 4 * edges_each : sizeof(Cohort) + 16.0 * tiles;
  const double placement_bytes = 2.0 * tiles * sizeof(PlacementMove);
  return placement_count * (banks * cohorts * chunk_bytes + placement_bytes) + cohorts * cohort_bytes;
}

BitAddress ChunkSpace::address(const Arrangement& arrangement) const {
  return {shard_.local(placements_.rank(arrangement.order)) * width() +
              cohort_shard_.local(cohorts_.find(arrangement.occupied, arrangement.blank)),
          rank_order(arrangement.order.among(placements_.chunk_tiles()))};
}

Arrangement ChunkSpace::arrangement(const BitAddress& address) const {
  const Cohort cohort = cohorts_[cohort_shard_.global(address.chunk % width())];
  const Order chunk_order = unrank_order(address.rank, placements_.chunk_tiles());
  return {cohort.occupied, lowest(cohort.region),
          placements_.unrank(shard_.global(address.chunk / width()), chunk_order)};
}

ChunkSpace::Strip ChunkSpace::strip(std::uint64_t own) const {
  constexpr std::uint64_t kGroup = CohortShard::kGroup;
  const Shard& groups = cohort_shard_.groups();
  const std::uint64_t placement = own / groups.size();
  const std::uint64_t group = groups.global(own % groups.size());
  return {shard_.global(placement) * CohortShard::groups_of(cohorts_.size()) + group,
          placement * width() + own % groups.size() * kGroup,
          static_cast<int>(std::min(cohorts_.size() - group * kGroup, kGroup))};
}

std::optional<ChunkSpace::Strip> ChunkSpace::find_strip(std::uint64_t key) const {
  const Shard& groups = cohort_shard_.groups();
  const std::uint64_t placement = key / CohortShard::groups_of(cohorts_.size());
  const std::uint64_t group = key % CohortShard::groups_of(cohorts_.size());
  if (!shard_.holds(placement) || !groups.holds(group)) return std::nullopt;
  return strip(shard_.local(placement) * groups.size() + groups.local(group));
}

bool ChunkSpace::is_border(const Strip& strip) const {
  bool crosses = false;
  for (ChunkId chunk = strip.first; chunk < strip.first + strip.size; ++chunk) {
    for_each_neighbour(chunk / width(), chunk % width(), [&](ChunkId neighbour, const ShiftPlan* /*plan*/) {
      crosses = crosses || (shard_.is_whole() ? neighbour % width() == width() - 1 : neighbour >= chunks());
    });
  }
  return crosses;
}

void ChunkSpace::for_each_crossing(ChunkId chunk, const std::function<void(const Crossing&)>& visit) const {
  const std::uint64_t placement = chunk / width();
  graph_.for_each_move(cohorts_, cohort_shard_.global(chunk % width()), [&](CohortEdge edge) {
    const PlacementMove move = placement_moves_[placement * graph_.shifts().size() + edge.shift];
    if (move.placement != shard_.size() && cohort_shard_.holds(edge.target)) return;
    const Shift back{static_cast<int>(move.plan % kMaxChunkTiles),
                     static_cast<int>(move.plan / kMaxChunkTiles)};
    if (shard_.is_whole())
      return visit({cohort_shard_.owner(edge.target),
                    move.placement * width() + cohort_shard_.local(edge.target), plan_number(back)});
    const Order order =
        placements_.unrank(shard_.global(placement), Order::ascending(placements_.chunk_tiles()));
    const std::uint64_t target = placements_.rank(order.shifted(graph_.shifts()[edge.shift]));
    visit({shard_.owner(target), shard_.local(target) * width() + edge.target, plan_number(back)});
  });
}

}  // namespace taquin
