#pragma once

#include "cli/arguments.hpp"
#include "taquin/benchmark.hpp"
#include "taquin/census.hpp"
#include "verify/chunk_claim.hpp"
#include "verify/evidence.hpp"
#include "verify/hypothesis/expression.hpp"

namespace taquin::cli {

/// Who does the work that can be shared. This class is the one process; taquin-cluster has many.
class Workforce {
 public:
  Workforce() = default;
  Workforce(const Workforce&) = delete;
  Workforce& operator=(const Workforce&) = delete;
  virtual ~Workforce() = default;

  [[nodiscard]] virtual int ranks() const { return 1; }
  virtual Census count_layers(const Board& start, const CensusOptions& options, const Limits& limits);
  /// Throws the LimitError that `search_all` would.
  virtual void require_room_for_all(const Shape& shape, const Limits& limits);
  /// Tests a hypothesis, or else the shape's rule, on every arrangement.
  virtual Evidence search_all(const Board& goal, const std::optional<Hypothesis>& hypothesis,
                              const Limits& limits, const std::optional<Checkpointing>& checkpoint);
  virtual void make_runs(const Arguments& arguments, const Benchmark& plan, ResultLog& log);
};

/// The hypothesis, or else the shape's rule.
[[nodiscard]] ClaimMaker claim_on(const Shape& shape, const std::optional<Hypothesis>& hypothesis);

[[nodiscard]] Workforce& workforce();
/// It must last as long as commands run.
void employ(Workforce& chosen);

}  // namespace taquin::cli
