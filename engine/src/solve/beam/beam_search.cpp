#include "solve/beam/beam_search.hpp"

#include <algorithm>

#include "solve/beam/batch_ranker.hpp"
#include "solve/beam/heuristic_ranker.hpp"
#include "solve/beam/learned_ranker.hpp"
#include "solve/beam/ranked_beam.hpp"
#include "solve/beam/wanted_ranker.hpp"

namespace taquin {
namespace {

template <typename Ranker>
std::unique_ptr<BeamSearch> learned_beam(const BeamSearch::Task& task, const Displacements& ways,
                                         const ScoreTables& tables) {
  return std::make_unique<RankedBeam<Ranker>>(
      task, ways.steps(), std::vector(ways.distances().begin(), ways.distances().end()),
      [&](const auto&, const auto&) { return Ranker(ways, tables); }, homes_of(task.start, task.goal));
}

template <typename Ranker>
std::unique_ptr<BeamSearch> heuristic_beam(const BeamSearch::Task& task, const SearchHeuristic& heuristic,
                                           std::vector<std::uint16_t> distances) {
  return std::make_unique<RankedBeam<Ranker>>(
      task, StepTable(task.goal.shape()), std::move(distances),
      [&](const StepTable& steps, const auto& own) { return Ranker(heuristic, task.goal, steps, own); },
      homes_of(task.start, task.goal));
}

}  // namespace

std::unique_ptr<BeamSearch> BeamSearch::make(const Task& task, const Displacements& ways,
                                             const ScoreTables& tables) {
  if (ways.planes().size() > 1) return learned_beam<CubeRanker<std::uint16_t>>(task, ways, tables);
  return ways.cells() <= 256 ? learned_beam<FlatRanker<std::uint8_t>>(task, ways, tables)
                             : learned_beam<FlatRanker<std::uint16_t>>(task, ways, tables);
}

std::unique_ptr<BeamSearch> BeamSearch::make(const Task& task, const SearchHeuristic& heuristic) {
  const Shape& shape = task.goal.shape();
  std::vector<std::uint16_t> distances(std::size_t{1} * shape.cells() * shape.cells());
  for (int at = 0; at < std::ssize(distances); ++at) {
    const Cell home = at % shape.cells();
    if (home != task.goal.blank()) distances[at] = shape.distance(at / shape.cells(), home);
  }
  return (heuristic.batch_size() > 0
              ? heuristic_beam<BatchRanker>
              : heuristic_beam<HeuristicRanker>)(task, heuristic, std::move(distances));
}

/// Tiles whose homes are free cells all get one such home, and owe no distance. Any tile owes 1 in a cell
/// that wants the blank.
std::unique_ptr<BeamSearch> BeamSearch::make(const Task& task, const Goal& set,
                                             std::span<const std::uint16_t> ways) {
  const Cell cells = set.shape().cells();
  const Cell blank = task.goal.blank();
  Homes homes = homes_of(task.start, task.goal);
  std::optional<std::uint16_t> shared;
  for (std::uint16_t& home : std::span(homes).first(cells)) {
    if (home != blank && set.wanted_in(home) == Goal::kAny) home = *(shared = shared.value_or(home));
  }
  std::vector<std::uint16_t> owed(ways.size());
  for (std::size_t at = 0; at < owed.size(); ++at) {
    const auto cell = static_cast<Cell>(at / cells);
    const auto home = static_cast<Cell>(at % cells);
    if (home != blank)
      owed[at] = (set.wanted_in(home) == Goal::kAny ? 0 : ways[at]) + (set.wanted_in(cell) == kBlank ? 1 : 0);
  }
  return std::make_unique<RankedBeam<WantedRanker>>(
      task, StepTable(set.shape()), std::move(owed),
      [&](const StepTable& steps, const auto& own) {
        return WantedRanker(steps, ways, own, blank, set.has_free_blank());
      },
      homes);
}

double BeamSearch::bytes_per_node(const Shape& shape, std::size_t memo_bytes, int length) {
  const StepTable steps(shape);
  const double node = kTilesAt + 16.0 + shape.cells() * (shape.cells() > 256 || steps.size() > 4 ? 2 : 1) +
                      static_cast<double>(memo_bytes);
  return 2.5 * (node + 8.0 * steps.size()) + 128 + length * steps.bits() / 4.0;
}

BeamSearch::Homes homes_of(const Board& board, const Board& goal) {
  const std::vector<Cell> cells = goal.cells_by_tile();
  BeamSearch::Homes homes(cells.size() + 1);
  std::ranges::transform(board.tiles(), homes.begin(), [&](Tile tile) { return cells[tile]; });
  return homes;
}

}  // namespace taquin
