#pragma once

#include <map>

#include "heuristics/tables/table_heuristic.hpp"
#include "solve/tree/sampler.hpp"

namespace taquin {

/// Picks partitions greedily: each is the one that cuts most off samples of the trees that the earlier ones
/// leave.
class PartitionPicker {
 public:
  /// A tree to make small.
  struct Case {
    Board root;
    int bound;
  };
  struct Effort {
    std::size_t population;  ///< of each sample
    int revisions;           ///< how often the oldest pick is dropped and made again
    double kept_share = 1;   ///< of the candidates, after each pick
    std::uint64_t seed = 1;
  };

  /// With `mirror`, a pick brings its mirror images. `tables` is asked once for each table. Throws as it
  /// does.
  PartitionPicker(Board target, std::vector<Partition> candidates, bool mirror, const TableSource& tables);

  /// At most `count`, the strongest first. There are fewer if no more fit a heuristic, or would speed it up.
  /// Throws Stopped.
  [[nodiscard]] std::vector<Partition> pick(std::span<const Case> cases, std::size_t count,
                                            const PruningAutomaton& automaton, Effort effort,
                                            const Limits& limits) const;

  [[nodiscard]] std::shared_ptr<const TableHeuristic> heuristic(
      const std::vector<Partition>& partitions) const;
  /// For a plan of candidates and their images.
  [[nodiscard]] std::shared_ptr<const TableHeuristic> heuristic(const LookupPlan& plan) const;

 private:
  class Round;
  class Sample;

  /// The terms of a candidate's sum, and then of its images' sums.
  using Sums = std::vector<std::vector<int>>;

  [[nodiscard]] std::size_t highest_at_roots(std::span<const Case> cases) const;

  Board target_;
  bool mirror_;
  std::vector<Partition> candidates_;
  std::vector<Sums> sums_;  ///< by candidate
  std::vector<Lookup> lookups_;
  std::map<std::string, std::shared_ptr<const Table>> tables_;
};

}  // namespace taquin
