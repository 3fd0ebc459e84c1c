#pragma once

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

constexpr unsigned bits_per_cell(int cells) { return std::bit_width(static_cast<unsigned>(cells - 1)); }

/// The width of one shape's fields.
template <std::size_t kWords>
class Packing {
 public:
  using State = Packed<kWords>;

  explicit Packing(const Shape& shape) : shape_(shape), bits_(bits_per_cell(shape.cells())) {}

  [[nodiscard]] unsigned tile(const State& state, Cell cell) const {
    const auto [word, shift] = locate(cell);
    std::uint64_t field = state.words[word] >> shift;
    if constexpr (kWords > 1) {
      if (shift + bits_ > 64) field |= state.words[word + 1] << (64 - shift);
    }
    return field & ((1U << bits_) - 1);
  }

  /// Calls `visit(tile)` for each cell in turn.
  template <typename Visit>
  void for_each_tile(State state, Visit visit) const {
    const unsigned bits = bits_;
    for (int left = shape_.cells(); left > 0; --left) {
      visit(static_cast<unsigned>(state.words[0]) & ((1U << bits) - 1));
      for (std::size_t at = 0; at + 1 < kWords; ++at)
        state.words[at] = state.words[at] >> bits | state.words[at + 1] << (64 - bits);
      state.words.back() >>= bits;
    }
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

  [[nodiscard]] State pack(const Board& board) const {
    State state;
    for (Cell cell = 0; cell < shape_.cells(); ++cell) toggle(state, cell, board[cell]);
    return state;
  }

  [[nodiscard]] Board unpack(const State& state) const {
    std::vector<Tile> tiles(shape_.cells());
    for (Cell cell = 0; cell < shape_.cells(); ++cell) tiles[cell] = tile(state, cell);
    return {shape_, std::move(tiles)};
  }

 private:
  [[nodiscard]] std::pair<std::size_t, unsigned> locate(Cell cell) const {
    const unsigned bit = cell * bits_;
    return {kWords == 1 ? 0 : bit / 64, bit % 64};
  }

  Shape shape_;
  unsigned bits_;
};

/// Calls `use` with the number of words, as a constant, that a shape of up to 64 cells needs:
/// 1 up to 4x4, 2 up to 5x5, 3 for 3x3x3, 4 for 6x6, and 6 beyond.
template <typename Use>
auto with_packed_width(const Shape& shape, Use use) {
  switch ((shape.cells() * bits_per_cell(shape.cells()) + 63) / 64) {
    case 0:
    case 1: return use(std::integral_constant<std::size_t, 1>());
    case 2: return use(std::integral_constant<std::size_t, 2>());
    case 3: return use(std::integral_constant<std::size_t, 3>());
    case 4: return use(std::integral_constant<std::size_t, 4>());
    default: return use(std::integral_constant<std::size_t, 6>());
  }
}

}  // namespace taquin
