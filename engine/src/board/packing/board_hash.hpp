#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "taquin/board.hpp"

namespace taquin {

/// A Zobrist hash that needs no key for each pair of tile and cell: it is the sum over the tiles of the
/// tile's key times its cell's. Products have weak low bits, so a table should take its slot from the high
/// ones.
class BoardHash {
 public:
  /// With the same keys each time, which are quick to make.
  explicit BoardHash(int cells) : keys_(cells) {
    for (std::uint64_t number = 0; Keys & keys : keys_) {
      keys.of_tile = split_mix(++number);
      keys.of_cell = split_mix(++number);
    }
  }
  /// With keys of its own, so that searches of one board do not all lose the same boards to collisions.
  BoardHash(int cells, std::mt19937_64 random) : keys_(cells) {
    for (Keys& keys : keys_) keys.of_cell = random();
    for (Keys& keys : keys_) keys.of_tile = random();
  }

  [[nodiscard]] std::uint64_t of(const Board& board) const {
    std::uint64_t hash = 0;
    for (Cell cell = 0; cell < std::ssize(keys_); ++cell)
      hash += board[cell] == kBlank ? 0 : keys_[board[cell]].of_tile * keys_[cell].of_cell;
    return hash;
  }

  /// What a move of the tile adds.
  [[nodiscard]] std::uint64_t change(std::size_t tile, std::size_t from, std::size_t to) const {
    return keys_[tile].of_tile * (keys_[to].of_cell - keys_[from].of_cell);
  }

 private:
  struct Keys {
    std::uint64_t of_tile;
    std::uint64_t of_cell;
  };

  /// SplitMix64 (Steele, Lea and Flood, 2014).
  static std::uint64_t split_mix(std::uint64_t number) {
    std::uint64_t key = number * 0x9E3779B97F4A7C15;
    key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9;
    key = (key ^ key >> 27) * 0x94D049BB133111EB;
    return key ^ key >> 31;
  }

  std::vector<Keys> keys_;
};

}  // namespace taquin
