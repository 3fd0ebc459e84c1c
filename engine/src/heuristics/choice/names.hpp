#pragma once

#include <span>
#include <string>
#include <string_view>

#include "heuristics/tables/table_heuristic.hpp"
#include "taquin/metric.hpp"

namespace taquin {

/// In the order of `heuristics()`.
enum class HeuristicFamily : std::uint8_t { automatic, manhattan, linear_conflict, tables, exact };

/// A heuristic as a user names it, such as "pdb:6-6-6-6+additive".
struct HeuristicName {
  HeuristicFamily family = HeuristicFamily::automatic;
  std::string partition;  ///< a name or a file; empty for the shape's default
  TableKind kind = TableKind::zero_aware;
  bool mirror = true;
  bool tailored = false;  ///< whether a long proof may pick partitions for its board instead
  Metric metric = Metric::single;

  /// Throws InputError.
  static HeuristicName parse(std::string_view text);
  /// With the default partition spelt out, and without "+tailored".
  [[nodiscard]] std::string text(const Shape& shape) const;

  [[nodiscard]] bool needs_tables() const {
    return family == HeuristicFamily::tables || family == HeuristicFamily::exact;
  }
  /// Whether it reads the tables of patterns that the cache keeps, as `plan` lists them.
  [[nodiscard]] bool has_plan() const { return family == HeuristicFamily::tables && counts_moves(metric); }
  [[nodiscard]] LookupPlan plan(const Board& goal) const;
  /// The tables of the cache that it reads, each once.
  [[nodiscard]] std::vector<TableKey> tables(const Goal& goal) const;
  /// `automatic` gives the strongest that the shape allows. Throws LimitError and Stopped.
  [[nodiscard]] Guide make(const Goal& goal, TableCache& cache, const Limits& limits) const;
};

/// What `auto` climbs through as a search grows, weakest first.
[[nodiscard]] std::vector<HeuristicName> heuristic_ladder(const Shape& shape, Metric metric = Metric::single);
/// Whether `auto` may take the exact table of a goal of one board.
[[nodiscard]] bool has_small_table(const Shape& shape);
/// The same for any goal. That of a set is then taken without a search to repay it.
[[nodiscard]] bool has_small_table(const Goal& goal, Metric metric);
/// The ladder towards a set.
[[nodiscard]] std::vector<HeuristicName> set_ladder(const Goal& set, Metric metric);

}  // namespace taquin
