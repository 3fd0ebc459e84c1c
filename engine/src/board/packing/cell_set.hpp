#pragma once

#include <bit>
#include <cstdint>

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

}  // namespace taquin
