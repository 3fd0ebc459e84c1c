#pragma once

#include "radius/coset_search.hpp"
#include "radius/standing.hpp"

namespace taquin {

/// The search for a radius by two stages. All ranks make each call together.
///
/// It makes passes at ever lower bounds, each many times the work of the last, so that a run which is stopped
/// has an upper bound to show. Between them it climbs: it probes the deepest cosets for harder boards.
class TwoStages {
 public:
  /// Throws MemoryError if the tables cannot fit.
  TwoStages(Split split, const RadiusOptions& options, const Limits& limits, Communicator& communicator);

  [[nodiscard]] Radius run();
  /// The bound that the last pass should have, and its seconds on one rank. Throws Stopped.
  [[nodiscard]] std::pair<int, double> forecast();

 private:
  using Task = std::function<std::uint64_t(CosetSearch&, StageTable::Coset)>;
  using Show = std::function<void(std::size_t done)>;

  void build_tables();
  [[nodiscard]] bool is_done() const;
  [[nodiscard]] int shallowest(int bound) const { return std::max(bound - tables_->reach() + 1, 0); }
  [[nodiscard]] double work_of_coset(int depth, int bound) const;
  [[nodiscard]] double work_of_pass(int bound, int deepest = INT32_MAX) const;
  [[nodiscard]] int next_bound() const;
  void list_for(int bound);
  void climb(double seconds);
  void make_round(Pass& pass);
  void report(const Pass& pass) const;
  /// Does this rank's share on all threads, pools the findings and the counts, and gives the sum of the
  /// results. If that takes long, it shows its progress.
  std::uint64_t for_each(std::span<const StageTable::Coset> cosets, int bound, const Limits& limits,
                         const Task& task, const Show& show);
  void pool_findings();
  /// Rank 0's, for what depends on its clock.
  [[nodiscard]] std::int64_t agreed(std::int64_t own) const;
  void save();

  Split split_;
  const RadiusOptions& options_;
  const Limits& limits_;
  Communicator& communicator_;
  BoardSolver solver_;
  Findings findings_;
  Standing standing_;
  std::optional<Checkpoint> checkpoint_;
  std::unique_ptr<StageTables> tables_;
  std::uint64_t round_size_ = 16;
  double pass_seconds_ = 0.01;  ///< of all rounds and a usual one to start from, and likewise the next
  double pass_work_ = 1000;
};

}  // namespace taquin
