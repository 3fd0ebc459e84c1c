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

PatternState state_at(const std::uint8_t* slot) {
  PatternState state;
  std::memcpy(&state, slot, sizeof state);
  return state;
}

void put_state(PatternState state, std::uint8_t* slot) { std::memcpy(slot, &state, sizeof state); }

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

int TableHeuristic::follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const {
  Child child{tiles, from, memo};
  follow_all({&child, 1}, to, before);
  return child.estimate;
}

/// In three passes, each of which asks memory for what the next will read.
void TableHeuristic::follow_all(std::span<Child> children, Cell to, int /*before*/) const {
  struct Probe {
    const Table* table;
    std::uint8_t* slot;   ///< in the child's memo
    std::uint64_t place;  ///< the rank of the cells, and later the entry
    int old_value;
    Cell blank;
  };
  std::array<Probe, kMoves.size() * LookupPlan::kMaxSums> probes;
  std::size_t count = 0;
  for (const Child& child : children) {
    for (const int at : by_tile_[child.tiles[to]]) {
      const Lookup& lookup = lookups_[at];
      const PatternIndex& index = *lookup.table->index;
      std::uint8_t* slot = child.memo + at * sizeof(PatternState);
      const PatternState before = state_at(slot);
      const PatternState after = index.moved(before, lookup.cell_bit[child.from], lookup.cell_bit[to]);
      put_state(after, slot);
      const std::uint32_t set = index.set_rank(after.cells());
      index.prefetch(set);
      probes[count++] = {lookup.table.get(), slot, set, before.value(), lowest(lookup.cell_bit[child.from])};
    }
  }
  const bool is_additive = kind_ == TableKind::additive;
  for (Probe& probe : std::span(probes).first(count)) {
    const PatternIndex& index = *probe.table->index;
    probe.place = is_additive
                      ? index.entry<TableKind::additive>(probe.place, state_at(probe.slot), probe.blank)
                      : index.entry<TableKind::zero_aware>(probe.place, state_at(probe.slot), probe.blank);
    __builtin_prefetch(&probe.table->bytes[is_additive ? probe.place : probe.place / 8]);
  }
  for (const Probe& probe : std::span(probes).first(count))
    put_state(state_at(probe.slot).with_value(probe.table->value_at(probe.place, probe.old_value)),
              probe.slot);
  for (Child& child : children)
    child.estimate =
        largest_sum([&](int term) { return state_at(child.memo + term * sizeof(PatternState)).value(); });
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
