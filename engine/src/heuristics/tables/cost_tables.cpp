#include "heuristics/tables/cost_tables.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>

#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/tables.hpp"

namespace taquin {
namespace {

constexpr int kDearest = 255;  ///< stands for all that cost as much or more

/// Dijkstra's search in buckets. A move towards its tile's home is free, and one away costs its price.
HugeBuffer<std::uint8_t> detours_of(const Board& goal, CellSet homes, const Manhattan& manhattan,
                                    const Limits& limits) {
  const Topology topology(goal.shape());
  const std::uint32_t radix = topology.cells();
  std::uint32_t size = 1;
  std::uint32_t home = 0;
  std::vector<std::pair<Tile, std::uint32_t>> digits;
  for (const Cell cell : CellsOf(homes)) {
    digits.emplace_back(goal[cell], size);
    home += cell * std::exchange(size, size * radix);
  }
  HugeBuffer<std::uint8_t> costs(size);
  std::ranges::fill(costs.span(), kDearest);
  costs[home] = 0;
  std::vector<std::vector<std::uint32_t>> buckets(kDearest);
  buckets.front() = {home};
  for (int cost = 0; cost < kDearest; ++cost) {
    for (std::size_t at = 0; at < buckets[cost].size(); ++at) {
      if (at % (1 << 16) == 0) throw_if_stopped(limits);
      const std::uint32_t entry = buckets[cost][at];
      if (costs[entry] != cost) continue;
      std::array<Cell, Topology::kMaxCells> cells;
      CellSet taken = 0;
      for (std::uint32_t rest = entry, tile = 0; tile < digits.size(); rest /= radix)
        taken |= only(cells[tile++] = static_cast<Cell>(rest % radix));
      for (std::size_t number = 0; number < digits.size(); ++number) {
        const auto [tile, worth] = digits[number];
        for (const Cell other : CellsOf(topology.neighbours(cells[number]) & ~taken)) {
          // The search runs backward, so the real move is from `other`.
          const int total = cost + std::max(manhattan.change(tile, other, cells[number]), 0);
          const std::uint32_t next = entry + (other - cells[number]) * worth;
          if (total >= costs[next]) continue;
          costs[next] = total;
          buckets[total].push_back(next);
        }
      }
    }
    buckets[cost] = std::vector<std::uint32_t>();
  }
  return costs;
}

}  // namespace

Partition CostTables::partition_for(const Board& goal) {
  constexpr double kMostEntries = 1 << 21;
  require_table_shape(goal.shape());
  const int cells = goal.shape().cells();
  double placings = 1;
  for (int tiles = 1; tiles < cells && std::pow(cells, tiles) <= kMostEntries; ++tiles)
    placings *= cells + 1 - tiles;
  return automatic_partition(goal.shape(), goal.blank(), placings);
}

CostTables::CostTables(const Board& goal, const Partition& partition, Metric metric, const Limits& limits)
    : manhattan_(goal, metric), tables_(partition.patterns.size()) {
  constexpr double kMostEntries = 1 << 28;
  const int cells = goal.shape().cells();
  double entries = 0;
  for (std::size_t table = 0; table < tables_.size(); ++table) {
    double worth = 1;
    for (const Cell cell : CellsOf(partition.patterns[table])) {
      table_of_tile_[goal[cell]] = table;
      digit_of_tile_[goal[cell]] = static_cast<std::uint32_t>(std::exchange(worth, worth * cells));
      if (worth <= kMostEntries) continue;
      throw LimitError(fmt::format("a table of costs on {} cannot take {} tiles", goal.shape().name(),
                                   std::popcount(partition.patterns[table])));
    }
    entries += worth;
  }
  require_memory(5 * entries, "building tables of costs", limits);
  for_ranges(tables_.size(), 1, [&](std::size_t table, std::size_t) {
    tables_[table] = detours_of(goal, partition.patterns[table], manhattan_, limits);
  });
}

std::optional<std::uint64_t> CostTables::table_bytes() const {
  std::uint64_t bytes = 0;
  for (const auto& table : tables_) bytes += table.size();
  return bytes;
}

int CostTables::start(Tiles tiles, std::uint8_t* memo) const {
  std::array<std::uint32_t, Topology::kMaxCells> entries{};
  for (std::size_t cell = 0; cell < tiles.size(); ++cell)
    entries[table_of_tile_[tiles[cell]]] += cell * digit_of_tile_[tiles[cell]];
  std::copy_n(reinterpret_cast<const std::uint8_t*>(entries.data()), memo_bytes(), memo);
  int sum = manhattan_.start(tiles, memo);
  for (std::size_t table = 0; table < tables_.size(); ++table) sum += 2 * tables_[table][entries[table]];
  return sum;
}

int CostTables::follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const {
  const Tile tile = tiles[to];
  const std::size_t table = table_of_tile_[tile];
  std::uint32_t entry = 0;
  std::memcpy(&entry, memo + table * sizeof entry, sizeof entry);
  const std::uint32_t next = entry + (to - from) * digit_of_tile_[tile];
  std::memcpy(memo + table * sizeof entry, &next, sizeof next);
  return before + manhattan_.change(tile, from, to) + 2 * (tables_[table][next] - tables_[table][entry]);
}

}  // namespace taquin
