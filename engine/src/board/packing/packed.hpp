#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "taquin/board.hpp"

namespace taquin {

/// A board as a string of bit fields, cell 0 lowest. The blank is 0, so a move is two exclusive ors.
template <std::size_t kWords>
struct Packed {
  std::array<std::uint64_t, kWords> words{};

  Packed& operator^=(const Packed& other) {
    for (std::size_t word = 0; word < kWords; ++word) words[word] ^= other.words[word];
    return *this;
  }
  friend bool operator==(const Packed& a, const Packed& b) {
    std::uint64_t difference = 0;
    for (std::size_t word = 0; word < kWords; ++word) difference |= a.words[word] ^ b.words[word];
    return difference == 0;
  }
  friend bool operator<(const Packed& a, const Packed& b) { return a.words < b.words; }

  /// No board of two or more cells packs to this, so tables mark their free slots with it.
  [[nodiscard]] bool is_zero() const { return *this == Packed{}; }

  /// The high bits are the well-mixed ones.
  [[nodiscard]] std::uint64_t hash() const {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    std::uint64_t mixed = 0;
    for (const std::uint64_t word : words) {
      mixed = (mixed ^ word) * kGoldenRatio;
      mixed ^= mixed >> 32;
    }
    return mixed * kGoldenRatio;
  }
};

/// Reads and writes the fields of one shape.
template <std::size_t kWords>
class Packing {
 public:
  using State = Packed<kWords>;

  /// One word holds 16 cells, two 25, three 32, four 42 and six 64.
  static constexpr unsigned kBits = kWords == 1 ? 4 : kWords <= 3 ? 5 : 6;
  static constexpr int kFields = 64 * kWords / kBits;
  // In a batch of sources, g++ 15 refuses std::min here as "used before its definition".
  static constexpr int kMaxCells = kFields < (1 << kBits) ? kFields : 1 << kBits;

  explicit Packing(Shape shape) : shape_(std::move(shape)) {}

  [[nodiscard]] unsigned tile(const State& state, Cell cell) const {
    const auto [word, shift] = locate(cell);
    std::uint64_t field = state.words[word] >> shift;
    if constexpr (kWords > 1) {
      if (shift + kBits > 64 && word + 1 < kWords) field |= state.words[word + 1] << (64 - shift);
    }
    return field & ((1U << kBits) - 1);
  }

  /// Calls `visit(cell, tile)` for each of kMaxCells cells; those past the shape's hold 0.
  template <typename Visit>
  void for_each_tile(const State& state, Visit visit) const {
#pragma GCC unroll 64
    for (Cell cell = 0; cell < kMaxCells; ++cell) visit(cell, tile(state, cell));
  }

  /// Puts a tile into an empty cell, or takes it out again.
  void toggle(State& state, Cell cell, std::uint64_t tile) const {
    const auto [word, shift] = locate(cell);
    for (std::size_t at = 0; at < kWords; ++at) {
      // Every word is written, so that the state can stay in registers.
      state.words[at] ^= (at == word ? tile << shift : 0) | (at == word + 1 ? tile >> 1 >> (63 - shift) : 0);
    }
  }

  /// Slides the tile of `from` into the blank's cell `to`.
  [[nodiscard]] State slid(const State& state, Cell from, Cell to) const {
    const unsigned moving = tile(state, from);
    State next = state;
    toggle(next, from, moving);
    toggle(next, to, moving);
    return next;
  }

  /// Of a board, or a pattern.
  template <typename Tiles>
  [[nodiscard]] State pack(const Tiles& board) const {
    State state;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) toggle(state, cell, board[cell]);
    return state;
  }

  [[nodiscard]] std::vector<Tile> unpack(const State& state) const {
    std::vector<Tile> tiles(shape_.cells());
    for (Cell cell = 0; cell < shape_.cells(); ++cell) tiles[cell] = tile(state, cell);
    return tiles;
  }

 private:
  [[nodiscard]] std::pair<std::size_t, unsigned> locate(Cell cell) const {
    const unsigned bit = cell * kBits;
    return {kWords == 1 ? 0 : bit / 64, bit % 64};
  }

  Shape shape_;
};

/// Calls `use` with the number of words, as a constant, that a shape of up to 64 cells needs.
template <typename Use>
auto with_packed_width(const Shape& shape, Use use) {
  if (shape.cells() <= Packing<1>::kMaxCells) return use(std::integral_constant<std::size_t, 1>());
  if (shape.cells() <= Packing<2>::kMaxCells) return use(std::integral_constant<std::size_t, 2>());
  if (shape.cells() <= Packing<3>::kMaxCells) return use(std::integral_constant<std::size_t, 3>());
  if (shape.cells() <= Packing<4>::kMaxCells) return use(std::integral_constant<std::size_t, 4>());
  return use(std::integral_constant<std::size_t, 6>());
}

}  // namespace taquin
