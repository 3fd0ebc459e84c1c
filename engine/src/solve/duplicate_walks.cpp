#include "solve/duplicate_walks.hpp"

#include <algorithm>
#include <numeric>

#include "board/neighbour_table.hpp"
#include "solve/estimator.hpp"
#include "support/huge_buffer.hpp"
#include "support/parallel.hpp"
#include "support/random.hpp"
#include "support/stopped.hpp"

namespace taquin {
namespace {

struct Walk {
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
  WalkLister(const NeighbourTable& neighbours, int length) : neighbours_(neighbours), length_(length) {
    std::iota(tiles_.begin(), tiles_.end(), 0);
    Random random(1);
    for (auto& keys : keys_) std::ranges::generate(keys, [&] { return random.below(UINT64_MAX); });
  }

  std::vector<Walk> list(Cell start) && {
    extend(start, -1, {0, Trail()}, length_);
    return std::move(walks_);
  }

 private:
  void extend(Cell blank, Cell previous, Walk walk, int left) {
    walks_.push_back(walk);
    if (left == 0) return;
    for (const auto [move, cell] : neighbours_.of(blank)) {
      if (cell == previous) continue;
      const auto& keys = keys_[tiles_[cell]];
      std::swap(tiles_[cell], tiles_[blank]);
      extend(cell, blank, {walk.hash ^ keys[cell] ^ keys[blank], walk.trail.then(move)}, left - 1);
      std::swap(tiles_[cell], tiles_[blank]);
    }
  }

  const NeighbourTable& neighbours_;
  int length_;
  TileArray tiles_{};
  std::array<std::array<std::uint64_t, Grid::kMaxCells>, Grid::kMaxCells> keys_{};
  std::vector<Walk> walks_;
};

/// Sorted by trail.
std::vector<Duplicate> duplicates_among(const std::vector<Walk>& walks, Duplicates which) {
  HugeBuffer<Walk> preferred(std::bit_ceil(walks.size() * 3 / 2));
  const std::size_t mask = preferred.size() - 1;
  const auto slot_of = [&](const Walk& walk) -> Walk& {
    std::size_t slot = walk.hash & mask;
    while (preferred[slot].trail.bits() != 0 && preferred[slot].hash != walk.hash) slot = (slot + 1) & mask;
    return preferred[slot];
  };
  constexpr std::size_t kAhead = 16;
  std::vector<Walk> losers;
  for (std::size_t at = 0; at < walks.size(); ++at) {
    if (at + kAhead < walks.size()) __builtin_prefetch(&preferred[walks[at + kAhead].hash & mask], 1);
    Walk walk = walks[at];
    Walk& slot = slot_of(walk);
    if (slot.trail.bits() == 0 || walk.trail < slot.trail) std::swap(slot, walk);
    if (walk.trail.bits() != 0) losers.push_back(walk);
  }
  std::vector<Duplicate> duplicates;
  for (const Walk& loser : losers) {
    const Trail best = slot_of(loser).trail;
    if (which == Duplicates::all || best.length() < loser.trail.length())
      duplicates.push_back({loser.trail, best});
  }
  std::ranges::sort(duplicates, {}, &Duplicate::trail);
  return duplicates;
}

TileArray replay(const NeighbourTable& neighbours, Cell blank, Trail trail) {
  TileArray tiles{};
  std::iota(tiles.begin(), tiles.end(), 0);
  for (int index = 0; index < trail.length(); ++index) {
    const Cell next = neighbours.after(blank, trail[index]);
    std::swap(tiles[blank], tiles[next]);
    blank = next;
  }
  return tiles;
}

}  // namespace

int walk_length_within(const Shape& shape, double budget) {
  const NeighbourTable neighbours(shape);
  // By the blank's cell and the move that brought it there.
  std::vector<std::array<double, kMoves.size()>> ending(shape.cells());
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    for (const auto [move, next] : neighbours.of(cell)) ending[next][static_cast<int>(move)] = 1;
  }
  for (int length = 1; length < Trail::kMaxLength; ++length) {
    decltype(ending) longer(shape.cells());
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      const double arriving = std::reduce(ending[cell].begin(), ending[cell].end());
      for (const auto [move, next] : neighbours.of(cell)) {
        budget -= longer[next][static_cast<int>(move)] =
            arriving - ending[cell][static_cast<int>(opposite(move))];
      }
    }
    if (budget < 0) return length;
    ending = std::move(longer);
  }
  return Trail::kMaxLength;
}

std::vector<std::vector<Trail>> find_duplicate_walks(const Shape& shape, int length, Duplicates which,
                                                     const Limits& limits) {
  const NeighbourTable neighbours(shape);
  std::vector<std::vector<Duplicate>> all(shape.cells());
  for_ranges(shape.cells(), 1, [&](std::size_t start, std::size_t) {
    throw_if_stopped(limits);
    all[start] = duplicates_among(WalkLister(neighbours, length).list(static_cast<Cell>(start)), which);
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
      if (is_duplicate(start, trail.without_last()) ||
          is_duplicate(neighbours.after(start, trail[0]), trail.without_first()))
        continue;
      // Equal hashes are not proof, and a wrong rule would lose optimal solutions.
      if (replay(neighbours, start, trail) == replay(neighbours, start, preferred))
        minimal[start].push_back(trail);
    }
  });
  return minimal;
}

}  // namespace taquin
