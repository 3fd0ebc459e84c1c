#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>

#include "board/graphs/topology.hpp"

namespace taquin {

/// Exact up to 20!.
constexpr std::uint64_t factorial(int n) {
  std::uint64_t product = 1;
  for (int factor = 2; factor <= n; ++factor) product *= factor;
  return product;
}

/// For estimates of size; infinite past 170!.
[[nodiscard]] double approximate_factorial(int n);

/// n! / divisor in decimal, for any n.
[[nodiscard]] std::string factorial_digits(int n, const std::string& divisor = "1");

/// kBinomial[n][k] is n choose k.
inline constexpr auto kBinomial = [] {
  std::array<std::array<std::uint64_t, Topology::kMaxCells + 1>, Topology::kMaxCells + 1> table{};
  for (int n = 0; n <= Topology::kMaxCells; ++n) {
    table[n][0] = 1;
    for (int k = 1; k <= n; ++k) table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

/// A set's place among the sets of its size, when they are sorted as binary numbers.
constexpr std::uint64_t rank_set(CellSet set) {
  std::uint64_t rank = 0;
  int size = 0;
  for (const Cell cell : CellsOf(set)) rank += kBinomial[cell][++size];
  return rank;
}

constexpr CellSet unrank_set(std::uint64_t rank, int size) {
  CellSet set = 0;
  for (Cell cell = Topology::kMaxCells - 1; size > 0; --cell) {
    if (kBinomial[cell][size] > rank) continue;
    rank -= kBinomial[cell][size--];
    set |= only(cell);
  }
  return set;
}

/// The set of the same size with the next rank.
constexpr CellSet next_set(CellSet set) {
  if (set == 0) return 0;
  const CellSet carried = set + (set & -set);
  return carried | (set ^ carried) >> 2 >> lowest(set);
}

/// The member of a set that has `index` members before it.
constexpr Cell nth_cell(CellSet set, std::uint64_t index) {
  for (; index > 0; --index) set &= set - 1;
  return lowest(set);
}

}  // namespace taquin
