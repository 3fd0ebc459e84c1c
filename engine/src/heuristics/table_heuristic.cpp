#include "heuristics/table_heuristic.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// Beyond this many images of a partition, more lookups cost more than they prune.
constexpr std::size_t kMaxImages = 6;

template <typename T>
int index_in(std::vector<T>& items, const T& item) {
  const auto index = std::ranges::find(items, item) - items.begin();
  if (index == std::ssize(items)) items.push_back(item);
  return static_cast<int>(index);
}

}  // namespace

LookupPlan::LookupPlan(const Board& goal, const std::vector<Partition>& partitions, TableKind kind,
                       bool mirror) {
  std::vector<CellSet> cell_sets;
  const auto try_add = [&](const Partition& partition) {
    auto more_sets = cell_sets;
    auto more_sums = sums;
    std::vector<int> sum;
    sum.reserve(partition.patterns.size());
    for (const CellSet cells : partition.patterns) sum.push_back(index_in(more_sets, cells));
    std::ranges::sort(sum);
    index_in(more_sums, sum);
    if (more_sets.size() > kMaxViews || more_sums.size() > kMaxSums) return false;
    cell_sets = std::move(more_sets);
    sums = std::move(more_sums);
    return true;
  };
  if (!std::ranges::all_of(partitions, try_add)) {
    throw LimitError(fmt::format("a heuristic takes at most {} pictures, with {} different patterns",
                                 kMaxSums, kMaxViews));
  }
  for (std::size_t image = 1; mirror && image < kMaxImages; ++image) {
    for (const Partition& partition : partitions) {
      if (const auto images = mirror_images(partition, goal.shape()); image < images.size())
        try_add(images[image]);
    }
  }
  for (const CellSet cells : cell_sets) views.push_back(view_of(goal, cells, kind));
}

std::vector<Pattern> LookupPlan::patterns() const {
  std::vector<Pattern> distinct;
  for (const PatternView& view : views) index_in(distinct, view.pattern);
  return distinct;
}

TileArray cells_of(Tiles tiles) {
  TileArray cells{};
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) cells[tiles[cell]] = cell;
  return cells;
}

PatternState Lookup::place(const TileArray& cells) const {
  CellSet occupied = 0;
  for (const Tile tile : tiles) occupied |= cell_bit[cells[tile]];
  Order order{.size = static_cast<int>(tiles.size())};
  for (int number = 0; number < order.size; ++number) {
    order.tiles[std::popcount(occupied & (cell_bit[cells[tiles[number]]] - 1))] = number;
  }
  return {occupied, rank_order(order)};
}

TableHeuristic::TableHeuristic(const LookupPlan& plan, TableCache& cache, const Limits& limits)
    : sums_(plan.sums) {
  for (const PatternView& view : plan.views) {
    kind_ = view.pattern.kind;
    const auto table = cache.get(view.pattern, limits);
    Lookup lookup{.table = table, .tiles = view.tiles};
    std::ranges::transform(view.table_cell, lookup.cell_bit.begin(), only);
    for (const Tile tile : view.tiles) by_tile_[tile].push_back(static_cast<int>(lookups_.size()));
    lookups_.push_back(std::move(lookup));
  }
  for (std::size_t sum = 0; sum < sums_.size(); ++sum) {
    for (const int term : sums_[sum]) lookups_[term].sums |= 1U << sum;
  }
}

int TableHeuristic::largest_sum(const std::uint8_t* values) const {
  int largest = 0;
  for (const auto& terms : sums_) {
    int sum = 0;
    for (const int term : terms) sum += values[term];
    largest = std::max(largest, sum);
  }
  return largest;
}

int TableHeuristic::ranking(int /*estimate*/, int spread, const std::uint8_t* memo) const {
  int total = 0;
  for (std::size_t at = 0; at < lookups_.size(); ++at) total += memo[at] * std::popcount(lookups_[at].sums);
  return 32 * total / static_cast<int>(sums_.size()) + spread;
}

int TableHeuristic::start(Tiles tiles, std::uint8_t* memo) const {
  const TileArray cells = cells_of(tiles);
  for (std::size_t at = 0; at < lookups_.size(); ++at) {
    const Lookup& lookup = lookups_[at];
    memo[at] = lookup.table->value(lookup.place(cells), lowest(lookup.cell_bit[cells[kBlank]]));
  }
  return largest_sum(memo);
}

int TableHeuristic::follow(Tiles tiles, Cell from, Cell to, int /*before*/, std::uint8_t* memo) const {
  const TileArray cells = cells_of(tiles);
  for (const int at : by_tile_[tiles[to]]) {
    const Lookup& lookup = lookups_[at];
    memo[at] = lookup.table->value_after(memo[at], lookup.place(cells), lowest(lookup.cell_bit[from]));
  }
  return largest_sum(memo);
}

std::vector<std::uint64_t> TableHeuristic::checksums() const {
  std::vector<std::uint64_t> distinct;
  for (const Lookup& lookup : lookups_) index_in(distinct, lookup.table->checksum);
  return distinct;
}

}  // namespace taquin
