#include "pdb/kinds/table.hpp"

#include "pdb/kinds/exact_table.hpp"
#include "pdb/kinds/merged_table.hpp"
#include "pdb/kinds/pattern_steps.hpp"
#include "taquin/errors.hpp"
#include "taquin/random.hpp"

namespace taquin {
namespace {

struct Position {
  PatternState state;
  Cell blank;
};

Position home_of(const TableKey& key) { return {{key.cells, Order::ascending(key.tiles())}, key.blank}; }

/// The first position that `accepts` takes, of those where one tile has moved into `region`.
template <typename Accepts>
std::optional<Position> find_neighbour(const PatternIndex& index, PatternState state, CellSet region,
                                       Accepts accepts) {
  for (const Cell from : CellsOf(state.cells())) {
    for (const Cell to : CellsOf(index.cohorts().topology().neighbours(from) & region)) {
      const Position next{index.moved(state, from, to), from};
      if (accepts(next)) return next;
    }
  }
  return std::nullopt;
}

CellSet region_of(const PatternIndex& index, const Position& at) {
  return index.cohorts().topology().region(at.blank, ~at.state.cells());
}

std::vector<Position> neighbours_of(const PatternIndex& index, PatternState state, CellSet region) {
  std::vector<Position> all;
  find_neighbour(index, state, region, [&](const Position& next) {
    all.push_back(next);
    return false;
  });
  return all;
}

}  // namespace

double Table::estimate_bytes(const TableKey& key) {
  if (!key.is_pattern())
    return key.kind == TableKind::merged ? merged_table_bytes(key) : exact_table_bytes(key);
  const int cells = key.shape.cells();
  const double entries =
      static_cast<double>(kBinomial[cells][key.tiles()] * order_words(key.tiles())) * kInnerOrders;
  // The regions of a set grow with the share of cells that it takes: 1.4 for 6 of 25, 2.7 for 8 of 16.
  const double share = 1.0 * key.tiles() / cells;
  return key.kind == TableKind::additive ? entries : entries / 8 * (1 + 7 * share * share);
}

std::uint64_t Table::byte_count() const {
  return key.kind == TableKind::zero_aware ? index->cohorts().size() * index->words() * kInnerOrders / 8
                                           : static_cast<std::uint64_t>(estimate_bytes(key));
}

std::uint64_t Table::step_bytes() const { return index ? index->steps(key.kind).bytes() : 0; }

int Table::value(PatternState state, Cell blank) const {
  if (key.kind == TableKind::additive) return bytes[index->entry<TableKind::additive>(state, blank)];
  const auto entry_of = [&](const Position& at) {
    return index->entry<TableKind::zero_aware>(at.state, at.blank);
  };
  const std::uint64_t home = entry_of(home_of(key));
  std::optional at = Position{state, blank};
  const std::uint64_t start = entry_of(*at);
  const int last_bits =
      2 * (bytes[start / 8] >> start % 8 & 1) + index->cohorts().topology().colour(state.cells() ^ key.cells);
  for (int steps = 0; at && steps < kUnreachable; ++steps) {
    if (at->state.cells() == key.cells && entry_of(*at) == home) return steps;
    const int here = (last_bits - steps) & 3;  // only the value's last two bits matter
    at = find_neighbour(*index, at->state, region_of(*index, *at),
                        [&](const Position& next) { return value_at(entry_of(next), here) < here; });
  }
  throw FileError("the table " + key.name() + " has an entry with no way down to 0");
}

void check_invariants(const Table& table, const Limits& limits) {
  constexpr int kWalkLength = 2000;
  const PatternIndex& index = *table.index;
  const bool additive = table.key.kind == TableKind::additive;
  Random random(1);
  Position at = home_of(table.key);
  for (int step = 0; step < kWalkLength; ++step) {
    throw_if_stopped(limits);
    const int value = table.value(at.state, at.blank);
    const std::vector<Position> onward = neighbours_of(index, at.state, region_of(index, at));
    bool has_lower = false;
    // An additive entry stands for every region at once, so any of them may hold its lower neighbour.
    for (const Position& next : additive ? neighbours_of(index, at.state, ~at.state.cells()) : onward) {
      const int change = table.value(next.state, next.blank) - value;
      has_lower |= change < 0;
      if (additive ? change % 2 == 0 && value + change != kUnreachable : std::abs(change) != 1)
        throw FileError("two neighbouring entries differ by " + std::to_string(std::abs(change)));
    }
    if (value == 0 ? at.state != home_of(table.key).state : !has_lower)
      throw FileError("an entry has no lower neighbour");
    if (!onward.empty()) at = onward[random.below(onward.size())];
  }
}

}  // namespace taquin
