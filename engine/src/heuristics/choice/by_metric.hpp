#pragma once

#include "heuristics/choice/names.hpp"
#include "heuristics/choice/prices.hpp"

namespace taquin {

/// What the names of heuristics mean in one kind of metric: moves that cost 1, slides, or moves with prices.
class MetricHeuristics {
 public:
  [[nodiscard]] static const MetricHeuristics& of(Metric metric);

  MetricHeuristics() = default;
  MetricHeuristics(const MetricHeuristics&) = delete;
  MetricHeuristics& operator=(const MetricHeuristics&) = delete;
  virtual ~MetricHeuristics() = default;

  /// What `auto` climbs through as a search grows, weakest first. The metric is the caller's to set.
  [[nodiscard]] virtual std::vector<HeuristicName> ladder(const Shape& shape) const = 0;
  /// Throws UnsupportedError for a heuristic that counts other moves than these.
  virtual void require_takes(const HeuristicName& /*name*/, bool /*is_custom*/) const {}

  [[nodiscard]] virtual Guide manhattan(const Board& goal, Metric metric) const;
  /// `pdb`, and the tables of the cache that it reads.
  [[nodiscard]] virtual Guide tables(const HeuristicName& name, const Board& goal, TableCache& cache,
                                     const Limits& limits) const = 0;
  [[nodiscard]] virtual std::vector<TableKey> keys(const HeuristicName& name, const Board& goal) const = 0;
  /// When `auto` gets those.
  [[nodiscard]] virtual prices::Terms terms() const { return {}; }
};

}  // namespace taquin
