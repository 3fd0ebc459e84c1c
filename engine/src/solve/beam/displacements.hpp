#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solve/beam/squares.hpp"
#include "solve/beam/step_table.hpp"

namespace taquin {

/// A tile's way home: how far it lies from its goal cell on each axis.
struct Displacement {
  static constexpr int kBlankKind = 12;
  static constexpr float kCentreUnit = 64;

  std::array<std::uint8_t, 3> steps;  ///< along each axis, the most first
  /// Whether its home is in a corner, on an edge or inside, and how far that is from the blank's.
  std::uint8_t kind;
  /// Only for the blank: its squared distance from the centre, over the side to the powers 0 to 2. Most tiles
  /// near a border want to go inwards, and without a price for that they would push the blank into a corner.
  std::array<std::uint16_t, 3> from_centre;

  [[nodiscard]] int length() const { return steps[0] + steps[1] + steps[2]; }
};

/// What the learned ranking sees of a flat board or a cube. A tile is named by its home cell, so this
/// serves every goal that has its blank in the same place.
class Displacements {
 public:
  static constexpr int kMaxCells = 1024;

  /// Two axes, by the steps that go down and right on them.
  struct Plane {
    int down;
    int right;
    std::vector<std::uint8_t> classes;                  ///< by cell and tile; the wall has a row too
    std::vector<std::array<std::uint16_t, 4>> squares;  ///< the cells of each that has an open one
  };

  [[nodiscard]] static bool suits(const Shape& shape);
  Displacements(const Shape& shape, Cell blank_home);

  [[nodiscard]] int cells() const { return shape_.cells(); }
  [[nodiscard]] Cell blank_home() const { return blank_home_; }
  [[nodiscard]] const StepTable& steps() const { return steps_; }
  [[nodiscard]] std::span<const Plane> planes() const { return planes_; }
  /// By cell and tile.
  [[nodiscard]] std::span<const Displacement> ways() const { return ways_; }
  [[nodiscard]] std::span<const std::uint16_t> distances() const { return distances_; }
  /// The cell so far from another, whatever walls stand between; or the wall.
  [[nodiscard]] Cell beside(Cell cell, const Plane& plane, squares::Offset offset) const;

  /// Calls `use` with the index of each square. `tiles` has an entry for the wall, which is any tile.
  template <typename Tile, typename Use>
  void for_each_square(const Tile* tiles, Use use) const {
    const int row = cells();
    for (const Plane& plane : planes_) {
      const auto at = [&](Cell cell) { return plane.classes[cell * row + tiles[cell]]; };
      for (const auto& [a, b, c, d] : plane.squares) use(squares::index_of(at(a), at(b), at(c), at(d)));
    }
  }

 private:
  void add_plane(int down, int right);
  void add_tile(Cell home, int kind);
  void add_centre();

  Shape shape_;
  Cell blank_home_;
  StepTable steps_;
  std::vector<Plane> planes_;
  std::vector<Displacement> ways_;
  std::vector<std::uint16_t> distances_;
};

}  // namespace taquin
