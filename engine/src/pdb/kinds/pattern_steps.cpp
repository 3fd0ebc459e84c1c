#include "pdb/kinds/pattern_steps.hpp"

#include "taquin/errors.hpp"

namespace taquin {

PatternSteps::PatternSteps(const PatternIndex& index, TableKind kind) : index_(index), kind_(kind) {
  const CohortIndex& cohorts = index.cohorts();
  const Topology& topology = cohorts.topology();
  for (Cell cell = 0; cell < topology.cells(); ++cell) {
    for (const Cell other : CellsOf(topology.neighbours(cell) & (only(cell) - 1)))
      edge_between_[cell][other] = edge_between_[other][cell] = edges_++;
  }
  const std::size_t blocks = kind == TableKind::additive ? cohorts.sets() : cohorts.size();
  if (blocks > UINT32_MAX / kShifts) throw LimitError("the tiles lie in too many ways for a table");
  steps_ = HugeBuffer<Step>(blocks * edges_);
}

PatternEntry PatternSteps::entry_of(PatternState state, Cell blank) const {
  const std::uint32_t set = index_.set_rank(state.cells());
  return {kind_ == TableKind::additive ? set : index_.cohort_of(set, blank),
          static_cast<std::uint16_t>(state.word()), static_cast<std::uint8_t>(state.bit()),
          static_cast<std::uint8_t>(state.value())};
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
  const auto block = static_cast<CohortId>((&step - steps_.data()) / edges_);
  const CohortIndex& cohorts = index_.cohorts();
  const Cohort cohort = cohorts[kind_ == TableKind::additive ? cohorts.first(block) : block];
  const CellSet open = kind_ == TableKind::additive ? ~cohort.occupied : cohort.region;
  for (const Cell from : CellsOf(cohort.occupied)) {
    for (const Cell to : CellsOf(cohorts.topology().neighbours(from) & open)) {
      const Step next = entry_of({cohort.occupied ^ only(from) ^ only(to), 0, 0}, from).block;
      std::atomic_ref(steps_[block * edges_ + edge_between_[from][to]])
          .store(next * kShifts + PatternIndex::shift_code(cohort.occupied, from, to) + 1,
                 std::memory_order_relaxed);
    }
  }
  return std::atomic_ref(step).load(std::memory_order_relaxed);
}

}  // namespace taquin
