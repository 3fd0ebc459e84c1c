#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/pruning.hpp"

namespace taquin {

/// The first moves of a walk in one number: a leading 1, then a field for each. As numbers, trails sort by
/// length and then by their moves.
class Trail {
 public:
  Trail() = default;
  explicit Trail(std::uint64_t bits) : bits_(bits) {}

  [[nodiscard]] std::uint64_t bits() const { return bits_; }

  friend auto operator<=>(const Trail&, const Trail&) = default;

 private:
  std::uint64_t bits_ = 1;
};

/// Reads and writes the trails of one shape: 21 moves of three bits, or where moves are many, 9 of seven.
class TrailCode {
 public:
  explicit TrailCode(const Shape& shape) : width_(shape.moves().size() <= 8 ? 3 : 7) {}

  [[nodiscard]] int max_length() const { return 63 / width_; }
  [[nodiscard]] int length(Trail trail) const {
    return static_cast<int>(std::bit_width(trail.bits())) / width_;
  }
  [[nodiscard]] Move at(Trail trail, int index) const {
    return last(Trail(trail.bits() >> width_ * (length(trail) - 1 - index)));
  }
  [[nodiscard]] Move last(Trail trail) const {
    return static_cast<Move>(trail.bits() & ((1U << width_) - 1));
  }

  /// A full trail stays as it is.
  [[nodiscard]] Trail then(Trail trail, Move move) const {
    return trail.bits() >> 63 != 0 ? trail : Trail(trail.bits() << width_ | static_cast<unsigned>(move));
  }
  [[nodiscard]] Trail without_last(Trail trail) const { return Trail(trail.bits() >> width_); }
  [[nodiscard]] Trail without_first(Trail trail) const {
    const std::uint64_t lead = std::uint64_t{1} << width_ * (length(trail) - 1);
    return Trail((trail.bits() & (lead - 1)) | lead);
  }

 private:
  int width_;
};

/// The greatest length at which all cells together start at most `budget` walks that never step back.
[[nodiscard]] int walk_length_within(const Shape& shape, double budget);

/// By the blank's first cell: the walks of up to `length` moves that do the same to the tiles as a
/// preferred walk, and hold no shorter such walk. Steps straight back are left out. Throws Stopped.
[[nodiscard]] std::vector<std::vector<Trail>> find_duplicate_walks(const Shape& shape, int length,
                                                                   Duplicates which, const Limits& limits);

}  // namespace taquin
