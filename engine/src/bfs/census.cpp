#include "taquin/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "bfs/layer_count.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "board/goal_boards.hpp"
#include "board/graphs/topology.hpp"
#include "board/packing/combinatorics.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/blocks.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

/// The sweep's time goes with the whole space, and the frontier's with the boards within reach, at a few
/// hundred times as much for each.
constexpr double kCostRatio = 200;

bool is_shallow(const Goal& goal, Metric metric, int max_depth) {
  const Shape& shape = goal.shape();
  double moves = 0;
  for (const Axis axis : kAllAxes)
    moves += (shape.side(axis) - 1) * (rules_of(metric).joins_slides ? 1 : 2.0 / shape.side(axis));
  if (shape.is_graph() || shape.is_torus()) moves = static_cast<double>(Topology(shape).degree());
  return std::pow(moves - 1, max_depth) * kCostRatio * count_meeting_patterns(goal) < count_patterns(goal);
}

/// Whether a shape that is no box has more than so many components, of which a search sees only one.
bool is_sparse(const Shape& shape, double components) {
  return !shape.is_box() && count_solvable(shape) * components < approximate_factorial(shape.cells());
}

/// The sweep tells alike tiles apart, and has room for boards that cannot be reached.
bool repays_sweep(const Goal& set, Metric metric) {
  constexpr double kTrivialBytes = 1 << 24;
  return has_sweep(set) && count_meeting_patterns(set) < count_solvable_patterns(set) &&
         census_bytes(set, metric, 1) < kTrivialBytes + kCostRatio / 8 * count_solvable_patterns(set);
}

std::unique_ptr<LayerSearch> make_search(const Goal& goal, const CensusOptions& options, bool by_sweep,
                                         const Limits& limits, Communicator& communicator) {
  const Shape& shape = goal.shape();
  if (shape.is_line() && goal.is_plain()) {
    if (options.find_antipodes && rules_of(options.metric).joins_slides) {
      require_memory(1.0 * shape.cells() * shape.cells() * sizeof(Tile), "the list of the farthest boards",
                     limits);
    }
    return make_line_search(goal.board, options.metric);
  }
  // A frontier search would go on until it had filled the memory.
  constexpr double kMostListed = 1e11;
  if (!by_sweep && !goal.is_plain() && !options.max_depth && shape.is_box() && !shape.is_line() &&
      count_solvable_patterns(goal) > kMostListed)
    throw LimitError(
        fmt::format("the goal tells about {} boards apart, which are too many to count with no maximum depth",
                    format_estimate(count_solvable_patterns(goal))));
  if (!by_sweep) return make_frontier_search(goal, options, limits);
  communicator.require_memory_each(
      census_bytes(goal, options.metric, communicator.size()),
      fmt::format("a census of {}{}", shape.name(), options.max_depth ? "" : " with no maximum depth"),
      limits);
  return make_sweep_search(goal, options, communicator);
}

}  // namespace

bool shares_census(const Goal& goal, const CensusOptions& options, std::uint64_t memory, int ranks) {
  const Shape& shape = goal.shape();
  if (shape.is_line() || (!goal.is_plain() && !repays_sweep(goal, options.metric))) return false;
  if (!options.max_depth && shape.is_box()) return true;
  // A search goes on as it began, whatever memory there is now.
  if (const auto saved = options.checkpoint ? Checkpoint::job_in(options.checkpoint->folder) : std::nullopt;
      saved && saved->field("shape") == shape.name())
    return saved->field("search") != CheckpointJob::kFrontier;
  // The sweep finds the farthest boards among all that it has not reached, so those must be few.
  if ((goal.is_plain() || options.find_antipodes) &&
      is_sparse(shape, options.find_antipodes ? 2 : kCostRatio))
    return false;
  if (!options.max_depth) return true;
  if (census_bytes(goal, options.metric, ranks) > static_cast<double>(memory)) return false;
  // A checkpoint may be resumed with a greater depth.
  return options.find_antipodes || options.checkpoint ||
         !is_shallow(goal, options.metric, *options.max_depth);
}

Census take_census(const Goal& goal, const CensusOptions& options, const Limits& limits,
                   Communicator& communicator) {
  const Shape& shape = goal.shape();
  if (rules_of(options.metric).price != nullptr)
    throw InputError(fmt::format("a census counts moves or slides, and not the costs of the metric {}",
                                 rules_of(options.metric).name));
  require_metric_suits(options.metric, shape);
  const bool by_sweep = communicator.size() > 1 || shares_census(goal, options, available_memory(limits), 1);
  Census census;
  run_on_threads(limits, [&] {
    const auto search = make_search(goal, options, by_sweep, limits, communicator);
    LayerCount count(goal, options, by_sweep ? CheckpointJob::kCensus : CheckpointJob::kFrontier,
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

}  // namespace taquin
