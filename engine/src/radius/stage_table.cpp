#include "radius/stage_table.hpp"

#include <atomic>
#include <numeric>

#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {

template <typename Visit>
std::vector<std::uint64_t> StageTable::sweep(const Limits& limits,
                                             const std::function<bool(int depth)>& wants, Visit visit) const {
  CohortSweep sweep(space_, /*has_banks=*/false);
  for (const Cell blank : CellsOf(ends_))
    sweep.add_start({split_.stage(), blank, Order::ascending(split_.stage_tiles())});
  const std::vector<std::uint16_t> words = space_.placements().words_of_orders();
  const std::size_t chunk_words = words.size() / space_.placements().size();
  std::vector<std::uint64_t> layers{sweep.reached_count()};
  const CohortSweep::Observer observer = [&](ChunkId chunk, std::span<const Word> gained) {
    const std::uint64_t cohort = chunk % space_.width();
    const std::uint64_t first = cohort / blanks_ * index_.words() * blanks_ + cohort % blanks_;
    const std::uint16_t* own = &words[chunk / space_.width() * chunk_words];
    for (std::size_t at = 0; at < chunk_words; ++at) {
      if (!gained[at].empty()) visit(layers.size(), first + own[at] * blanks_, gained[at]);
    }
  };
  for (;;) {
    const auto count = sweep.advance(limits, wants(static_cast<int>(layers.size())) ? observer : nullptr);
    if (!count) throw Stopped(limits.stop());
    if (*count == 0) return layers;
    layers.push_back(*count);
    limits.report({layers_.empty() ? "building the stage's table" : "listing the deepest cosets", "cosets",
                   static_cast<double>(sweep.reached_count()),
                   static_cast<double>(space_.chunks()) * space_.orders()});
  }
}

StageTable::StageTable(const Split& split, int colour, const Limits& limits)
    : split_(split),
      index_(split.goal().shape(), split.stage_tiles()),
      blanks_(split.inner_size()),
      home_(split.stage(), Order::ascending(split.stage_tiles())),
      space_(CohortIndex(split.topology(), split.stage_tiles(), BlankIn::cell), /*want_twins=*/false),
      bits_(space_.width() * index_.words()) {
  for (const Cell cell : split.inner_cells())
    ends_ |= split.topology().colour(only(cell)) == colour ? only(cell) : 0;
  layers_ = sweep(
      limits, [](int depth) { return (depth & 2) != 0; },
      [&](std::size_t /*depth*/, std::uint64_t word, const Word& gained) { bits_[word] |= gained; });
  lists_.resize(layers_.size());
}

void StageTable::list_from(int depth, const Limits& limits) {
  depth = std::max(depth, 0);
  if (depth > radius() || !lists_[depth].empty()) return;
  // Listing takes another sweep, so it goes on for as long as sorting the lists takes less time than that.
  const auto from = [&](int first) { return std::accumulate(layers_.begin() + first, layers_.end(), 0.0); };
  while (depth > 0 && from(depth - 1) < std::min(from(0) / 100, 2e7)) --depth;
  require_memory(ChunkSpace::sweep_bytes(static_cast<double>(space_.width()), split_.stage_tiles(), false) +
                     from(depth) * sizeof(Coset),
                 "listing the deepest cosets", limits);
  std::vector<std::vector<Coset>> lists(layers_.size());
  std::vector<std::atomic<std::size_t>> sizes(layers_.size());
  for (int at = std::max(depth, 1); at <= radius(); ++at) lists[at].resize(layers_[at]);
  for (const Cell blank : CellsOf(depth == 0 ? ends_ : 0)) lists[0].push_back(coset(home_, blank));
  sweep(
      limits, [&](int at) { return at >= depth; },
      [&](std::size_t at, std::uint64_t word, const Word& gained) {
        std::size_t next = sizes[at].fetch_add(gained.count());
        gained.for_each([&](int bit) { lists[at][next++] = word * kWordBits + bit; });
      });
  for_ranges(lists.size(), 1, [&](std::size_t at, std::size_t) { std::ranges::sort(lists[at]); });
  lists_ = std::move(lists);
}

Pieces StageTable::pieces_of(Coset coset) const {
  const std::uint64_t order = coset / kWordBits / blanks_;
  const int tiles = split_.stage_tiles();
  const CellSet cells = unrank_set(order / index_.words(), tiles);
  const Order slots = unrank_order({order % index_.words(), static_cast<int>(coset % kWordBits)}, tiles);
  const CellSet free = split_.topology().all() ^ cells;
  Pieces pieces{};
  for (int slot = 0; const Cell cell : CellsOf(cells)) pieces[cell] = blanks_ + slots.tiles[slot++];
  for (int piece = 0; const Cell cell : CellsOf(free ^ only(nth_cell(free, coset / kWordBits % blanks_))))
    pieces[cell] = ++piece;
  return pieces;
}

PatternState StageTable::state_of(const Pieces& pieces) const {
  std::array<std::uint8_t, std::tuple_size_v<Pieces>> cells{};
  for (Cell cell = 0; cell < split_.topology().cells(); ++cell) cells[pieces[cell]] = cell;
  return index_.state_of(std::span(cells).subspan(blanks_, split_.stage_tiles()));
}

}  // namespace taquin
