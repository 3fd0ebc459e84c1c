#include "cli/executor.hpp"

#include "verify/exhaustive.hpp"

namespace taquin::cli {
namespace {

Workforce one_process;
Workforce* employed = &one_process;

}  // namespace

Census Workforce::count_layers(const Board& start, const CensusOptions& options, const Limits& limits) {
  return take_census(start, options, limits);
}

void Workforce::require_room_for_all(const Shape& shape, const Limits& limits) {
  require_exhaustive_fits(shape, limits);
}

Evidence Workforce::search_all(const Board& goal, const std::optional<Hypothesis>& hypothesis,
                               const Limits& limits, const std::optional<Checkpointing>& checkpoint) {
  return verify_exhaustively(goal, claim_on(goal.shape(), hypothesis), limits, checkpoint);
}

void Workforce::make_runs(const Arguments& /*arguments*/, const Benchmark& plan, ResultLog& log) {
  BenchmarkRunner(plan).fill(log);
}

ClaimMaker claim_on(const Shape& shape, const std::optional<Hypothesis>& hypothesis) {
  return hypothesis ? claim_of(*hypothesis) : claim_of(Rule::of(shape));
}

Workforce& workforce() { return *employed; }
void employ(Workforce& chosen) { employed = &chosen; }

}  // namespace taquin::cli
