#include "bfs/sweep/cohort_graph.hpp"

#include <algorithm>
#include <numeric>

#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

/// A tile that moves from cell a to cell b passes the tiles between them. At most all of those cells
/// hold one, and at least those that cannot be among the topology's empty cells.
std::vector<Shift> possible_shifts(const Topology& topology, int tiles) {
  const int spare_cells = topology.cells() - tiles - 1;
  std::vector<bool> passes(kMaxOrderTiles);
  for (Cell cell = 0; cell < topology.cells(); ++cell) {
    for (const Cell next : CellsOf(topology.neighbours(cell))) {
      const int between = std::abs(next - cell) - 1;
      for (int count = std::max(between - spare_cells, 1); count <= std::min(between, tiles - 1); ++count) {
        passes[count] = true;
      }
    }
  }
  std::vector<Shift> shifts{Shift{}};
  for (int from = 0; from < tiles; ++from) {
    for (int to = 0; to < tiles; ++to) {
      if (passes[std::abs(from - to)]) shifts.push_back({from, to});
    }
  }
  return shifts;
}

}  // namespace

CohortGraph::CohortGraph(const CohortIndex& index)
    : shifts_(possible_shifts(index.topology(), index.tiles())), first_(index.size() + 1) {
  const Topology& topology = index.topology();
  std::array<std::array<std::uint8_t, kMaxOrderTiles>, kMaxOrderTiles> shift_id{};
  for (std::size_t id = 0; id < shifts_.size(); ++id) shift_id[shifts_[id].from][shifts_[id].to] = id;

  constexpr std::size_t kGrain = 2048;
  for_ranges(index.size(), kGrain, [&](std::size_t begin, std::size_t end) {
    for (CohortId id = begin; id < end; ++id) {
      for (const Cell cell : CellsOf(index[id].occupied)) {
        first_[id + 1] += std::popcount(topology.neighbours(cell) & index[id].region);
      }
    }
  });
  std::partial_sum(first_.begin(), first_.end(), first_.begin());

  edges_ = HugeBuffer<CohortEdge>(first_.back());
  for_ranges(index.size(), kGrain, [&](std::size_t begin, std::size_t end) {
    CohortEdge* edge = edges_.data() + first_[begin];
    for (CohortId id = begin; id < end; ++id) {
      const auto [occupied, region] = index[id];
      for (const Cell cell : CellsOf(occupied)) {
        for (const Cell next : CellsOf(topology.neighbours(cell) & region)) {
          const CellSet after = occupied ^ only(cell) ^ only(next);
          *edge++ = {index.find(after, cell),
                     shift_id[count_before(occupied, cell)][count_before(after, next)]};
        }
      }
    }
  });
}

}  // namespace taquin
