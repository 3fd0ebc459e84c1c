#include "taquin/census.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "bfs/layer_search.hpp"
#include "board/combinatorics.hpp"
#include "support/memory.hpp"
#include "support/parallel.hpp"

namespace taquin {
namespace {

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
  require_memory(sweep_search_bytes(shape, options.metric), "a census of " + shape.name(), limits);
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
    limits.report({fmt::format("{}, depth {}", shape.name(), depth), "boards", seen, total});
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
