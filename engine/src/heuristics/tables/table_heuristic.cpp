#include "heuristics/tables/table_heuristic.hpp"

#include <algorithm>

#include "pdb/kinds/pattern_steps.hpp"
#include "support/hot_call.hpp"

namespace taquin {
namespace {

/// One lookup on its way through the passes of `follow_in`.
struct Probe {
  const Table* table;
  std::uint8_t* memo;
  PatternState state;   ///< with the value before the move
  std::uint64_t place;  ///< the rank of the cells, and later the entry
  int lookup;
  Cell blank;
};

}  // namespace

TileArray places_of(Tiles tiles) {
  TileArray places{};
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) places[tiles[cell]] = cell;
  return places;
}

Lookup::Lookup(const TableView& view, std::shared_ptr<const Table> its_table)
    : table(std::move(its_table)), tiles(view.tiles) {
  std::ranges::copy(view.table_cell, cells.begin());
}

PatternState Lookup::start(const TileArray& places) const {
  const PatternState state = place(places);
  return state.with_value(table->value(state, cells[places[kBlank]]));
}

PatternState Lookup::place(const TileArray& places) const {
  std::array<std::uint8_t, kMaxPatternTiles> own;
  for (std::size_t at = 0; at < tiles.size(); ++at) own[at] = cells[places[tiles[at]]];
  return table->index->state_of({own.data(), tiles.size()});
}

TableHeuristic::TableHeuristic(const LookupPlan& plan, const TableSource& tables) : sums_(plan.sums) {
  for (const TableView& view : plan.views) {
    kind_ = view.key.kind;
    for (const Tile tile : view.tiles) by_tile_[tile].push_back(static_cast<int>(lookups_.size()));
    Lookup& lookup = lookups_.emplace_back(view, tables(view.key));
    std::vector<std::uint16_t>& edges = edges_[lookup.cells];
    if (edges.empty())
      edges = lookup.table->index->steps(kind_).edges_under(
          std::span(lookup.cells).first(view.table_cell.size()));
    lookup.edges = edges.data();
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
  const TileArray places = places_of(tiles);
  std::vector<PatternState> states;
  states.reserve(lookups_.size());
  for (const Lookup& lookup : lookups_) states.push_back(lookup.start(places));
  return states;
}

int TableHeuristic::start(Tiles tiles, std::uint8_t* memo) const {
  const std::vector<PatternState> states = states_of(tiles);
  std::copy_n(reinterpret_cast<const std::uint8_t*>(states.data()), memo_bytes(), memo);
  return largest_sum([&](int term) { return states[term].value(); });
}

struct TableHeuristic::WideMemo {
  explicit WideMemo(const Child& its_child) : child(its_child) {}

  static PatternState state(const std::uint8_t* memo, int at) {
    PatternState kept;
    std::memcpy(&kept, memo + at * sizeof kept, sizeof kept);
    return kept;
  }
  static int value(const std::uint8_t* memo, int at) { return state(memo, at).value(); }
  static void put(PatternState state, std::uint8_t* memo, int at) {
    std::memcpy(memo + at * sizeof state, &state, sizeof state);
  }
  [[nodiscard]] PatternState moved(const Lookup& lookup, int at) const {
    return lookup.table->index->moved(state(child.memo, at), lookup.cells[child.from],
                                      lookup.cells[child.to]);
  }

  const Child& child;
};

struct TableHeuristic::CompactMemo {
  explicit CompactMemo(const Child& child) : memo(child.memo), places(places_of(child.tiles)) {}

  static int value(const std::uint8_t* values, int at) { return values[at]; }
  static void put(PatternState state, std::uint8_t* values, int at) { values[at] = state.value(); }
  [[nodiscard]] PatternState moved(const Lookup& lookup, int at) const {
    return lookup.place(places).with_value(memo[at]);
  }

  const std::uint8_t* memo;
  TileArray places;
};

/// In passes, so that the reads of each wait for memory together.
template <typename Kind>
void TableHeuristic::follow_in(std::span<Child> children) const {
  alignas(Probe) std::array<std::byte, sizeof(Probe) * kMostChildren * LookupPlan::kMaxSums> room;
  auto* const first = reinterpret_cast<Probe*>(room.data());  // an array of them would be zeroed at each call
  Probe* end = first;
  for (const Child& child : children) {
    const Kind memo(child);
    for (const int at : by_tile_[child.tiles[child.to]]) {
      const Lookup& lookup = lookups_[at];
      const PatternState state = memo.moved(lookup, at);
      new (end++)
          Probe{lookup.table.get(),      child.memo, state, lookup.table->index->set_rank(state.cells()), at,
                lookup.cells[child.from]};
    }
  }
  const std::span probes(first, end);
  const bool is_additive = kind_ == TableKind::additive;
  for (Probe& probe : probes) {
    const PatternIndex& index = *probe.table->index;
    probe.place = is_additive ? index.entry<TableKind::additive>(probe.place, probe.state, probe.blank)
                              : index.entry<TableKind::zero_aware>(probe.place, probe.state, probe.blank);
  }
  for (const Probe& probe : probes)
    __builtin_prefetch(&probe.table->bytes[is_additive ? probe.place : probe.place / 8]);
  for (const Probe& probe : probes)
    Kind::put(probe.state.with_value(probe.table->value_at(probe.place, probe.state.value())), probe.memo,
              probe.lookup);
  for (Child& child : children)
    child.estimate = largest_sum([&](int term) { return Kind::value(child.memo, term); });
}

int TableHeuristic::follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const {
  Child child{tiles, from, to, before, memo};
  follow_all({&child, 1});
  return child.estimate;
}

void TableHeuristic::follow_all(std::span<Child> children) const {
  hot_call<&TableHeuristic::follow_in<WideMemo>>(*this, children);
}

std::vector<const Table*> TableHeuristic::tables() const {
  std::vector<const Table*> distinct;
  for (const Lookup& lookup : lookups_) {
    if (std::ranges::count(distinct, lookup.table.get()) == 0) distinct.push_back(lookup.table.get());
  }
  return distinct;
}

int TableHeuristic::Compact::start(Tiles tiles, std::uint8_t* memo) const {
  std::ranges::transform(tables_.states_of(tiles), memo, &PatternState::value);
  return tables_.largest_sum([&](int term) { return memo[term]; });
}

int TableHeuristic::Compact::follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const {
  Child child{tiles, from, to, before, memo};
  follow_all({&child, 1});
  return child.estimate;
}

void TableHeuristic::Compact::follow_all(std::span<Child> children) const {
  hot_call<&TableHeuristic::follow_in<CompactMemo>>(tables_, children);
}

int TableHeuristic::Compact::ranking(int /*estimate*/, int spread, const std::uint8_t* memo) const {
  int total = 0;
  for (std::size_t at = 0; at < tables_.lookups_.size(); ++at)
    total += memo[at] * std::popcount(tables_.lookups_[at].sums);
  return 32 * total / static_cast<int>(tables_.sums_.size()) + spread;
}

std::optional<std::uint64_t> TableHeuristic::table_bytes() const {
  std::uint64_t bytes = 0;
  for (const Table* table : tables()) bytes += table->bytes.size();
  return bytes;
}

std::vector<std::uint64_t> TableHeuristic::table_checksums() const {
  std::vector<std::uint64_t> checksums;
  for (const Table* table : tables()) checksums.push_back(table->checksum);
  return checksums;
}

}  // namespace taquin
