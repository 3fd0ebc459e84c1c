#include "radius/inner_table.hpp"

#include <atomic>

#include "bfs/sweep/cohort_sweep.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {

InnerTable::InnerTable(const Split& split, const Limits& limits)
    : topology_(split.inner_shape()),
      size_(split.inner_size()),
      weights_(split.inner_size()),
      goal_(split.goal_places()),
      distances_(factorial(split.inner_size()) / 2),
      counts_(1),
      farthest_(size_) {
  std::ranges::fill(distances_.span(), kUnsolvable);
  distances_[index(goal_)] = 0;
  counts_[0][goal_[kBlank]] = 1;
  const int tiles = split.inner_size() - 1;
  const ChunkSpace space(CohortIndex(topology_, tiles), /*want_twins=*/false);
  CohortSweep sweep(space, {topology_.all() ^ only(goal_[kBlank]), goal_[kBlank], Order::ascending(tiles)});
  // The boards of a word differ only in the order of its first few tiles, so the rest is decoded once.
  const int varied = std::min(tiles, kInnerTiles);
  std::array<Order, kInnerOrders> orders;
  for (int bit = 0; bit < kInnerOrders; ++bit) {
    if (is_order_bit(bit, varied)) orders[bit] = unrank_order({0, bit}, varied);
  }
  const int any_bit = rank_order(Order::ascending(varied)).bit;
  const auto write = [&](ChunkId chunk, std::span<const Word> gained) {
    Places places{};
    std::uint64_t count = 0;
    for (std::uint64_t word = 0; word < gained.size(); ++word) {
      if (gained[word].empty()) continue;
      const Arrangement first = space.arrangement({chunk, {word, any_bit}});
      places[kBlank] = first.blank;
      for (int slot = 0; slot < tiles; ++slot)
        places[first.order.tiles[slot] + 1] = slot + (slot >= first.blank ? 1 : 0);
      const Places ascending = places;
      gained[word].for_each([&](int bit) {
        for (int at = 0; at < varied; ++at) places[orders[bit].tiles[at] + 1] = ascending[at + 1];
        distances_[index(places)] = radius();
      });
      count += gained[word].count();
    }
    std::atomic_ref(counts_.back()[places[kBlank]]) += count;
  };
  for (std::optional<std::uint64_t> count; count != 0U;) {
    if (counts_.size() == kUnsolvable)
      throw LimitError("the stage leaves an inner puzzle that takes over 253 moves");
    counts_.emplace_back();
    count = sweep.advance(limits, write);
    if (!count) throw Stopped(limits.stop());
    limits.report({"solving the inner puzzle", "boards", static_cast<double>(sweep.reached_count()),
                   static_cast<double>(distances_.size())});
  }
  counts_.pop_back();
}

Places InnerTable::places_at(std::uint32_t index) const {
  Places places{};
  for (unsigned piece = size_ - 2; piece-- > 0; index /= size_ - piece)
    places[piece] = index % (size_ - piece);
  // A digit counts the inversions with later pieces, and the goal has one for each piece before its blank.
  int swaps = goal_[kBlank] + topology_.colour(only(places[kBlank]) ^ only(goal_[kBlank]));
  for (unsigned piece = 0; piece + 2 < size_; ++piece) swaps += places[piece];
  places[size_ - 2] = swaps % 2;
  CellSet free = topology_.all();
  for (unsigned piece = 0; piece < size_; free ^= only(places[piece++]))
    places[piece] = nth_cell(free, places[piece]);
  return places;
}

std::vector<Cell> InnerTable::way_down(Places places) const {
  std::vector<Cell> cells{places[kBlank]};
  for (int left = distance(places); left > 0; --left) {
    for (const Step step : topology_.steps(places[kBlank])) {
      Places next = places;
      std::swap(next[kBlank], *std::find(next.begin(), next.begin() + size_, step.cell));
      if (distance(next) >= left) continue;
      places = next;
      cells.push_back(step.cell);
      break;
    }
  }
  return cells;
}

std::uint64_t InnerTable::count_beyond(Cell blank, int distance) const {
  std::uint64_t count = 0;
  for (int at = std::max(distance + 1, 0); at <= radius(); ++at) count += counts_[at][blank];
  return count;
}

void InnerTable::list_beyond(int distance, const Limits& limits) {
  if (distance >= listed_beyond_) return;
  double count = 0;
  for (Cell blank = 0; blank < topology_.cells(); ++blank)
    count += static_cast<double>(count_beyond(blank, distance));
  require_memory(count * sizeof(Places), "listing the far boards of the inner puzzle", limits);
  std::vector<std::vector<Places>> lists(size_);
  for_ranges(size_, 1, [&](std::size_t own, std::size_t) {
    throw_if_stopped(limits);
    const auto blank = static_cast<Cell>(own);
    lists[blank].resize(count_beyond(blank, distance));
    std::vector<std::uint64_t> next(counts_.size());
    for (int at = 0; at <= radius(); ++at) next[at] = count_beyond(blank, at);
    for (std::uint32_t at = blank * indexes_per_blank(), end = at + indexes_per_blank(); at < end; ++at) {
      if (distances_[at] > distance && distances_[at] != kUnsolvable)
        lists[blank][next[distances_[at]]++] = places_at(at);
    }
  });
  farthest_ = std::move(lists);
  listed_beyond_ = distance;
}

std::span<const Places> InnerTable::beyond(Cell blank, int distance) const {
  const std::vector<Places>& list = farthest_[blank];
  return std::span(list).first(std::min<std::size_t>(count_beyond(blank, distance), list.size()));
}

}  // namespace taquin
