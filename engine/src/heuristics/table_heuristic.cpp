#include "heuristics/table_heuristic.hpp"

#include <algorithm>

namespace taquin {
namespace {

/// The cell of each tile.
TileArray cells_of(Tiles tiles) {
  TileArray cells{};
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) cells[tiles[cell]] = cell;
  return cells;
}

PatternState state_in(const std::uint8_t* memo, int lookup) {
  PatternState state;
  std::memcpy(&state, memo + lookup * sizeof state, sizeof state);
  return state;
}

}  // namespace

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

template <typename ValueOf>
int TableHeuristic::largest_sum(ValueOf value_of) const {
  int largest = 0;
  for (const auto& terms : sums_) {
    int sum = 0;
    for (const int term : terms) sum += value_of(term);
    largest = std::max(largest, sum);
  }
  return largest;
}

std::vector<PatternState> TableHeuristic::states_of(Tiles tiles) const {
  const TileArray cells = cells_of(tiles);
  std::vector<PatternState> states;
  states.reserve(lookups_.size());
  for (const Lookup& lookup : lookups_) {
    const PatternState state = lookup.place(cells);
    states.push_back(state.with_value(lookup.table->value(state, lowest(lookup.cell_bit[cells[kBlank]]))));
  }
  return states;
}

int TableHeuristic::start(Tiles tiles, std::uint8_t* memo) const {
  const std::vector<PatternState> states = states_of(tiles);
  std::memcpy(memo, states.data(), memo_bytes());
  return largest_sum([&](int term) { return states[term].value(); });
}

int TableHeuristic::follow(Tiles tiles, Cell from, Cell to, int /*before*/, std::uint8_t* memo) const {
  for (const int at : by_tile_[tiles[to]]) {
    const Lookup& lookup = lookups_[at];
    const PatternState before = state_in(memo, at);
    PatternState after = lookup.table->index->moved(before, lookup.cell_bit[from], lookup.cell_bit[to]);
    after = after.with_value(lookup.table->value_after(before.value(), after, lowest(lookup.cell_bit[from])));
    std::memcpy(memo + at * sizeof after, &after, sizeof after);
  }
  return largest_sum([&](int term) { return state_in(memo, term).value(); });
}

std::vector<std::uint64_t> TableHeuristic::checksums() const {
  std::vector<std::uint64_t> distinct;
  for (const Lookup& lookup : lookups_) {
    if (std::ranges::count(distinct, lookup.table->checksum) == 0) distinct.push_back(lookup.table->checksum);
  }
  return distinct;
}

int TableHeuristic::Compact::start(Tiles tiles, std::uint8_t* memo) const {
  std::ranges::transform(tables_.states_of(tiles), memo, &PatternState::value);
  return tables_.largest_sum([&](int term) { return memo[term]; });
}

int TableHeuristic::Compact::follow(Tiles tiles, Cell from, Cell to, int /*before*/,
                                    std::uint8_t* memo) const {
  const TileArray cells = cells_of(tiles);
  for (const int at : tables_.by_tile_[tiles[to]]) {
    const Lookup& lookup = tables_.lookups_[at];
    memo[at] = lookup.table->value_after(memo[at], lookup.place(cells), lowest(lookup.cell_bit[from]));
  }
  return tables_.largest_sum([&](int term) { return memo[term]; });
}

int TableHeuristic::Compact::ranking(int /*estimate*/, int spread, const std::uint8_t* memo) const {
  int total = 0;
  for (std::size_t at = 0; at < tables_.lookups_.size(); ++at)
    total += memo[at] * std::popcount(tables_.lookups_[at].sums);
  return 32 * total / static_cast<int>(tables_.sums_.size()) + spread;
}

}  // namespace taquin
