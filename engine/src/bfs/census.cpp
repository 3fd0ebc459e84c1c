#include "taquin/census.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "bfs/layer_search.hpp"
#include "board/combinatorics.hpp"
#include "support/memory.hpp"
#include "support/parallel.hpp"

namespace taquin {
namespace {

/// The sweep's time goes with the whole space, and the frontier's with the boards within reach, at a few
/// hundred times as much for each.
bool prefers_frontier(const Shape& shape, const CensusOptions& options, const Limits& limits) {
  if (!options.max_depth) return false;
  if (sweep_search_bytes(shape, options.metric) > static_cast<double>(available_memory(limits))) return true;
  if (options.find_antipodes) return false;
  double moves = 0;
  for (const Axis axis : kAxes)
    moves += (shape.side(axis) - 1) * (options.metric == Metric::multi ? 1 : 2.0 / shape.side(axis));
  constexpr double kCostRatio = 200;
  return std::pow(moves - 1, *options.max_depth) * kCostRatio < approximate_factorial(shape.cells());
}

std::unique_ptr<LayerSearch> choose_search(const Board& start, const CensusOptions& options,
                                           const Limits& limits) {
  const Shape& shape = start.shape();
  if (shape.is_line()) {
    if (options.find_antipodes && options.metric == Metric::multi) {
      require_memory(1.0 * shape.cells() * shape.cells() * sizeof(Tile), "the list of the farthest boards",
                     limits);
    }
    return make_line_search(start, options.metric);
  }
  if (prefers_frontier(shape, options, limits)) return make_frontier_search(start, options);
  require_memory(sweep_search_bytes(shape, options.metric),
                 fmt::format("a census of {} with no maximum depth", shape.name()), limits);
  return make_sweep_search(start, options);
}

Census count_layers(LayerSearch& search, const Shape& shape, const CensusOptions& options,
                    const Limits& limits) {
  const double total = shape.is_line() ? shape.cells() : approximate_factorial(shape.cells()) / 2;
  Census census;
  double seen = 0;
  for (std::optional<std::uint64_t> count = 1; count != 0; count = search.advance(limits)) {
    if (!count) {
      census.stop = limits.stopped() ? limits.stop() : Stop::memory;
      return census;
    }
    const int depth = static_cast<int>(census.layers.size());
    census.layers.push_back(*count);
    if (options.on_layer) options.on_layer(depth, *count);
    seen += static_cast<double>(*count);
    limits.report(
        {fmt::format("{}, depth {}", shape.name(), depth), "boards", seen, options.max_depth ? 0 : total});
    if (depth == options.max_depth && seen < total) return census;
  }
  census.complete = true;
  if (options.find_antipodes) {
    census.antipodes = search.antipodes();
    std::ranges::sort(census.antipodes, [](const Board& a, const Board& b) {
      return std::ranges::lexicographical_compare(a.tiles(), b.tiles());
    });
  }
  return census;
}

}  // namespace

Census take_census(const Board& start, const CensusOptions& options, const Limits& limits) {
  Census census;
  run_on_threads(limits, [&] {
    census = count_layers(*choose_search(start, options, limits), start.shape(), options, limits);
  });
  return census;
}

}  // namespace taquin
