#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "taquin/shape.hpp"

namespace taquin {

/// Bit c stands for cell c.
using CellSet = std::uint64_t;

constexpr CellSet only(Cell cell) { return CellSet{1} << cell; }
constexpr bool contains(CellSet cells, Cell cell) { return (cells >> cell & 1) != 0; }
constexpr Cell lowest(CellSet cells) { return std::countr_zero(cells); }
/// How many of `cells` come before `cell`.
constexpr int count_before(CellSet cells, Cell cell) { return std::popcount(cells & (only(cell) - 1)); }

/// Lets a loop run over the cells of a set, lowest first.
class CellsOf {
 public:
  explicit constexpr CellsOf(CellSet cells) : left_(cells) {}
  [[nodiscard]] constexpr CellsOf begin() const { return *this; }
  [[nodiscard]] static constexpr CellsOf end() { return CellsOf(0); }
  constexpr Cell operator*() const { return lowest(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(const CellsOf&) const = default;

 private:
  CellSet left_;
};

/// A board as the searches see it: cells and their neighbours.
class Grid {
 public:
  static constexpr int kMaxCells = 64;

  /// With `single_axis`, cells are neighbours along that axis only. Throws LimitError past kMaxCells.
  explicit Grid(const Shape& shape, std::optional<Axis> single_axis = std::nullopt);

  [[nodiscard]] int cells() const { return static_cast<int>(neighbours_.size()); }
  [[nodiscard]] CellSet all() const { return ~CellSet{0} >> (kMaxCells - cells()); }
  [[nodiscard]] CellSet neighbours(Cell cell) const { return neighbours_[cell]; }

  /// The parity of the number of dark squares, as on a chessboard, in a set. Every move changes it.
  [[nodiscard]] int colour(CellSet cells) const { return std::popcount(cells & dark_) % 2; }

  /// The cells that the blank can reach from `start` without leaving `open`.
  [[nodiscard]] CellSet region(Cell start, CellSet open) const;

 private:
  std::vector<CellSet> neighbours_;
  CellSet dark_ = 0;
};

}  // namespace taquin
