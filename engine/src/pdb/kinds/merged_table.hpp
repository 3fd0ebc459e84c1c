#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "pdb/table_key.hpp"
#include "support/memory/huge_buffer.hpp"

namespace taquin {

// The tiles of a flat board are merged into four classes, so a board is 32 bits: two for each cell, and 0 for
// the blank. A slide along a row keeps the order of the tiles, and a cheapest solution takes rows and columns
// in turn. So a table needs an entry only for each order and row of the blank: the slides to the goal if one
// along a row comes first. A second table, or the same one, serves the transposed board.

using ClassBoard = std::uint32_t;

[[nodiscard]] bool has_merged_table(const Shape& shape);

/// A slide as two operations on a ClassBoard.
struct ClassSlide {
  /// The blank goes from one cell to another of the same line, whose cells are `stride` apart.
  ClassSlide(Cell from, Cell to, int stride);

  [[nodiscard]] ClassBoard operator()(ClassBoard board) const {
    return (board & ~moved) | std::rotl(board & moved, turn);
  }

  ClassBoard moved = 0;
  int turn;
};

class MergedIndex {
 public:
  explicit MergedIndex(const TableKey& key);

  /// The class of each cell's tile in the goal.
  [[nodiscard]] ClassBoard goal() const { return goal_; }
  [[nodiscard]] std::size_t entries() const { return std::size_t{orders_} * rows_; }

  [[nodiscard]] std::uint32_t entry(ClassBoard board, Cell blank, int row) const {
    const ClassBoard before = (ClassBoard{1} << 2 * blank) - 1;
    const ClassBoard order = (board & before) | (board >> 2 & ~before);
    return (first_ranks_[order >> kLowBits] + low_ranks_[order & kLowMask]) * rows_ + row;
  }

  /// Orders come in blocks, which share all but their first classes.
  [[nodiscard]] std::size_t blocks() const { return first_ranks_.size(); }
  /// Calls `visit(order, its entry for row 0)`.
  template <typename Visit>
  void for_each_order(std::uint32_t block, Visit visit) const {
    std::uint32_t entry = first_ranks_[block] * rows_;
    for (const std::uint16_t low : lows_[lows_of_block_[block]])
      visit(block << kLowBits | low, std::exchange(entry, entry + rows_));
  }

 private:
  static constexpr int kLowBits = 16;
  static constexpr ClassBoard kLowMask = (1 << kLowBits) - 1;

  ClassBoard goal_;
  std::uint32_t rows_;
  std::uint32_t orders_ = 0;
  std::vector<std::uint32_t> first_ranks_;        ///< by block
  std::vector<std::uint16_t> low_ranks_;          ///< among those with as many of each class
  std::vector<std::vector<std::uint16_t>> lows_;  ///< by how many of each class they have
  std::vector<std::uint16_t> lows_of_block_;
};

[[nodiscard]] double merged_table_bytes(const TableKey& key);
[[nodiscard]] HugeBuffer<std::uint8_t> build_merged_table(const TableKey& key, const Limits& limits);

}  // namespace taquin
