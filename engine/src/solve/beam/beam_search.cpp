#include "solve/beam/beam_search.hpp"

#include <algorithm>

#include "solve/beam/learned_ranker.hpp"
#include "solve/beam/ranked_beam.hpp"

namespace taquin {

std::unique_ptr<BeamSearch> BeamSearch::make(const Task& task, const Displacements& ways,
                                             const ScoreTables& tables) {
  const Homes homes = homes_of(task.start, task.goal);
  const std::span distances = ways.distances();
  if (ways.planes().size() > 1)
    return beam_by(CubeRanker<std::uint16_t>(ways, tables), task, homes, distances);
  if (ways.cells() > 256) return beam_by(FlatRanker<std::uint16_t>(ways, tables), task, homes, distances);
  return beam_by(FlatRanker<std::uint8_t>(ways, tables), task, homes, distances);
}

BeamSearch::Homes homes_of(const Board& board, const Board& goal) {
  const std::vector<Cell> cells = goal.cells_by_tile();
  BeamSearch::Homes homes(cells.size() + 1);
  std::ranges::transform(board.tiles(), homes.begin(), [&](Tile tile) { return cells[tile]; });
  return homes;
}

}  // namespace taquin
