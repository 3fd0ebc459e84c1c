#include "solve/tree/duplicate_walks.hpp"

#include <algorithm>
#include <numeric>

#include "board/graphs/topology.hpp"
#include "board/packing/board_hash.hpp"
#include "heuristics/search_heuristic.hpp"
#include "support/memory/huge_buffer.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

struct HashedWalk {
  std::uint64_t hash;  ///< of what it does to the tiles
  Trail trail;
};

/// A walk, and the preferred one that seems to do the same.
struct Duplicate {
  Trail trail;
  Trail preferred;
};

class WalkLister {
 public:
  WalkLister(const Topology& topology, TrailCode trails, int length)
      : topology_(topology), trails_(trails), length_(length) {
    std::iota(tiles_.begin(), tiles_.end(), 0);
  }

  /// `count` is how many there are.
  HugeBuffer<HashedWalk> list(Cell start, std::size_t count) && {
    walks_ = HugeBuffer<HashedWalk>(count);
    extend(start, -1, {0, Trail()}, length_);
    return std::move(walks_);
  }

 private:
  void extend(Cell blank, Cell previous, HashedWalk walk, int left) {
    walks_[listed_++] = walk;
    if (left == 0) return;
    for (const auto [move, cell] : topology_.steps(blank)) {
      if (cell == previous) continue;
      const std::uint64_t hash = walk.hash + hash_.change(tiles_[cell], cell, blank);
      std::swap(tiles_[cell], tiles_[blank]);
      extend(cell, blank, {hash, trails_.then(walk.trail, move)}, left - 1);
      std::swap(tiles_[cell], tiles_[blank]);
    }
  }

  const Topology& topology_;
  TrailCode trails_;
  int length_;
  TileArray tiles_{};
  BoardHash hash_{topology_.cells()};
  HugeBuffer<HashedWalk> walks_;
  std::size_t listed_ = 0;
};

/// Sorted by trail.
std::vector<Duplicate> duplicates_among(HugeBuffer<HashedWalk> walks, TrailCode trails, Duplicates which) {
  HugeBuffer<HashedWalk> preferred(std::bit_ceil(walks.size() * 3 / 2));
  const std::size_t mask = preferred.size() - 1;
  const auto slot_of = [&](const HashedWalk& walk) -> HashedWalk& {
    std::size_t slot = walk.hash >> 32 & mask;
    while (preferred[slot].trail.bits() != 0 && preferred[slot].hash != walk.hash) slot = (slot + 1) & mask;
    return preferred[slot];
  };
  constexpr std::size_t kAhead = 16;
  std::size_t losers = 0;  // they take the places of walks that have been read
  for (std::size_t at = 0; at < walks.size(); ++at) {
    if (at + kAhead < walks.size()) __builtin_prefetch(&preferred[walks[at + kAhead].hash >> 32 & mask], 1);
    HashedWalk walk = walks[at];
    HashedWalk& slot = slot_of(walk);
    if (slot.trail.bits() == 0 || walk.trail < slot.trail) std::swap(slot, walk);
    if (walk.trail.bits() != 0) walks[losers++] = walk;
  }
  std::vector<Duplicate> duplicates;
  duplicates.reserve(losers);
  for (const HashedWalk& loser : walks.span().first(losers)) {
    const Trail best = slot_of(loser).trail;
    if (which == Duplicates::all || trails.length(best) < trails.length(loser.trail))
      duplicates.push_back({loser.trail, best});
  }
  std::ranges::sort(duplicates, {}, &Duplicate::trail);
  return duplicates;
}

TileArray replay(const Topology& topology, TrailCode trails, Cell blank, Trail trail) {
  TileArray tiles{};
  std::iota(tiles.begin(), tiles.end(), 0);
  for (int index = 0; index < trails.length(trail); ++index) {
    const Cell next = topology.after(blank, trails.at(trail, index));
    std::swap(tiles[blank], tiles[next]);
    blank = next;
  }
  return tiles;
}

/// By length and first cell: how many walks never step back. As many start in a cell as end there.
std::vector<std::vector<double>> count_walks(const Shape& shape) {
  const Topology topology(shape);
  const int cells = shape.cells();
  std::vector<std::vector<double>> counts(1, std::vector<double>(cells, 1));
  const std::vector none(cells, std::vector<double>(shape.moves().size()));
  auto ending = none;  // by the blank's cell and its last move
  for (int length = 1; length <= TrailCode(shape).max_length(); ++length) {
    auto longer = none;
    std::vector<double> arriving(cells);
    for (Cell cell = 0; cell < cells; ++cell) {
      for (const auto [move, next] : topology.steps(cell)) {
        arriving[next] += longer[next][static_cast<int>(move)] =
            counts.back()[cell] - ending[cell][static_cast<int>(opposite(move))];
      }
    }
    counts.push_back(std::move(arriving));
    ending = std::move(longer);
  }
  return counts;
}

/// How many cells' walks can be listed at once, beside the duplicates that all of them leave.
std::size_t lanes_within_memory(const std::vector<double>& walks, const Limits& limits) {
  constexpr double kBytesPerWalk = 4 * sizeof(HashedWalk);  // itself, and up to three slots
  constexpr double kPageBytes = 4 << 20;
  const double most = std::ranges::max(walks);
  if (thread_count() == 1 || most * kBytesPerWalk < kLeastHugeBytes) return thread_count();
  const double room = static_cast<double>(available_memory(limits)) -
                      std::reduce(walks.begin(), walks.end()) * sizeof(Duplicate);
  return static_cast<std::size_t>(
      std::clamp<double>(room / (most * kBytesPerWalk + kPageBytes), 1, thread_count()));
}

}  // namespace

int walk_length_within(const Shape& shape, double budget) {
  const auto counts = count_walks(shape);
  for (int length = 2; length <= TrailCode(shape).max_length(); ++length) {
    budget -= std::reduce(counts[length].begin(), counts[length].end());
    if (budget < 0) return length - 1;
  }
  return TrailCode(shape).max_length();
}

std::vector<std::vector<Trail>> find_duplicate_walks(const Shape& shape, int length, Duplicates which,
                                                     const Limits& limits) {
  const Topology topology(shape);
  const TrailCode trails(shape);
  const auto counts = count_walks(shape);
  std::vector<double> walks(shape.cells());
  for (const auto& by_cell : std::span(counts).first(length + 1))
    std::ranges::transform(walks, by_cell, walks.begin(), std::plus());

  std::vector<std::vector<Duplicate>> all(shape.cells());
  std::atomic<Cell> next = 0;
  for_ranges(lanes_within_memory(walks, limits), 1, [&](std::size_t, std::size_t) {
    for (Cell start = next++; start < shape.cells(); start = next++) {
      throw_if_stopped(limits);
      all[start] = duplicates_among(
          WalkLister(topology, trails, length).list(start, static_cast<std::size_t>(walks[start])), trails,
          which);
    }
  });

  // A walk that holds a duplicate is one itself, so it is enough to try dropping either end.
  const auto is_duplicate = [&](Cell start, Trail trail) {
    return std::ranges::binary_search(all[start], trail, {}, &Duplicate::trail);
  };
  std::vector<std::vector<Trail>> minimal(shape.cells());
  for_ranges(shape.cells(), 1, [&](std::size_t index, std::size_t) {
    throw_if_stopped(limits);
    const auto start = static_cast<Cell>(index);
    for (const auto [trail, preferred] : all[start]) {
      if (is_duplicate(start, trails.without_last(trail)) ||
          is_duplicate(topology.after(start, trails.at(trail, 0)), trails.without_first(trail)))
        continue;
      // Equal hashes are not proof, and a wrong rule would lose optimal solutions.
      if (replay(topology, trails, start, trail) == replay(topology, trails, start, preferred))
        minimal[start].push_back(trail);
    }
  });
  return minimal;
}

}  // namespace taquin
