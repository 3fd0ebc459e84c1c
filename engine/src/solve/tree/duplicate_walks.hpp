#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "taquin/board.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Up to 21 moves in one number: a leading 1, then three bits a move. As numbers, trails sort by
/// length and then by their moves.
class Trail {
 public:
  static constexpr int kMaxLength = 21;

  Trail() = default;
  explicit Trail(std::uint64_t bits) : bits_(bits) {}

  [[nodiscard]] std::uint64_t bits() const { return bits_; }
  [[nodiscard]] int length() const { return static_cast<int>(std::bit_width(bits_)) / 3; }
  [[nodiscard]] Move operator[](int index) const {
    return static_cast<Move>(bits_ >> 3 * (length() - 1 - index) & 7);
  }
  [[nodiscard]] Move last() const { return static_cast<Move>(bits_ & 7); }

  /// A full trail stays as it is.
  [[nodiscard]] Trail then(Move move) const {
    return Trail(bits_ >> 63 != 0 ? bits_ : bits_ << 3 | static_cast<unsigned>(move));
  }
  [[nodiscard]] Trail without_last() const { return Trail(bits_ >> 3); }
  [[nodiscard]] Trail without_first() const {
    const std::uint64_t lead = std::uint64_t{1} << 3 * (length() - 1);
    return Trail((bits_ & (lead - 1)) | lead);
  }

  friend auto operator<=>(const Trail&, const Trail&) = default;

 private:
  std::uint64_t bits_ = 1;
};

/// Which duplicates may be dropped: all but the first of the shortest, or only the longer ones.
enum class Duplicates : std::uint8_t { all, longer };

/// The greatest length at which all cells together start at most `budget` walks that never step back.
[[nodiscard]] int walk_length_within(const Shape& shape, double budget);

/// By the blank's first cell: the walks of up to `length` moves that do the same to the tiles as a
/// preferred walk, and hold no shorter such walk. Steps straight back are left out. Throws Stopped.
[[nodiscard]] std::vector<std::vector<Trail>> find_duplicate_walks(const Shape& shape, int length,
                                                                   Duplicates which, const Limits& limits);

}  // namespace taquin
