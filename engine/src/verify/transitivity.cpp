#include <fmt/format.h>

#include "bfs/sweep/cohort_sweep.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/front_end/text.hpp"
#include "verify/certificate/certificate_checker.hpp"
#include "verify/methods.hpp"

namespace taquin {
namespace {

int tiles_to_follow(const Shape& shape) { return std::min(6, shape.cells() - 3); }

Evidence follow_tiles(const Board& goal, const Limits& limits) {
  const Shape& shape = goal.shape();
  const int tiles = tiles_to_follow(shape);
  CellSet cells = 0;
  for (Cell cell = 0; std::popcount(cells) < tiles; ++cell) cells |= cell == goal.blank() ? 0 : only(cell);

  const ChunkSpace space(CohortIndex(Topology(shape), tiles), /*want_twins=*/false);
  const std::uint64_t entries = space.chunks() * space.orders();
  CohortSweep sweep(space, {cells, goal.blank(), Order::ascending(tiles)});
  for (auto count = sweep.advance(limits); count != 0; count = sweep.advance(limits)) {
    if (!count) return {.stop = limits.stop()};
    limits.report({shape.name() + ", transitivity", "entries", static_cast<double>(sweep.reached_count()),
                   static_cast<double>(entries)});
  }
  std::string summary = fmt::format("{} of {} placings of {} reached", format_count(sweep.reached_count()),
                                    format_count(entries), count_of(tiles, "tile"));
  return sweep.reached_count() == entries ? proof_by_argument(shape, std::move(summary))
                                          : Evidence{.summary = summary};
}

}  // namespace

void require_transitivity_fits(const Shape& shape, const Limits& limits) {
  require_box(shape, "transitivity");
  if (shape.is_line())
    throw InputError(
        fmt::format("transitivity does not apply to {}: on a line tiles keep their order", shape.name()));
  constexpr int kMaxCells = 49;  // six tiles on more cells pass CohortIndex::max_cohorts
  if (shape.cells() > kMaxCells) {
    throw LimitError(fmt::format("{} has {} cells, and transitivity takes at most {}", shape.name(),
                                 shape.cells(), kMaxCells));
  }
  constexpr double kRegionsPerSet = 1.5;
  const int tiles = tiles_to_follow(shape);
  require_memory(ChunkSpace::sweep_bytes(
                     kRegionsPerSet * static_cast<double>(kBinomial[shape.cells()][tiles]), tiles, false),
                 "transitivity on " + shape.name(), limits);
}

Evidence verify_by_transitivity(const Board& goal, const Rule& rule, const Limits& limits) {
  require_transitivity_fits(goal.shape(), limits);
  if (auto refutation = refute_by_invariant(goal, rule, limits)) return *std::move(refutation);
  Evidence evidence;
  run_on_threads(limits, [&] { evidence = follow_tiles(goal, limits); });
  return evidence;
}

}  // namespace taquin
