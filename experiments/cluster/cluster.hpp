#pragma once

#include "cli/executor.hpp"
#include "cluster/orders.hpp"

namespace taquin::cli {

/// The executor of taquin-cluster, as rank 0 sees it.
class Cluster final : public Executor {
 public:
  explicit Cluster(MpiCommunicator& communicator) : communicator_(communicator) {}
  /// Lets the other ranks go.
  ~Cluster() override;

  [[nodiscard]] int ranks() const override { return communicator_.size(); }
  Census take_census(const Goal& start, const CensusOptions& options, const Limits& limits) override;
  Radius find_radius(const Goal& goal, const RadiusOptions& options, const Limits& limits) override;
  void require_fits(const Trial& trial, const Limits& limits) override;
  Finding run_trial(const Trial& trial, const Limits& limits) override;
  void make_runs(const Arguments& arguments, const Benchmark& plan, ResultLog& log) override;
  void solve(const Arguments& arguments, const Solver& solver, const NextBoard& next,
             const OnSolution& on_solution) override;

 private:
  auto lead(Json order, const Limits& limits, const std::optional<Checkpointing>& checkpoint,
            const auto& own_part);

  MpiCommunicator& communicator_;
};

/// What the other ranks do: follow orders until rank 0 lets them go.
void follow_orders(MpiCommunicator& communicator);

}  // namespace taquin::cli
