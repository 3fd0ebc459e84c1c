#include "heuristics/choice/by_metric.hpp"

#include <fmt/format.h>

#include "heuristics/linear_conflict.hpp"
#include "heuristics/slides.hpp"
#include "heuristics/tables/cost_tables.hpp"
#include "pdb/catalogue.hpp"
#include "taquin/blocks.hpp"

namespace taquin {
namespace {

[[noreturn]] void refuse_heuristic(Metric metric, std::string_view others) {
  throw UnsupportedError(
      fmt::format("this heuristic counts single moves: the metric {} takes auto, manhattan{}",
                  rules_of(metric).name, others));
}

class MoveHeuristics final : public MetricHeuristics {
  [[nodiscard]] std::vector<HeuristicName> ladder(const Shape& shape) const override {
    std::vector<HeuristicName> rungs{
        {LinearConflict::suits(shape) ? HeuristicFamily::linear_conflict : HeuristicFamily::manhattan}};
    if (has_small_table(shape) && !shape.is_bipartite()) rungs.push_back({HeuristicFamily::exact});
    constexpr double kFewBoards = 1e5;  // as on a ring, whose long solutions would pass what a table holds
    if (!has_patterns(shape) || (!shape.is_box() && count_solvable(shape) < kFewBoards)) return rungs;
    const auto add = [&](const char* partition) { rungs.push_back({HeuristicFamily::tables, partition}); };
    add(shape == Shape{5, 5} ? "6-6-6-6" : shape == Shape{4, 4} ? "5-5-5" : "small");
    // One sum of large tables, where the default has many.
    if (default_partition(shape) == "picked" && shape != Shape{5, 5})
      add(shape == Shape{3, 3, 3} ? "6-6-6-6-2" : "large");
    rungs.push_back({.family = HeuristicFamily::tables, .tailored = true});
    return rungs;
  }
  [[nodiscard]] Guide tables(const HeuristicName& name, const Board& goal, TableCache& cache,
                             const Limits& limits) const override {
    return std::make_shared<TableHeuristic>(name.plan(goal), cache, limits);
  }
  [[nodiscard]] std::vector<TableKey> keys(const HeuristicName& name, const Board& goal) const override {
    return name.plan(goal).tables();
  }
};

class SlideHeuristics final : public MetricHeuristics {
  [[nodiscard]] std::vector<HeuristicName> ladder(const Shape& shape) const override {
    if (has_small_table(shape)) return {{HeuristicFamily::manhattan}, {HeuristicFamily::exact}};
    if (has_merged_table(shape)) return {{HeuristicFamily::manhattan}, {HeuristicFamily::tables}};
    return {{HeuristicFamily::manhattan}};
  }
  void require_takes(const HeuristicName& name, bool is_custom) const override {
    if (is_custom || name.family == HeuristicFamily::linear_conflict || !name.partition.empty())
      refuse_heuristic(name.metric, ", pdb and exact");
  }
  [[nodiscard]] Guide manhattan(const Board& goal, Metric /*metric*/) const override {
    return std::make_shared<SlideManhattan>(goal);
  }
  [[nodiscard]] Guide tables(const HeuristicName& /*name*/, const Board& goal, TableCache& cache,
                             const Limits& limits) const override {
    return std::make_shared<MergedTiles>(goal, cache, limits);
  }
  [[nodiscard]] std::vector<TableKey> keys(const HeuristicName& /*name*/, const Board& goal) const override {
    const auto [first, second] = MergedTiles::views_of(goal);
    return first.key == second.key ? std::vector{first.key} : std::vector{first.key, second.key};
  }
  [[nodiscard]] prices::Terms terms() const override { return prices::kSlideTables; }
};

class PricedHeuristics final : public MetricHeuristics {
  [[nodiscard]] std::vector<HeuristicName> ladder(const Shape& shape) const override {
    if (has_patterns(shape)) return {{HeuristicFamily::manhattan}, {HeuristicFamily::tables}};
    return {{HeuristicFamily::manhattan}};
  }
  void require_takes(const HeuristicName& name, bool is_custom) const override {
    if (is_custom || name.family == HeuristicFamily::linear_conflict || name.family == HeuristicFamily::exact)
      refuse_heuristic(name.metric, " and pdb");
  }
  [[nodiscard]] Guide tables(const HeuristicName& name, const Board& goal, TableCache& /*cache*/,
                             const Limits& limits) const override {
    const Partition partition = name.partition.empty()
                                    ? CostTables::partition_for(goal)
                                    : find_partitions(name.partition, goal.shape(), goal.blank()).front();
    return std::make_shared<CostTables>(goal, partition, name.metric, limits);
  }
  [[nodiscard]] std::vector<TableKey> keys(const HeuristicName& /*name*/,
                                           const Board& /*goal*/) const override {
    return {};
  }
  [[nodiscard]] prices::Terms terms() const override { return prices::kCostTables; }
};

}  // namespace

const MetricHeuristics& MetricHeuristics::of(Metric metric) {
  static const MoveHeuristics of_moves;
  static const SlideHeuristics of_slides;
  static const PricedHeuristics with_prices;
  if (counts_moves(metric)) return of_moves;
  if (rules_of(metric).joins_slides) return of_slides;
  return with_prices;
}

Guide MetricHeuristics::manhattan(const Board& goal, Metric metric) const {
  return std::make_shared<Manhattan>(goal, metric);
}

}  // namespace taquin
