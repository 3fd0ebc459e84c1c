#pragma once

#include "radius/split.hpp"
#include "support/memory/huge_buffer.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Each piece goes from a cell to the one that `shuffle` has for it.
[[nodiscard]] inline Places shuffled(Places places, const Places& shuffle) {
  for (std::uint8_t& place : places) place = shuffle[place];
  return places;
}

/// What each digit of an index counts, as a factor within its group of four and a factor for the group.
struct alignas(16) IndexWeights {
  explicit IndexWeights(int size);

  std::array<std::uint16_t, 8> of_even{};
  std::array<std::uint16_t, 8> of_odd{};
  std::array<std::uint32_t, 4> of_fours{};
  int digits;
};

/// The distance of every board of the inner puzzle, a byte each, and lists of the farthest.
class InnerTable {
 public:
  static constexpr int kUnsolvable = 255;

  /// Throws Stopped.
  InnerTable(const Split& split, const Limits& limits);

  [[nodiscard]] int radius() const { return static_cast<int>(counts_.size()) - 1; }

  /// The blank's cell is the first digit. The last two pieces need none, since parity places them.
  [[nodiscard]] std::uint32_t index(const Places& places) const {
    std::uint32_t index = 0;
    for (unsigned piece = 0, taken = 0; piece + 2 < size_; taken |= 1U << places[piece++])
      index = index * (size_ - piece) + places[piece] - std::popcount(taken & ((1U << places[piece]) - 1));
    return index;
  }
  /// The same for boards that are first shuffled.
  void index_all(std::span<const Places> boards, const Places& shuffle, std::uint32_t* indexes) const;
  [[nodiscard]] const std::uint8_t* distances() const { return distances_.data(); }
  [[nodiscard]] int distance(const Places& places) const { return distances_[index(places)]; }
  /// The indexes with the blank in one cell are so many in a row.
  [[nodiscard]] std::uint32_t indexes_per_blank() const { return distances_.size() / size_; }
  [[nodiscard]] Places places_at(std::uint32_t index) const;
  /// The inner cells that the blank passes on a shortest solution.
  [[nodiscard]] std::vector<Cell> way_down(Places places) const;

  /// How many boards with the blank there are farther than `distance`, as the search counted them.
  [[nodiscard]] std::uint64_t count_beyond(Cell blank, int distance) const;
  /// Makes sure that the boards farther than `distance` are listed. Throws MemoryError and Stopped.
  void list_beyond(int distance, const Limits& limits);
  /// Those of them that are listed, farthest first.
  [[nodiscard]] std::span<const Places> beyond(Cell blank, int distance) const;

 private:
  Topology topology_;
  unsigned size_;
  IndexWeights weights_;
  Places goal_;
  HugeBuffer<std::uint8_t> distances_;
  std::vector<std::array<std::uint64_t, kMaxInnerCells>> counts_;  ///< by distance and blank
  std::vector<std::vector<Places>> farthest_;                      ///< by blank
  int listed_beyond_ = INT32_MAX;
};

}  // namespace taquin
