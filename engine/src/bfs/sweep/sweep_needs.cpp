#include "bfs/sweep/sweep_needs.hpp"

#include <algorithm>
#include <cmath>

#include "bfs/sweep/distributed_sweep.hpp"
#include "board/symmetry.hpp"
#include "support/io/record_file.hpp"
#include "taquin/random.hpp"

namespace taquin {
namespace {

double rank_bytes(const Shape& shape, bool twins, int ranks) {
  const int banks = shape.is_bipartite() ? 1 : 2;
  const double whole = ChunkSpace::sweep_bytes(banks * shape.cells(), shape.cells() - 1, twins);
  if (ranks == 1) return whole;
  if (shape.cells() > kMaxOrderTiles) return whole / ranks;
  const std::uint64_t placements = Placements(shape.cells() - 1, twins).size();
  return whole * static_cast<double>(Shard(placements, {0, ranks}).size()) / static_cast<double>(placements) +
         2 * DistributedSweep::kRoundBytes;
}

/// The mean number of moves that lead from a placement's chunks to another rank, by a sample.
double crossings_per_placement(const Shape& shape, const Placements& placements, int ranks) {
  constexpr int kSamples = 20'000;
  const CohortIndex cohorts(Topology(shape), shape.cells() - 1);
  const CohortGraph graph(cohorts);
  const Shard shard(placements.size(), {0, ranks});
  Random random(1);
  double crossings = 0;
  for (int sample = 0; sample < kSamples && ranks > 1; ++sample) {
    const std::uint64_t placement = random.below(placements.size());
    const Order order = placements.unrank(placement, Order::ascending(placements.chunk_tiles()));
    for (CohortId cohort = 0; cohort < cohorts.size(); ++cohort) {
      for (const CohortEdge edge : graph.edges(cohort))
        crossings +=
            shard.owner(placements.rank(order.shifted(graph.shifts()[edge.shift]))) == shard.owner(placement)
                ? 0
                : 1;
    }
  }
  return crossings / kSamples;
}

SweepNeeds needs_of(const Shape& shape, bool twins, int ranks, double memory) {
  ChunkSpace::require_few_enough(shape.cells() - 1, twins);
  const Placements placements(shape.cells() - 1, twins);
  const auto count = static_cast<double>(placements.size());
  const double chunk_bytes = chunk_words(placements.chunk_tiles()) * static_cast<double>(sizeof(Word));
  const double layer_traffic = count * crossings_per_placement(shape, placements, ranks) /
                               (shape.is_bipartite() ? 2 : 1) *
                               (chunk_bytes + DistributedSweep::kLabelWords * sizeof(Word));
  // The known radii are near the cells times the distance between far corners, and a chunk gains during
  // about two fifths of the layers.
  const double busy_layers = 0.4 * shape.cells() * std::ranges::max(shape.distances_from(0));
  return {memory, layer_traffic, layer_traffic * busy_layers,
          2 * count * (shape.cells() * chunk_bytes + sizeof(Word) + sizeof(RecordEntry))};
}

}  // namespace

std::vector<std::optional<Axis>> sweep_axes(const Shape& shape, Metric metric) {
  if (metric == Metric::single) return {std::nullopt};
  std::vector<std::optional<Axis>> axes;
  for (const Axis axis : kAllAxes) {
    if (shape.side(axis) > 1) axes.emplace_back(axis);
  }
  return axes;
}

double census_bytes(const Shape& shape, Metric metric, int ranks) {
  return static_cast<double>(sweep_axes(shape, metric).size()) *
         rank_bytes(shape, shape.is_bipartite(), ranks);
}

double exhaustive_bytes(const Shape& shape, int ranks) { return rank_bytes(shape, false, ranks); }

SweepNeeds census_needs(const Shape& shape, Metric metric, int ranks) {
  ChunkSpace::require_few_enough(shape.cells() - 1, shape.is_bipartite());
  return needs_of(Symmetry::longest_side_first(shape).image(), shape.is_bipartite(), ranks,
                  census_bytes(shape, metric, ranks));
}

SweepNeeds exhaustive_needs(const Shape& shape, int ranks) {
  return needs_of(shape, false, ranks, exhaustive_bytes(shape, ranks));
}

}  // namespace taquin
