#pragma once

#include <atomic>

#include "heuristics/choice/names.hpp"
#include "support/parallel/once_map.hpp"

namespace taquin {

/// The heuristic that a solver was asked for, and what its searches share of it. Threads may share it.
class HeuristicCache {
 public:
  /// With `custom`, `name` is only a label. `defaults` replace the default partitions of some shapes.
  /// Throws InputError.
  HeuristicCache(const std::string& name, HeuristicFactory custom, std::filesystem::path folder,
                 std::map<std::string, std::string> defaults = {}, Metric metric = Metric::single);

  [[nodiscard]] TableCache& tables() { return tables_; }
  [[nodiscard]] const HeuristicName& chosen() const { return chosen_; }
  /// What a search may use, weakest first. Only `auto` has more than one.
  [[nodiscard]] std::vector<HeuristicName> ladder(const Shape& shape) const;
  [[nodiscard]] std::vector<HeuristicName> ladder(const Goal& goal) const;
  [[nodiscard]] std::string label(const HeuristicName& name, const Shape& shape) const;

  /// Made once for each of the latest goals. Both throw LimitError and Stopped.
  Guide get(const HeuristicName& name, const Goal& goal, const Limits& limits);
  /// For a target that no other search will have.
  Guide make(const HeuristicName& name, const Goal& target, const Limits& limits);
  /// Whether so many expanded nodes pay for the tables that it still lacks.
  [[nodiscard]] bool is_repaid(const HeuristicName& name, const Goal& goal, double saving,
                               const Limits& limits) const;

  /// Whether the exact table was named and can be built, or is small enough for `auto`.
  [[nodiscard]] bool allows_exact(const Goal& goal) const;
  /// For `auto`: the exact table of a small shape, once the searches on that shape have cost as much. Else
  /// null.
  Guide exact_if_repaid(const Goal& goal, const Limits& limits);
  /// For `auto` and a set whose exact table is small: about how long getting it takes.
  [[nodiscard]] std::optional<double> seconds_for_ready_table(const Goal& goal) const;
  void note_search(const Shape& shape, std::uint64_t nodes);

 private:
  friend class HeuristicSelector;

  [[nodiscard]] bool has(const HeuristicName& name, const Goal& goal) const;
  /// Of the tables that it still lacks, in expanded nodes.
  [[nodiscard]] double price_of_tables(const HeuristicName& name, const Goal& goal) const;

  HeuristicFactory custom_;
  std::string custom_label_;
  HeuristicName chosen_;
  std::map<std::string, std::string> defaults_;
  TableCache tables_;
  OnceMap<SearchHeuristic> heuristics_{64};  ///< a file may have any number of goals
  /// Nodes expanded so far with less than the strongest heuristic. They count towards its price.
  std::atomic<std::uint64_t> nodes_on_weak_heuristics_ = 0;
  std::mutex mutex_;
  std::map<std::string, double> nodes_by_shape_;
};

/// The heuristic of one search. For `auto` it moves to larger tables once searching without them has cost
/// as much as getting them.
class HeuristicSelector {
 public:
  /// A search of this many nodes repays any table.
  static constexpr std::uint64_t kEndless = std::uint64_t{1} << 40;

  HeuristicSelector(HeuristicCache& cache, const Goal& goal) : cache_(cache), goal_(goal) {}
  HeuristicSelector(HeuristicCache& cache, Goal&& goal) = delete;

  /// Towards the goal, for a search that is about to expand `nodes` more.
  Guide forward(std::uint64_t nodes, const Limits& limits);
  /// Both are of the latest `forward` one.
  [[nodiscard]] const HeuristicName& name() const { return ladder_.at(rung_); }
  [[nodiscard]] std::string label() const { return cache_.label(ladder_.at(rung_), goal_.shape()); }

 private:
  void climb(std::uint64_t nodes, const Limits& limits);

  HeuristicCache& cache_;
  const Goal& goal_;
  std::vector<HeuristicName> ladder_;
  std::size_t rung_ = 0;
  Guide current_;
};

}  // namespace taquin
