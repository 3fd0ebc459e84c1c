#include "heuristics/choice/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "bfs/sweep/sweep_needs.hpp"
#include "heuristics/choice/by_metric.hpp"
#include "heuristics/linear_conflict.hpp"
#include "heuristics/tables/exact_distance.hpp"
#include "heuristics/tables/set_tables.hpp"
#include "pdb/catalogue.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

constexpr std::array<HeuristicInfo, 5> kHeuristics{{
    {"auto", "stronger ones as the search grows"},
    {"manhattan", "the tiles' distances"},
    {"linear-conflict", "Manhattan distance plus linear conflicts"},
    {"pdb", "pattern databases"},
    {"exact", "a table of every board, on up to 14 cells"},
}};

bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

SetTables::Plan set_plan(const HeuristicName& name, const Goal& set) {
  if (!counts_moves(name.metric))
    throw UnsupportedError("towards a set, pdb counts single moves: use auto, manhattan or exact");
  return {set, name.partition.empty() ? default_partition(set.shape()) : name.partition, name.kind};
}

Guide make_for_set(const HeuristicName& name, const Goal& set, TableCache& cache, const Limits& limits) {
  if (name.family == HeuristicFamily::linear_conflict)
    throw UnsupportedError("linear-conflict needs a goal of one board: use auto, manhattan, pdb or exact");
  if (name.family == HeuristicFamily::tables)
    return std::make_shared<SetTables>(set, set_plan(name, set), cache, limits);
  return std::make_shared<MatchingDistance>(set, name.metric);
}

}  // namespace

std::span<const HeuristicInfo> heuristics() { return kHeuristics; }

HeuristicName HeuristicName::parse(std::string_view text) {
  HeuristicName name;
  std::string_view rest = text;
  while (rest.starts_with("pdb")) {
    if (take_suffix(rest, "+additive")) {
      name.kind = TableKind::additive;
    } else if (take_suffix(rest, "+no-mirror")) {
      name.mirror = false;
    } else if (take_suffix(rest, "+tailored")) {
      name.tailored = true;
    } else {
      break;
    }
  }
  if (rest.starts_with("pdb:") && rest != "pdb:") {
    name.partition = rest.substr(rest.find(':') + 1);
    rest = "pdb";
  }
  const auto* const found = std::ranges::find(kHeuristics, rest, &HeuristicInfo::name);
  if (found == kHeuristics.end()) {
    std::string known;
    for (const HeuristicInfo& info : kHeuristics) known += fmt::format("{}, ", info.name);
    throw InputError(
        fmt::format("{} is not a heuristic: use {}or pdb:NAME|FILE; pdb takes +additive, +no-mirror "
                    "and +tailored",
                    quote(text), known));
  }
  if (name.tailored && name.kind == TableKind::additive)
    throw InputError("+tailored takes only zero-aware tables");
  name.family = static_cast<HeuristicFamily>(found - kHeuristics.begin());
  return name;
}

std::string HeuristicName::text(const Shape& shape) const {
  if (family != HeuristicFamily::tables)
    return std::string(kHeuristics[static_cast<std::size_t>(family)].name);
  if (!has_plan()) return partition.empty() ? "pdb" : "pdb:" + partition;
  return fmt::format("pdb:{}{}{}", partition.empty() ? default_partition(shape) : partition,
                     kind == TableKind::additive ? "+additive" : "", mirror ? "" : "+no-mirror");
}

LookupPlan HeuristicName::plan(const Board& goal) const {
  const std::string name = partition.empty() ? default_partition(goal.shape()) : partition;
  return {goal, find_partitions(name, goal.shape(), goal.blank()), kind, mirror};
}

Guide HeuristicName::make(const Goal& wanted, TableCache& cache, const Limits& limits) const {
  if (!wanted.is_plain() && family != HeuristicFamily::exact)
    return make_for_set(*this, wanted, cache, limits);
  const Board& goal = wanted.board;
  switch (family) {
    case HeuristicFamily::manhattan: return MetricHeuristics::of(metric).manhattan(goal, metric);
    case HeuristicFamily::linear_conflict: return std::make_shared<LinearConflict>(goal);
    case HeuristicFamily::tables: return MetricHeuristics::of(metric).tables(*this, goal, cache, limits);
    case HeuristicFamily::exact:
      return std::make_shared<ExactDistance>(wanted, ExactTable::view_of(wanted, metric), cache, limits);
    case HeuristicFamily::automatic: break;
  }
  return heuristic_ladder(goal.shape(), metric).back().make(goal, cache, limits);
}

std::vector<TableKey> HeuristicName::tables(const Goal& goal) const {
  if (family == HeuristicFamily::exact) return {ExactTable::view_of(goal, metric).key};
  if (family != HeuristicFamily::tables) return {};
  return goal.is_plain() ? MetricHeuristics::of(metric).keys(*this, goal.board)
                         : set_plan(*this, goal).tables();
}

std::vector<HeuristicName> heuristic_ladder(const Shape& shape, Metric metric) {
  std::vector<HeuristicName> ladder = MetricHeuristics::of(metric).ladder(shape);
  for (HeuristicName& rung : ladder) rung.metric = metric;
  return ladder;
}

bool has_small_table(const Shape& shape) {
  return shape.cells() <= prices::kMostExactCells && !shape.is_line();
}

bool has_small_table(const Goal& goal, Metric metric) {
  if (goal.is_plain()) return has_small_table(goal.shape());
  // Every board of a file asks, and mostly of the same goal.
  thread_local std::pair<std::string, bool> latest;
  std::string key = fmt::format("{} {} {} {}", goal.shape().name(), goal.name,
                                fmt::join(goal.board.faces(), " "), static_cast<int>(metric));
  if (key != latest.first)
    latest = {std::move(key),
              has_sweep(goal) && census_bytes(goal, metric, 1) <= prices::kMostBytesOfReadyTable};
  return latest.second;
}

std::vector<HeuristicName> set_ladder(const Goal& set, Metric metric) {
  std::vector<HeuristicName> ladder{{.family = HeuristicFamily::manhattan, .metric = metric}};
  const std::vector<int> sizes = set.kind_sizes();
  if (counts_moves(metric) && std::ranges::count(sizes, 1) > 2 && !set.shape().is_line())
    ladder.insert(ladder.end(), {{HeuristicFamily::tables, "small"}, {HeuristicFamily::tables}});
  if (rules_of(metric).price == nullptr && has_sweep(set))
    ladder.push_back({.family = HeuristicFamily::exact, .metric = metric});
  return ladder;
}

}  // namespace taquin
