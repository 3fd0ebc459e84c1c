#pragma once

#include <cstdint>
#include <vector>

#include "bfs/sweep/cohort_index.hpp"
#include "board/order.hpp"
#include "pdb/pattern.hpp"
#include "support/memory/huge_buffer.hpp"

namespace taquin {

/// Where a pattern's tiles lie, in one number so that a search can carry many:
///
///   bits 0-35   their cells          bits 43-54  the word of their order's rank
///   bits 36-42  the bit of that rank  bits 56-63  the table's value, where the caller keeps it
class PatternState {
 public:
  PatternState() = default;
  PatternState(CellSet cells, std::uint64_t word, std::uint64_t bit)
      : bits_(cells | bit << 36 | word << 43) {}
  PatternState(CellSet cells, OrderRank rank) : PatternState(cells, rank.word, rank.bit) {}
  PatternState(CellSet cells, const Order& order) : PatternState(cells, rank_order(order)) {}

  [[nodiscard]] CellSet cells() const { return bits_ & (only(kMaxTableCells) - 1); }
  [[nodiscard]] std::uint32_t bit() const { return bits_ >> 36 & 0x7F; }
  [[nodiscard]] std::uint32_t word() const { return bits_ >> 43 & 0xFFF; }
  [[nodiscard]] int value() const { return static_cast<int>(bits_ >> 56); }
  /// For a state whose value is still 0.
  [[nodiscard]] PatternState with_value(int value) const {
    PatternState state = *this;
    state.bits_ |= static_cast<std::uint64_t>(value) << 56;
    return state;
  }

  friend bool operator==(const PatternState&, const PatternState&) = default;

 private:
  std::uint64_t bits_ = 0;
};

/// Finds the entries of all tables of so many tiles on one shape, and follows a move in a few lookups.
///
///   zero-aware entry = (cohort * words + word) * 120 + bit
///   additive entry   = (rank of the cells * words + word) * 120 + bit
class PatternIndex {
 public:
  PatternIndex(const Shape& shape, int tiles);

  [[nodiscard]] const CohortIndex& cohorts() const { return cohorts_; }
  [[nodiscard]] std::uint64_t words() const { return words_; }
  [[nodiscard]] std::uint64_t entries(TableKind kind) const {
    return (kind == TableKind::zero_aware ? cohorts_.size() : cohorts_.sets()) * words_ * kInnerOrders;
  }

  /// Moves the tile in `from` to `to`, each a set of one cell.
  [[nodiscard]] PatternState moved(PatternState state, CellSet from, CellSet to) const {
    const CellSet after = state.cells() ^ from ^ to;
    const unsigned old_slot = std::popcount(after & ~to & (from - 1));
    const unsigned new_slot = std::popcount(after & (to - 1));
    const WordMove move =
        word_moves_[(state.word() * kMaxPatternTiles + old_slot) * kMaxPatternTiles + new_slot];
    return {after, move.word, bit_moves_[move.bit_row + state.bit()]};
  }

  [[nodiscard]] std::uint32_t set_rank(CellSet cells) const {
    return low_ranks_[cells & low_cells_] + high_ranks_[cells >> low_count_];
  }
  /// Asks memory for what `entry` will read.
  void prefetch(std::uint32_t set) const { __builtin_prefetch(&set_regions_[set]); }

  template <TableKind kKind>
  [[nodiscard]] std::uint64_t entry(std::uint32_t set, PatternState state, Cell blank) const {
    std::uint32_t block = set;
    if constexpr (kKind == TableKind::zero_aware) {
      const SetRegions regions = set_regions_[set];
      block = group_cohorts_[set / kSetsInGroup] + regions.first + region_maps_[regions.map][blank];
    }
    return (block * words_ + state.word()) * kInnerOrders + state.bit();
  }

  template <TableKind kKind>
  [[nodiscard]] std::uint64_t entry(PatternState state, Cell blank) const {
    return entry<kKind>(set_rank(state.cells()), state, blank);
  }

 private:
  struct WordMove {
    std::uint16_t word;
    std::uint16_t bit_row;  ///< where the inner tiles' shift starts in bit_moves_
  };
  /// Every lookup reads one of these at random, so it is kept to four bytes.
  struct SetRegions {
    std::uint32_t first : 8;  ///< the set's first cohort, counted from its group's
    std::uint32_t map : 24;
  };
  /// No set has 16 regions, so a group's cohorts can be counted in a byte.
  static constexpr std::uint32_t kSetsInGroup = 16;
  /// By cell: which of a set's regions holds it.
  using RegionMap = std::array<std::uint8_t, kMaxTableCells>;

  void tabulate_moves(int tiles);
  void tabulate_ranks(int tiles);
  void tabulate_regions();

  CohortIndex cohorts_;
  std::uint64_t words_;
  int low_count_;
  CellSet low_cells_;
  /// A set's rank is the sum of a part from its low cells and a part from its high cells.
  std::vector<std::uint32_t> low_ranks_;
  std::vector<std::uint32_t> high_ranks_;
  HugeBuffer<SetRegions> set_regions_;
  std::vector<CohortId> group_cohorts_;
  std::vector<RegionMap> region_maps_;
  std::vector<WordMove> word_moves_;
  std::array<std::uint8_t, std::size_t{kInnerTiles} * kInnerTiles * kInnerOrders> bit_moves_{};
};

}  // namespace taquin
