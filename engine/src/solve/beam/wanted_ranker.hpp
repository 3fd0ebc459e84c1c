#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "solve/beam/step_table.hpp"

namespace taquin {

/// Ranks boards towards a goal with free cells: by how far the wanted tiles are from their homes, and how far
/// the blank is from the nearest of them that is not there. All other tiles look the same.
class WantedRanker {
 public:
  using Tile = std::uint16_t;

  /// Both tables are by cell and home. `ways` has every distance, and `owed` only those that count.
  WantedRanker(const StepTable& steps, std::span<const std::uint16_t> ways,
               std::span<const std::uint16_t> owed, Cell blank_home, bool is_blank_free)
      : steps_(steps),
        ways_(ways),
        owed_(owed),
        cells_(steps.wall()),
        blank_home_(blank_home),
        is_blank_free_(is_blank_free) {}

  [[nodiscard]] static std::size_t memo_bytes() { return 0; }
  [[nodiscard]] static int phase() { return 0; }
  static bool adapt_to(int /*distance*/) { return false; }
  static void follow(Tile* /*homes*/, Cell /*from*/, Cell /*to*/) {}
  /// Only the start's children get it, which are too few to be cut.
  static int score(Tile* /*homes*/) { return 0; }

  template <typename Emit>
  void expand(const Tile* homes, Cell blank, int last, int score, int /*moves_left*/, Emit emit) const {
    thread_local std::vector<Cell> strays;
    strays.clear();
    std::int64_t sum = 0;
    for (Cell cell = 0; cell < cells_; ++cell) {
      const int price = price_of(cell, homes[cell]);
      sum += price;
      if (price > 0) strays.push_back(cell);
    }
    for (int step = 0; step < steps_.size(); ++step) {
      const Cell from = steps_.after(blank, step);
      if (from == steps_.wall() || step == (last ^ 1)) continue;
      const int price = price_of(blank, homes[from]);
      const std::int64_t total = sum + price - price_of(from, homes[from]);
      int walk = price > 0        ? 1
                 : total > 0      ? UINT16_MAX
                 : is_blank_free_ ? 0
                                  : ways_[from * cells_ + blank_home_];
      for (const Cell stray : strays)
        walk = std::min<int>(walk, stray == from ? UINT16_MAX : ways_[from * cells_ + stray]);
      // Many boards rank alike, and the cut needs to fall between them.
      const auto noise = static_cast<int>((static_cast<unsigned>(score) + step + from) * 2654435761U /
                                          (UINT32_MAX / kTies + 1));
      emit(step,
           static_cast<int>(std::min<std::int64_t>(kTies * (total + kPerMove * walk) + noise, INT32_MAX - 1)),
           true);
    }
  }

 private:
  static constexpr int kTies = 16;
  static constexpr int kPerMove = 8;

  /// A step of a tile takes about four moves. The square makes a beam fetch far tiles before others wall them
  /// off.
  [[nodiscard]] int price_of(Cell cell, Tile home) const {
    const int distance =
        owed_[cell * cells_ + home] - (cell == blank_home_ && !is_blank_free_ && home != blank_home_ ? 1 : 0);
    return distance * (3 * kPerMove + distance);
  }

  const StepTable& steps_;
  std::span<const std::uint16_t> ways_;
  std::span<const std::uint16_t> owed_;
  Cell cells_;
  Cell blank_home_;
  bool is_blank_free_;
};

}  // namespace taquin
