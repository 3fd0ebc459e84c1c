#pragma once

#include <cstdint>
#include <vector>

#include "bfs/cohort_index.hpp"
#include "board/order.hpp"
#include "pdb/pattern.hpp"
#include "support/huge_buffer.hpp"

namespace taquin {

/// Where a pattern's tiles lie, in one number so that a search can carry many:
///
///   bits 0-35   their cells          bits 43-54  the word of their order's rank
///   bits 36-42  the bit of that rank  bits 56-63  the table's value, where the caller keeps it
class Placing {
 public:
  Placing() = default;
  Placing(CellSet cells, std::uint64_t word, std::uint64_t bit) : bits_(cells | bit << 36 | word << 43) {}
  Placing(CellSet cells, OrderRank rank) : Placing(cells, rank.word, rank.bit) {}
  Placing(CellSet cells, const Order& order) : Placing(cells, rank_order(order)) {}

  [[nodiscard]] CellSet cells() const { return bits_ & (only(kMaxTableCells) - 1); }
  [[nodiscard]] std::uint32_t bit() const { return bits_ >> 36 & 0x7F; }
  [[nodiscard]] std::uint32_t word() const { return bits_ >> 43 & 0xFFF; }
  [[nodiscard]] int value() const { return static_cast<int>(bits_ >> 56); }
  /// For a placing whose value is still 0.
  void set_value(int value) { bits_ |= static_cast<std::uint64_t>(value) << 56; }

  friend bool operator==(const Placing&, const Placing&) = default;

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
  [[nodiscard]] Placing moved(Placing placing, CellSet from, CellSet to) const {
    const CellSet after = placing.cells() ^ from ^ to;
    const unsigned old_slot = std::popcount(after & ~to & (from - 1));
    const unsigned new_slot = std::popcount(after & (to - 1));
    const WordMove move =
        word_moves_[(placing.word() * kMaxPatternTiles + old_slot) * kMaxPatternTiles + new_slot];
    return {after, move.word, bit_moves_[move.bit_row + placing.bit()]};
  }

  /// `blank` is a set of one cell.
  template <TableKind kKind>
  [[nodiscard]] std::uint64_t entry(Placing placing, CellSet blank) const {
    const CellSet cells = placing.cells();
    std::uint32_t block = low_ranks_[cells & low_cells_] + high_ranks_[cells >> low_count_];
    if constexpr (kKind == TableKind::zero_aware) block = cohort(block, blank);
    return (block * words_ + placing.word()) * kInnerOrders + placing.bit();
  }

 private:
  struct WordMove {
    std::uint16_t word;
    std::uint16_t bit_row;  ///< where the inner tiles' shift starts in bit_moves_
  };
  static constexpr int kCohortShift = 40;

  [[nodiscard]] CohortId cohort(std::uint32_t set_rank, CellSet blank) const {
    const std::uint64_t largest = largest_regions_[set_rank];
    if ((largest & blank) != 0) [[likely]]
      return largest >> kCohortShift;
    CohortId id = cohorts_.first(set_rank);
    while ((cohorts_[id].region & blank) == 0) ++id;
    return id;
  }

  void tabulate_moves(int tiles);
  void tabulate_sets(int tiles);

  CohortIndex cohorts_;
  std::uint64_t words_;
  int low_count_;
  CellSet low_cells_;
  /// A set's rank is the sum of a part from its low cells and a part from its high cells.
  std::vector<std::uint32_t> low_ranks_;
  std::vector<std::uint32_t> high_ranks_;
  /// By set: the largest region, which nearly always holds the blank, with its cohort above it.
  HugeBuffer<std::uint64_t> largest_regions_;
  std::vector<WordMove> word_moves_;
  std::array<std::uint8_t, std::size_t{kInnerTiles} * kInnerTiles * kInnerOrders> bit_moves_{};
};

}  // namespace taquin
