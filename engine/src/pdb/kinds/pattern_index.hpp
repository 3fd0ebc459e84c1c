#pragma once

#include <cstdint>
#include <vector>

#include "bfs/sweep/cohort_index.hpp"
#include "board/packing/order.hpp"
#include "pdb/table_key.hpp"
#include "support/memory/huge_buffer.hpp"

namespace taquin {

class PatternSteps;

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
  [[nodiscard]] PatternState with_value(int value) const {
    return PatternState((bits_ & ~kValueBits) | static_cast<std::uint64_t>(value) << 56);
  }

  friend bool operator==(const PatternState&, const PatternState&) = default;

 private:
  friend class PatternIndex;
  static constexpr std::uint64_t kValueBits = std::uint64_t{0xFF} << 56;
  static constexpr std::uint64_t kOrderBits = ~kValueBits & -only(kMaxTableCells);

  explicit PatternState(std::uint64_t bits) : bits_(bits) {}

  std::uint64_t bits_ = 0;
};

/// Finds the entries of all tables of so many tiles on one shape, and follows a move in a few lookups.
///
///   zero-aware entry = (cohort * words + word) * 120 + bit
///   additive entry   = (rank of the cells * words + word) * 120 + bit
class PatternIndex {
 public:
  PatternIndex(const Shape& shape, int tiles);
  PatternIndex(const PatternIndex&) = delete;
  PatternIndex& operator=(const PatternIndex&) = delete;
  ~PatternIndex();

  [[nodiscard]] const PatternSteps& steps(TableKind kind) const {
    return *steps_[kind == TableKind::additive ? 1 : 0];
  }

  [[nodiscard]] const CohortIndex& cohorts() const { return cohorts_; }
  [[nodiscard]] std::uint64_t words() const { return words_; }

  /// The state in which tile 0 lies in the first of `cells`, and so on. Its value is 0.
  [[nodiscard]] PatternState state_of(std::span<const std::uint8_t> cells) const {
    CellSet occupied = 0;
    std::uint32_t code = 0;  // of the order, with a digit for where each tile goes among those before it
    for (std::uint32_t tile = 0; tile < cells.size(); ++tile) {
      code = code * (tile + 1) + count_before(occupied, cells[tile]);
      occupied |= only(cells[tile]);
    }
    const auto [word, bit] = order_ranks_[code];
    return {occupied, word, bit};
  }

  /// How the order of the tiles in `cells` changes, when the one in `from` moves to `to`.
  static std::uint32_t shift_code(CellSet cells, unsigned from, unsigned to) {
    return std::popcount(cells & (only(from) - 1)) * kMaxPatternTiles +
           std::popcount((cells ^ only(from)) & (only(to) - 1));
  }
  [[nodiscard]] OrderRank shifted(std::uint64_t word, std::uint64_t bit, std::uint64_t shift) const {
    const WordMove& move = word_moves_[word * kMaxPatternTiles * kMaxPatternTiles + shift];
    return {move.word, bit_moves_[move.bit_row + bit]};
  }

  /// Moves the tile in `from` to `to`, and leaves the value as it was.
  [[nodiscard]] PatternState moved(PatternState state, unsigned from, unsigned to) const {
    const std::uint64_t after = state.bits_ ^ only(from) ^ only(to);
    const OrderRank order = shifted(state.word(), state.bit(), shift_code(state.bits_, from, to));
    return PatternState((after & ~PatternState::kOrderBits) | PatternState(0, order).bits_);
  }

  [[nodiscard]] std::uint32_t set_rank(CellSet cells) const {
    return low_ranks_[cells & low_cells_] + high_ranks_[cells >> low_count_];
  }
  [[nodiscard]] CohortId cohort_of(std::uint32_t set, std::size_t blank) const {
    const SetRegions regions = set_regions_[set];
    return group_cohorts_[set / kSetsInGroup] + regions.first + region_maps_[regions.map][blank];
  }

  template <TableKind kKind>
  [[nodiscard]] std::uint64_t entry(std::uint32_t set, PatternState state, Cell blank) const {
    const std::uint64_t block = kKind == TableKind::zero_aware ? cohort_of(set, blank) : set;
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
    std::uint32_t first : 10;  ///< the set's first cohort, counted from its group's
    std::uint32_t map : 22;
  };
  /// A set has fewer regions than cells, so a group's cohorts can be counted in 10 bits.
  static constexpr std::uint32_t kSetsInGroup = 16;
  /// By cell: which of a set's regions holds it.
  using RegionMap = std::array<std::uint8_t, kMaxTableCells>;

  void tabulate_orders(const Order& order, int tiles);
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
  std::vector<std::array<std::uint16_t, 2>> order_ranks_;  ///< word and bit, by the code of `state_of`
  std::vector<WordMove> word_moves_;
  std::array<std::uint8_t, std::size_t{kInnerTiles} * kInnerTiles * kInnerOrders> bit_moves_{};
  std::array<std::unique_ptr<const PatternSteps>, 2> steps_;
};

}  // namespace taquin
