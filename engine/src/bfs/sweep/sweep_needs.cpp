#include "bfs/sweep/sweep_needs.hpp"

#include <algorithm>
#include <cmath>

#include "bfs/sweep/distributed_sweep.hpp"
#include "board/goal_boards.hpp"
#include "support/io/record_file.hpp"
#include "taquin/random.hpp"

namespace taquin {
namespace {

/// What sets the size of a sweep.
struct Extent {
  Shape shape;
  int tiles = shape.cells() - 1;
  bool twins = shape.is_bipartite();
  int banks = shape.is_bipartite() ? 1 : 2;

  static Extent of(const Goal& goal, Metric metric) {
    if (goal.is_plain()) return {goal.shape()};
    const Stage stage(goal);
    return {goal.shape(), stage.tiles(), false, stage.needs_banks(metric) ? 2 : 1};
  }

  [[nodiscard]] int blanks() const { return shape.cells() - tiles; }
  [[nodiscard]] double cohorts() const {
    return blanks() == 1 ? shape.cells() : static_cast<double>(kBinomial[shape.cells()][tiles]) * blanks();
  }
  [[nodiscard]] double moves_each() const {
    const Topology topology(shape);
    double ends = 0;
    for (Cell cell = 0; cell < shape.cells(); ++cell) ends += std::popcount(topology.neighbours(cell));
    return ends / shape.cells();
  }
};

double rank_bytes(const Extent& extent, int ranks) {
  const double whole = ChunkSpace::sweep_bytes(extent.cohorts(), extent.tiles, extent.twins, extent.banks,
                                               extent.blanks() == 1 ? 0 : extent.moves_each());
  if (ranks == 1) return whole;
  if (extent.tiles >= kMaxOrderTiles) return whole / ranks;
  const Placements placements(extent.tiles, extent.twins);
  const std::uint64_t parts = ChunkSpace::shards_cohorts(extent.cohorts(), placements)
                                  ? CohortShard::groups_of(static_cast<std::uint64_t>(extent.cohorts()))
                                  : placements.size();
  return whole * static_cast<double>(Shard(parts, {0, ranks}).size()) / static_cast<double>(parts) +
         2 * DistributedSweep::kRoundBytes;
}

/// The mean number of moves that lead from a chunk to another rank, by a sample.
double crossings_per_chunk(const Extent& extent, const Placements& placements, int ranks) {
  constexpr int kSamples = 200'000;
  const Topology topology(extent.shape);
  const bool by_cohorts = ChunkSpace::shards_cohorts(extent.cohorts(), placements);
  const Shard shard(placements.size(), {0, ranks});
  const CohortShard cohort_shard(static_cast<std::uint64_t>(extent.cohorts()), {0, ranks});
  const auto owner = [&](CellSet occupied, Cell blank, const Order& order) {
    return by_cohorts
               ? cohort_shard.owner(rank_set(occupied) * extent.blanks() + count_before(~occupied, blank))
               : shard.owner(placements.rank(order));
  };
  Random random(1);
  double crossings = 0;
  for (int sample = 0; sample < kSamples && ranks > 1; ++sample) {
    const Order order =
        placements.unrank(random.below(placements.size()), Order::ascending(placements.chunk_tiles()));
    const CellSet occupied =
        unrank_set(random.below(kBinomial[topology.cells()][extent.tiles]), extent.tiles);
    const Cell blank = nth_cell(~occupied, random.below(extent.blanks()));
    for (const Cell cell : CellsOf(topology.neighbours(blank))) {
      const bool moves_tile = contains(occupied, cell);
      const CellSet after = moves_tile ? occupied ^ only(cell) ^ only(blank) : occupied;
      const Shift shift =
          moves_tile ? Shift{count_before(occupied, cell), count_before(after, blank)} : Shift{};
      crossings += owner(after, cell, order.shifted(shift)) == owner(occupied, blank, order) ? 0 : 1;
    }
  }
  return crossings / kSamples;
}

SweepNeeds needs_of(const Extent& extent, int ranks, double memory) {
  const Placements placements(extent.tiles, extent.twins);
  const double chunks = static_cast<double>(placements.size()) * extent.cohorts();
  const double strips =
      static_cast<double>(placements.size()) * std::ceil(extent.cohorts() / CohortShard::kGroup);
  const double chunk_bytes = chunk_words(placements.chunk_tiles()) * static_cast<double>(sizeof(Word));
  const double layer_traffic = chunks * crossings_per_chunk(extent, placements, ranks) * extent.banks / 2 *
                               (chunk_bytes + DistributedSweep::kLabelWords * sizeof(Word));
  // The known radii are near the tiles times the distance between far corners, and a chunk gains during
  // about two fifths of the layers.
  const double busy_layers = 0.4 * (extent.tiles + 1) * std::ranges::max(extent.shape.distances_from(0));
  return {memory, layer_traffic, layer_traffic * busy_layers,
          2 * (chunks * chunk_bytes + strips * (sizeof(Word) + sizeof(RecordEntry)))};
}

}  // namespace

std::vector<std::optional<Axis>> sweep_axes(const Shape& shape, Metric metric) {
  if (!rules_of(metric).joins_slides) return {std::nullopt};
  std::vector<std::optional<Axis>> axes;
  for (const Axis axis : kAllAxes) {
    if (shape.side(axis) > 1) axes.emplace_back(axis);
  }
  return axes;
}

bool has_sweep(const Goal& set) {
  constexpr double kMostStarts = 1e7;
  if (set.shape().cells() > Topology::kMaxCells) return false;
  const Stage stage(set);
  return stage.tiles() < kMaxOrderTiles && count_meeting_patterns(set) * stage.copies() <= kMostStarts &&
         Extent{set.shape(), stage.tiles()}.cohorts() <
             static_cast<double>(CohortIndex::max_cohorts(stage.tiles()));
}

double census_bytes(const Goal& goal, Metric metric, int ranks) {
  return static_cast<double>(sweep_axes(goal.shape(), metric).size()) *
         rank_bytes(Extent::of(goal, metric), ranks);
}

double exhaustive_bytes(const Shape& shape, int ranks) {
  return rank_bytes({.shape = shape, .twins = false}, ranks);
}

SweepNeeds census_needs(const Goal& goal, Metric metric, int ranks) {
  Extent extent = Extent::of(goal, metric);
  ChunkSpace::require_few_enough(extent.tiles, extent.twins);
  extent.shape = Symmetry::longest_side_first(extent.shape).image();
  return needs_of(extent, ranks, census_bytes(goal, metric, ranks));
}

SweepNeeds census_needs(const Shape& shape, Metric metric, int ranks) {
  return census_needs(Board::blank_last(shape), metric, ranks);
}

SweepNeeds exhaustive_needs(const Shape& shape, int ranks) {
  ChunkSpace::require_few_enough(shape.cells() - 1, false);
  return needs_of({.shape = shape, .twins = false}, ranks, exhaustive_bytes(shape, ranks));
}

}  // namespace taquin
