#include "heuristics/tables/set_tables.hpp"

#include "heuristics/choice/prices.hpp"
#include "pdb/catalogue.hpp"

namespace taquin {
namespace {

/// The goal with all cells free but some, and the blank's.
Goal relaxed(const Goal& goal, CellSet kept) {
  std::vector<Face> faces = goal.board.faces();
  for (Cell cell = 0; cell < std::ssize(faces); ++cell) {
    if (!contains(kept, cell) && goal.wanted_in(cell) != kBlank) faces[cell] = kStar;
  }
  return {faces, goal.board};
}

}  // namespace

SetTables::Plan::Plan(const Goal& goal, const std::string& partition, TableKind kind) {
  const Shape& shape = goal.shape();
  const Topology topology(shape);
  const std::vector<int> sizes = goal.kind_sizes();
  const Cell blank = goal.board.blank();
  CellSet singles = 0;
  CellSet free = 0;
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    const Tile wanted = goal.wanted_in(cell);
    free |= wanted == Goal::kAny ? only(cell) : 0;
    singles |= wanted > kBlank && sizes[wanted] == 1 ? only(cell) : 0;
  }
  if (has_patterns(shape)) {
    Partition kept = find_partitions(partition, shape, blank).front();
    for (CellSet& pattern : kept.patterns) {
      // A table is towards one region of the blank, which must hold all cells that it may end in.
      pattern &= singles;
      while (goal.has_free_blank() && (free & ~topology.region(blank, ~pattern)) != 0) pattern &= pattern - 1;
      in_patterns |= pattern;
    }
    std::erase(kept.patterns, 0);
    if (in_patterns != 0) additive.emplace(goal.board, std::vector{kept}, kind, /*mirror=*/false);
  }
  if (std::popcount(free) < prices::kFreeShareForStages * shape.cells()) return;
  const TableScale* const scale = find_scale(partition);
  const int tiles = largest_pattern(shape.cells(), (scale != nullptr ? *scale : kLargeTables).stage_placings);
  for (CellSet left = singles; left != 0 && stages.size() < prices::kMostStages;) {
    const CellSet cells = grown_pattern(shape, blank, left, 0, std::min(tiles, std::popcount(left)));
    left ^= cells;
    // The last one is filled up with tiles of the others.
    const Goal stage =
        relaxed(goal, grown_pattern(shape, blank, singles, cells, std::min(tiles, std::popcount(singles))));
    stages.emplace_back(stage, ExactTable::view_of(stage, Metric::single));
  }
}

std::vector<TableKey> SetTables::Plan::tables() const {
  std::vector<TableKey> keys = additive ? additive->tables() : std::vector<TableKey>();
  for (const auto& [stage, view] : stages) {
    if (std::ranges::count(keys, view.key) == 0) keys.push_back(view.key);
  }
  return keys;
}

SetTables::SetTables(const Goal& goal, const Plan& plan, TableCache& cache, const Limits& limits) {
  const auto add = [&](Guide heuristic, bool is_added) {
    const std::size_t end = (parts_.empty() ? 0 : parts_.back().end) + sizeof(int) + heuristic->memo_bytes();
    parts_.push_back({std::move(heuristic), is_added, end});
  };
  add(std::make_shared<MatchingDistance>(goal, Metric::single, plan.in_patterns), true);
  if (plan.additive) add(additive_ = std::make_shared<TableHeuristic>(*plan.additive, cache, limits), true);
  for (const auto& [stage, view] : plan.stages)
    add(std::make_shared<ExactDistance>(stage, view, cache, limits), false);
  if (memo_bytes() > kMaxMemoBytes) throw LimitError("the partition has too many patterns for this goal");
}

std::optional<std::uint64_t> SetTables::table_bytes() const {
  std::uint64_t bytes = 0;
  for (const Part& part : parts_) bytes += part.heuristic->table_bytes().value_or(0);
  return bytes;
}

template <typename Estimate>
int SetTables::combine(std::uint8_t* memo, const Estimate& estimate) const {
  int sum = 0;
  int greatest = 0;
  std::uint8_t* own = memo;
  for (const Part& part : parts_) {
    int value = 0;
    std::memcpy(&value, own, sizeof value);
    value = estimate(*part.heuristic, value, own + sizeof value);
    std::memcpy(own, &value, sizeof value);
    sum += part.is_added ? value : 0;
    greatest = std::max(greatest, value);
    own = memo + part.end;
  }
  return std::max(sum, greatest);
}

int SetTables::start(Tiles tiles, std::uint8_t* memo) const {
  return combine(memo, [&](const SearchHeuristic& part, int /*before*/, std::uint8_t* own) {
    return part.start(tiles, own);
  });
}

int SetTables::follow(Tiles tiles, Cell from, Cell to, int /*before*/, std::uint8_t* memo) const {
  return combine(memo, [&](const SearchHeuristic& part, int before, std::uint8_t* own) {
    return part.follow(tiles, from, to, before, own);
  });
}

}  // namespace taquin
