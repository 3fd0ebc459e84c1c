#include "pdb/kinds/pattern_index.hpp"

#include <algorithm>
#include <map>

#include "pdb/kinds/pattern_steps.hpp"
#include "taquin/errors.hpp"

namespace taquin {

PatternIndex::PatternIndex(const Shape& shape, int tiles)
    : cohorts_(Topology(shape), tiles),
      words_(order_words(tiles)),
      low_count_(shape.cells() / 2),
      low_cells_(only(low_count_) - 1),
      low_ranks_(only(low_count_)),
      high_ranks_(only(shape.cells() - low_count_)),
      set_regions_(cohorts_.sets()),
      word_moves_(words_ * kMaxPatternTiles * kMaxPatternTiles) {
  tabulate_orders({}, tiles);
  tabulate_moves(tiles);
  tabulate_ranks(tiles);
  tabulate_regions();
  steps_ = {std::make_unique<PatternSteps>(*this, TableKind::zero_aware),
            std::make_unique<PatternSteps>(*this, TableKind::additive)};
}

PatternIndex::~PatternIndex() = default;

void PatternIndex::tabulate_orders(const Order& order, int tiles) {
  if (order.size == tiles) {
    const OrderRank rank = rank_order(order);
    order_ranks_.push_back({static_cast<std::uint16_t>(rank.word), static_cast<std::uint16_t>(rank.bit)});
    return;
  }
  Order longer = order;
  longer.push_back(order.size);
  for (int slot = 0; slot <= order.size; ++slot) tabulate_orders(longer.shifted({order.size, slot}), tiles);
}

void PatternIndex::tabulate_moves(int tiles) {
  const auto bit_row = [](Shift inner) { return (inner.from * kInnerTiles + inner.to) * kInnerOrders; };
  for (int code = 0; code < kInnerTiles * kInnerTiles; ++code) {
    const Shift inner{code / kInnerTiles, code % kInnerTiles};
    for (int bit = 0; bit < kInnerOrders; ++bit) bit_moves_[bit_row(inner) + bit] = shift_bit(bit, inner);
  }
  const int any_bit = rank_order(Order::ascending(tiles)).bit;
  for (std::uint64_t word = 0; word < words_; ++word) {
    const Order order = unrank_order({word, any_bit}, tiles);
    for (int code = 0; code < tiles * tiles; ++code) {
      const Shift shift{code / tiles, code % tiles};
      word_moves_[(word * kMaxPatternTiles + shift.from) * kMaxPatternTiles + shift.to] = {
          static_cast<std::uint16_t>(rank_order(order.shifted(shift)).word),
          static_cast<std::uint16_t>(bit_row(order.shift_among(kInnerTiles, shift)))};
    }
  }
}

void PatternIndex::tabulate_ranks(int tiles) {
  for (CellSet low = 0; low < low_ranks_.size(); ++low) low_ranks_[low] = rank_set(low);
  for (CellSet high = 0; high < high_ranks_.size(); ++high) {
    // The lowest cells add nothing to a rank, so they stand in for the set's low part.
    const int low_size = tiles - std::popcount(high);
    if (low_size >= 0 && low_size <= low_count_)
      high_ranks_[high] = rank_set(high << low_count_ | (only(low_size) - 1));
  }
}

void PatternIndex::tabulate_regions() {
  // A map gives the tiles' own cells to the largest region. Sets with the same pockets then share it.
  std::map<std::vector<CellSet>, std::uint32_t> known;
  std::vector<CellSet> pockets;
  auto last = known.end();  // most sets have the pockets of the one before
  for (std::size_t set = 0; set < cohorts_.sets(); ++set) {
    if (set % kSetsInGroup == 0) group_cohorts_.push_back(cohorts_.first(set));
    pockets.clear();
    for (CohortId id = cohorts_.first(set); id < cohorts_.first(set + 1); ++id)
      pockets.push_back(cohorts_[id].region);
    const auto largest = std::ranges::max_element(pockets, {}, std::popcount<CellSet>);
    *largest = 0;
    const auto [found, is_new] = last != known.end() && last->first == pockets
                                     ? std::pair(last, false)
                                     : known.try_emplace(pockets, region_maps_.size());
    last = found;
    if (found->second >> 22 != 0) throw LimitError("the tiles cut this shape in too many ways for a table");
    set_regions_[set] = {cohorts_.first(set) - group_cohorts_.back(), found->second};
    if (!is_new) continue;
    region_maps_.emplace_back().fill(largest - pockets.begin());
    for (std::size_t region = 0; region < pockets.size(); ++region) {
      for (const Cell cell : CellsOf(pockets[region])) region_maps_.back()[cell] = region;
    }
  }
}

}  // namespace taquin
