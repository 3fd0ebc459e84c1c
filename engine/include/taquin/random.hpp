#pragma once

#include <cstdint>
#include <random>
#include <span>
#include <utility>

namespace taquin {

/// The standard fixes this generator's output but not that of its distributions or std::shuffle,
/// so those are written here: a seed gives the same boards everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// Uniform from 0 to `bound` - 1.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t surplus = -bound % bound;  // 2^64 mod bound: these draws would favour low values
    std::uint64_t draw = engine_();
    while (draw < surplus) draw = engine_();
    return draw % bound;
  }

  template <typename T>
  void shuffle(std::span<T> items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace taquin
