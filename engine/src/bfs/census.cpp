#include "taquin/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bfs/layer_count.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "board/combinatorics.hpp"
#include "board/topology.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/blocks.hpp"

namespace taquin {
namespace {

/// The sweep's time goes with the whole space, and the frontier's with the boards within reach, at a few
/// hundred times as much for each.
constexpr double kCostRatio = 200;

bool is_shallow(const Shape& shape, Metric metric, int max_depth) {
  double moves = 0;
  for (const Axis axis : kAllAxes)
    moves += (shape.side(axis) - 1) * (metric == Metric::multi ? 1 : 2.0 / shape.side(axis));
  if (shape.is_graph() || shape.is_torus()) moves = static_cast<double>(Topology(shape).degree());
  return std::pow(moves - 1, max_depth) * kCostRatio < approximate_factorial(shape.cells());
}

/// Whether a shape that is no box has more than so many components, of which a search sees only one.
bool is_sparse(const Shape& shape, double components) {
  return !shape.is_box() && count_solvable(shape) * components < approximate_factorial(shape.cells());
}

std::unique_ptr<LayerSearch> make_search(const Board& start, const CensusOptions& options, bool by_sweep,
                                         const Limits& limits, Communicator& communicator) {
  const Shape& shape = start.shape();
  if (shape.is_line()) {
    if (options.find_antipodes && options.metric == Metric::multi) {
      require_memory(1.0 * shape.cells() * shape.cells() * sizeof(Tile), "the list of the farthest boards",
                     limits);
    }
    return make_line_search(start, options.metric);
  }
  if (!by_sweep) return make_frontier_search(start, options);
  communicator.require_memory_each(
      census_bytes(shape, options.metric, communicator.size()),
      fmt::format("a census of {}{}", shape.name(), options.max_depth ? "" : " with no maximum depth"),
      limits);
  return make_sweep_search(start, options, communicator);
}

}  // namespace

bool shares_census(const Shape& shape, const CensusOptions& options, std::uint64_t memory, int ranks) {
  if (shape.is_line()) return false;
  if (!options.max_depth && shape.is_box()) return true;
  // A search goes on as it began, whatever memory there is now.
  if (const auto saved = options.checkpoint ? Checkpoint::job_in(options.checkpoint->folder) : std::nullopt;
      saved && saved->field("shape") == shape.name())
    return saved->field("search") != CheckpointJob::kFrontier;
  // The sweep finds the farthest boards among all that it has not reached, so those must be few.
  if (is_sparse(shape, options.find_antipodes ? 2 : kCostRatio)) return false;
  if (!options.max_depth) return true;
  if (census_bytes(shape, options.metric, ranks) > static_cast<double>(memory)) return false;
  // A checkpoint may be resumed with a greater depth.
  return options.find_antipodes || options.checkpoint ||
         !is_shallow(shape, options.metric, *options.max_depth);
}

Census take_census(const Board& start, const CensusOptions& options, const Limits& limits,
                   Communicator& communicator) {
  const Shape& shape = start.shape();
  if (rules_of(options.metric).price != nullptr)
    throw InputError(fmt::format("a census counts moves or slides, and not the costs of the metric {}",
                                 rules_of(options.metric).name));
  require_metric_suits(options.metric, shape);
  const bool by_sweep = communicator.size() > 1 || shares_census(shape, options, available_memory(limits), 1);
  Census census;
  run_on_threads(limits, [&] {
    const auto search = make_search(start, options, by_sweep, limits, communicator);
    LayerCount count(start, options, by_sweep ? CheckpointJob::kCensus : CheckpointJob::kFrontier,
                     communicator);
    census = count.run(*search, limits);
    if (!census.complete) return;
    if (options.find_antipodes) census.antipodes = search->antipodes();
    std::ranges::sort(census.antipodes, [](const Board& a, const Board& b) {
      return std::ranges::lexicographical_compare(a.tiles(), b.tiles());
    });
  });
  return census;
}

Census take_census(const Board& start, const CensusOptions& options, const Limits& limits) {
  return take_census(start, options, limits, Communicator::alone());
}

}  // namespace taquin
