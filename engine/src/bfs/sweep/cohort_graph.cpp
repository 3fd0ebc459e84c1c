#include "bfs/sweep/cohort_graph.hpp"

#include <algorithm>
#include <numeric>

#include "support/parallel/parallel.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// A tile that moves from cell a to cell b passes the tiles between them. At most all of those cells
/// hold one, and at least those that cannot be among the topology's empty cells.
std::vector<Shift> possible_shifts(const Topology& topology, int tiles) {
  const int spare_cells = topology.cells() - tiles - 1;
  std::vector<bool> passes(kMaxOrderTiles);
  for (Cell cell = 0; cell < topology.cells(); ++cell) {
    for (const Cell next : CellsOf(topology.neighbours(cell))) {
      const int between = std::abs(next - cell) - 1;
      for (int count = std::max(between - spare_cells, 1); count <= std::min(between, tiles - 1); ++count) {
        passes[count] = true;
      }
    }
  }
  std::vector<Shift> shifts{Shift{}};
  for (int from = 0; from < tiles; ++from) {
    for (int to = 0; to < tiles; ++to) {
      if (passes[std::abs(from - to)]) shifts.push_back({from, to});
    }
  }
  return shifts;
}

}  // namespace

CohortGraph::CohortGraph(const CohortIndex& index, const CohortShard& shard)
    : shifts_(possible_shifts(index.topology(), index.tiles())),
      cohort_bits_(CohortIndex::bits_of_cohort(index.tiles())),
      first_(shard.width() + 1) {
  for (std::size_t id = 0; id < shifts_.size(); ++id) shift_ids_[shifts_[id].from][shifts_[id].to] = id;
  const auto for_own_cohorts = [&](const auto& body) {
    constexpr std::size_t kGrain = 2048;
    for_ranges(shard.width(), kGrain, [&](std::size_t own, std::size_t end) {
      for (; own < end && shard.global(own) < index.size(); ++own) body(own, shard.global(own));
    });
  };
  for_own_cohorts([&](std::size_t own, CohortId id) {
    const auto [occupied, region] = index[id];
    const CellSet movable = index.counts_every_move() ? ~region : occupied;
    for (const Cell cell : CellsOf(region))
      first_[own + 1] += std::popcount(index.topology().neighbours(cell) & movable);
  });
  const std::span<std::uint32_t> first = first_.span();
  if (std::reduce(first.begin(), first.end(), std::uint64_t{0}) > UINT32_MAX)
    throw LimitError("the sweep's moves pass its limit");
  std::partial_sum(first.begin(), first.end(), first.begin());

  edges_ = HugeBuffer<std::uint32_t>(first.back());
  for_own_cohorts([&](std::size_t own, CohortId id) {
    std::uint32_t* edge = edges_.data() + first_[own];
    for_each_move(index, id, [&](CohortEdge move) {
      *edge++ = (shard.holds(move.target) ? shard.local(move.target) : shard.width() - 1) |
                move.shift << cohort_bits_;
    });
  });
}

}  // namespace taquin
