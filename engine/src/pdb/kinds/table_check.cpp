#include "pdb/kinds/table_check.hpp"

#include <algorithm>

#include "pdb/kinds/builder.hpp"
#include "pdb/store/table_file.hpp"
#include "taquin/limits.hpp"
#include "taquin/random.hpp"

namespace taquin {
namespace {

constexpr int kWalkLength = 2000;

struct Entry {
  PatternState state;
  Cell blank;
};

/// An additive entry stands for every region at once, so any of them may hold its lower neighbour.
std::vector<Entry> neighbours(const Table& table, const Entry& entry, bool any_region) {
  const Topology& topology = table.index->cohorts().topology();
  const CellSet open = ~entry.state.cells();
  const CellSet region = any_region ? open : topology.region(entry.blank, open);
  std::vector<Entry> found;
  for (const Cell from : CellsOf(entry.state.cells())) {
    for (const Cell to : CellsOf(topology.neighbours(from) & region)) {
      found.push_back({table.index->moved(entry.state, from, to), from});
    }
  }
  return found;
}

}  // namespace

void check_invariants(const Table& table, const Limits& limits) {
  const bool additive = table.pattern.kind == TableKind::additive;
  const Entry home{{table.pattern.cells, Order::ascending(table.pattern.tiles())}, table.pattern.blank};
  const auto value_of = [&](const Entry& entry) { return table.value(entry.state, entry.blank); };
  Random random(1);
  Entry entry = home;
  for (int step = 0; step < kWalkLength; ++step) {
    throw_if_stopped(limits);
    const int value = value_of(entry);
    bool has_lower = false;
    for (const Entry& next : neighbours(table, entry, additive)) {
      const int change = value_of(next) - value;
      has_lower |= change < 0;
      if (additive ? change % 2 == 0 && value + change != kUnreachable : std::abs(change) != 1) {
        throw FileError("two neighbouring entries differ by " + std::to_string(std::abs(change)));
      }
    }
    if (value == 0 ? entry.state != home.state : !has_lower)
      throw FileError("an entry has no lower neighbour");
    const auto onward = neighbours(table, entry, false);
    if (!onward.empty()) entry = onward[random.below(onward.size())];
  }
}

void verify_table_file(const std::filesystem::path& path, const Limits& limits) {
  TableReader reader(path);
  require_buildable(reader.pattern(), limits);
  const auto index = std::make_shared<PatternIndex>(reader.pattern().shape, reader.pattern().tiles());
  const Table table = TableReader(path).read(index, limits);
  try {
    check_invariants(table, limits);
  } catch (const FileError& error) {
    reader.reject(std::string("has wrong values: ") + error.what());
  }
  const Table fresh = build_table(table.pattern, index, limits);
  if (fresh.histogram != table.histogram || !std::ranges::equal(fresh.bytes.span(), table.bytes.span())) {
    reader.reject("has wrong values: a fresh search gives others");
  }
}

}  // namespace taquin
