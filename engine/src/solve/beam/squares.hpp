#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

// The ranking sees each 2x2 square of cells as four classes. A cell's class is its tile's way home within the
// square's plane, cut to two steps on each axis. No class knows the size of the board.

namespace taquin::squares {

inline constexpr int kBlankClass = 25;
inline constexpr int kWall = 26;
inline constexpr int kOutOfPlane = 27;  ///< a tile of a cube whose whole way leaves the plane
inline constexpr int kClasses = 28;
inline constexpr int kCoarseClasses = 12;
inline constexpr int kClassBits = 5;
inline constexpr int kIndices = kClasses << 3 * kClassBits;

struct Offset {
  int down;
  int right;
};

constexpr int class_of(Offset way) {
  return 5 * (std::clamp(way.down, -2, 2) + 2) + std::clamp(way.right, -2, 2) + 2;
}
constexpr Offset way_of(int kind) { return {kind / 5 - 2, kind % 5 - 2}; }

/// The same with only the signs of the way.
inline constexpr std::array<std::uint8_t, kClasses> kCoarse{0, 0, 1, 2, 2, 0, 0, 1, 2, 2, 3, 3, 4,  5,
                                                            5, 6, 6, 7, 8, 8, 6, 6, 7, 8, 8, 9, 10, 11};
constexpr int coarse(int kind) { return kCoarse[kind]; }

/// In reading order.
using Corners = std::array<int, 4>;

constexpr int index_of(int a, int b, int c, int d) {
  return (a << 3 * kClassBits) + (b << 2 * kClassBits) + (c << kClassBits) + d;
}
constexpr Corners corners_of(int index) {
  constexpr int kMask = (1 << kClassBits) - 1;
  return {index >> 3 * kClassBits, index >> 2 * kClassBits & kMask, index >> kClassBits & kMask,
          index & kMask};
}

inline constexpr int kSymmetries = 8;

/// The bits of a symmetry mirror the rows, mirror the columns, and then exchange the two.
constexpr Offset turned(int symmetry, Offset offset) {
  const int down = (symmetry & 1) != 0 ? -offset.down : offset.down;
  const int right = (symmetry & 2) != 0 ? -offset.right : offset.right;
  return (symmetry & 4) != 0 ? Offset{right, down} : Offset{down, right};
}

/// By symmetry and class.
inline constexpr auto kTurnedClass = [] {
  std::array<std::array<std::uint8_t, kClasses>, kSymmetries> table{};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    for (int kind = 0; kind < kClasses; ++kind)
      table[symmetry][kind] = kind < kBlankClass ? class_of(turned(symmetry, way_of(kind))) : kind;
  }
  return table;
}();

constexpr int turned_corner(int symmetry, int corner) {
  const auto [down, right] = turned(symmetry, Offset{corner / 2 * 2 - 1, corner % 2 * 2 - 1});
  return (down > 0 ? 2 : 0) + (right > 0 ? 1 : 0);
}

constexpr Corners turned(int symmetry, const Corners& corners) {
  Corners image{};
  for (int corner = 0; corner < 4; ++corner)
    image[turned_corner(symmetry, corner)] = kTurnedClass[symmetry][corners[corner]];
  return image;
}

}  // namespace taquin::squares
