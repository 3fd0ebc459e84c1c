#include "pdb/kinds/pattern_steps.hpp"

#include "taquin/errors.hpp"

namespace taquin {

PatternSteps::PatternSteps(const PatternIndex& index, TableKind kind) : index_(index), kind_(kind) {
  const CohortIndex& cohorts = index.cohorts();
  const Topology& topology = cohorts.topology();
  for (Cell cell = 0; cell < topology.cells(); ++cell) {
    for (const Cell other : CellsOf(topology.neighbours(cell) & (only(cell) - 1))) {
      edge_between_[cell][other] = edge_between_[other][cell] = edges();
      ends_.push_back(only(cell) | only(other));
    }
  }
  const std::size_t blocks = kind == TableKind::additive ? cohorts.sets() : cohorts.size();
  if (blocks > UINT32_MAX / kShifts) throw LimitError("the tiles lie in too many ways for a table");
  steps_ = HugeBuffer<Step>(blocks * edges());
}

std::vector<std::uint16_t> PatternSteps::edges_under(std::span<const std::uint8_t> cells) const {
  std::vector<std::uint16_t> edges;
  for (const Cell a : cells) {
    for (const Cell b : cells) {
      if (contains(index_.cohorts().topology().neighbours(a), b)) edges.push_back(edge_between_[a][b]);
    }
  }
  return edges;
}

[[gnu::noinline]] PatternSteps::Step PatternSteps::work_out(Step& step) const {
  constexpr std::size_t kStepsInRun = 200;
  const std::size_t run = kStepsInRun / edges() + 1;
  const std::size_t first = (&step - steps_.data()) / (edges() * run) * run;
  const std::size_t end = std::min(first + run, steps_.size() / edges());
  for (std::size_t block = first; block < end; ++block) fill(block);
  return std::atomic_ref(step).load(std::memory_order_relaxed);
}

void PatternSteps::fill(CohortId block) const {
  const CohortIndex& cohorts = index_.cohorts();
  const Cohort cohort = cohorts[kind_ == TableKind::additive ? cohorts.first(block) : block];
  const CellSet open = kind_ == TableKind::additive ? ~cohort.occupied : cohort.region;
  // Listed first and without a branch, so that no wrong guess of the processor holds the reads up.
  std::array<std::uint16_t, kMaxTableCells * kMaxTableCells / 2> moves;
  std::size_t count = 0;
  for (std::size_t edge = 0; edge < edges(); ++edge) {
    moves[count] = edge;
    count += static_cast<std::size_t>((ends_[edge] & cohort.occupied) != 0) &
             static_cast<std::size_t>((ends_[edge] & open) != 0);
  }
  Step* const row = &steps_[block * edges()];
  for (const std::size_t edge : std::span(moves).first(count)) {
    const Cell from = lowest(ends_[edge] & cohort.occupied);
    const Cell to = lowest(ends_[edge] & open);
    const Step next = entry_of({cohort.occupied ^ ends_[edge], 0, 0}, from).block;
    std::atomic_ref(row[edge]).store(next * kShifts + PatternIndex::shift_code(cohort.occupied, from, to) + 1,
                                     std::memory_order_relaxed);
  }
}

}  // namespace taquin
