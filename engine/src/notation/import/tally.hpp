#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "taquin/shape.hpp"

namespace taquin {

/// The tiles seen so far in the rows of a board. A board holds each tile once, so a row of new tiles
/// belongs to it, and a row of old ones starts the next.
class Tally {
 public:
  void add(std::span<const int> tiles) {
    for (const int tile : tiles) {
      const int slot = slot_of(tile);
      if (slot >= std::ssize(seen_)) seen_.resize(std::max(2 * slot, 64));
      has_repeats_ = has_repeats_ || seen_[slot];
      seen_[slot] = true;
      highest_ = std::max(highest_, slot);
    }
    cells_ += std::ssize(tiles);
  }

  /// Most tiles decide, so that a row with one mistake stays with its board.
  [[nodiscard]] bool continues_with(std::span<const int> tiles) const {
    const auto fresh = std::ranges::count_if(tiles, [&](int tile) { return !has(slot_of(tile)); });
    return 2 * fresh > std::ssize(tiles) ||
           (2 * fresh == std::ssize(tiles) && cells_ <= highest_ && tiles.size() == 2);
  }

  [[nodiscard]] bool has_blank() const { return has(0); }
  [[nodiscard]] bool is_complete() const {
    return !has_repeats_ && cells_ == highest_ + (has_blank() ? 1 : 0);
  }
  [[nodiscard]] std::int64_t cells() const { return cells_; }

 private:
  static int slot_of(int tile) { return tile < 0 || tile > Shape::kMaxCells ? Shape::kMaxCells + 1 : tile; }
  [[nodiscard]] bool has(int slot) const { return slot < std::ssize(seen_) && seen_[slot]; }

  std::vector<bool> seen_;
  std::int64_t cells_ = 0;
  int highest_ = 0;
  bool has_repeats_ = false;
};

}  // namespace taquin
