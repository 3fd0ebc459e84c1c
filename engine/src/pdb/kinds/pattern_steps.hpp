#pragma once

#include <atomic>

#include "pdb/kinds/pattern_index.hpp"

namespace taquin {

/// Where a pattern's entry lies in its table, and its value.
struct PatternEntry {
  std::uint32_t block;  ///< its cohort, or in an additive table the rank of its cells
  std::uint16_t word;
  std::uint8_t bit;
  std::uint8_t value;
};

/// Remembers, for each block of an index and each edge of the shape, where a tile's move along the edge
/// leads. So one read does for ranking the cells and finding the blank's region. It is filled as searches
/// ask, and threads may share it. Only the long walks of IDA* repay that; all else asks the index each time.
class PatternSteps {
 public:
  /// The next block, and how the order shifts. 0 until it is known.
  using Step = std::uint32_t;

  static std::uint64_t block_of(Step step) { return step / kShifts; }
  static std::uint64_t shift_of(Step step) { return std::uint64_t{step % kShifts} - 1; }

  /// Throws LimitError for more blocks than a Step holds.
  PatternSteps(const PatternIndex& index, TableKind kind);

  [[nodiscard]] std::uint64_t bytes() const { return steps_.span().size_bytes(); }
  [[nodiscard]] PatternEntry entry_of(PatternState state, Cell blank) const {
    const std::uint32_t set = index_.set_rank(state.cells());
    return {kind_ == TableKind::additive ? set : index_.cohort_of(set, blank),
            static_cast<std::uint16_t>(state.word()), static_cast<std::uint8_t>(state.bit()),
            static_cast<std::uint8_t>(state.value())};
  }

  /// The steps lie by block, and then by edge.
  [[nodiscard]] Step* steps() const { return steps_.data(); }
  [[nodiscard]] std::size_t edges() const { return ends_.size(); }
  /// For a board whose cells are these of the shape: the edge of each ordered pair of its neighbours.
  [[nodiscard]] std::vector<std::uint16_t> edges_under(std::span<const std::uint8_t> cells) const;

  [[nodiscard]] Step read(Step& step) const {
    const Step known = std::atomic_ref(step).load(std::memory_order_relaxed);
    if (known == 0) [[unlikely]]
      return work_out(step);
    return known;
  }

 private:
  static constexpr Step kShifts = 128;

  /// With all the others of a run of blocks, which need much the same lines of the index.
  Step work_out(Step& step) const;
  void fill(CohortId block) const;

  const PatternIndex& index_;
  TableKind kind_;
  std::vector<CellSet> ends_;  ///< of each edge
  std::array<std::array<std::uint16_t, kMaxTableCells>, kMaxTableCells> edge_between_{};
  mutable HugeBuffer<Step> steps_;
};

}  // namespace taquin
