#include "solve/beam/displacements.hpp"

#include <algorithm>
#include <functional>

namespace taquin {

bool Displacements::suits(const Shape& shape) {
  const auto axes = std::ranges::count_if(kAxes, [&](Axis axis) { return shape.side(axis) > 1; });
  if (!shape.has_directions() || shape.cells() > kMaxCells || axes < 2) return false;
  return shape.is_box() || StepTable(shape).size() == 2 * axes;
}

Displacements::Displacements(const Shape& shape, Cell blank_home)
    : shape_(shape),
      blank_home_(blank_home),
      steps_(shape),
      ways_(std::size_t{1} * cells() * cells()),
      distances_(ways_.size()) {
  for (int down = 1; down < steps_.size(); down += 2) {
    for (int right = down + 2; right < steps_.size(); right += 2) add_plane(down, right);
  }
  const std::vector<int> from_blank = shape.distances_from(blank_home);
  const int farthest = std::ranges::max(from_blank);
  for (Cell home = 0; home < cells(); ++home) {
    int walls = 0;
    for (int step = 0; step < steps_.size(); ++step)
      walls += steps_.after(home, step) == steps_.wall() ? 1 : 0;
    add_tile(home, home == blank_home ? Displacement::kBlankKind
                                      : 4 * std::min(walls, 2) + 4 * from_blank[home] / (farthest + 1));
  }
  add_centre();
}

void Displacements::add_centre() {
  for (Cell cell = 0; cell < cells() && !shape_.is_torus(); ++cell) {
    std::array<double, 3> sums{};
    for (const Axis axis : kAxes) {
      const double side = shape_.side(axis);
      const double gap = shape_.coordinate(cell, axis) - (side - 1) / 2;
      // The factors give the three a like size on middling boards.
      sums = {sums[0] + gap * gap / 8, sums[1] + gap * gap / side, sums[2] + 8 * gap * gap / side / side};
    }
    std::ranges::transform(
        sums, ways_[std::size_t{1} * cell * cells() + blank_home_].from_centre.begin(), [](double sum) {
          return static_cast<std::uint16_t>(std::min(sum * Displacement::kCentreUnit, 65535.0));
        });
  }
}

Cell Displacements::beside(Cell cell, const Plane& plane, squares::Offset offset) const {
  Coordinates at = shape_.coordinates(cell);
  for (const auto& [step, count] :
       {std::pair(plane.down, offset.down), std::pair(plane.right, offset.right)}) {
    const Axis axis = axis_of(steps_.move(step));
    const int side = shape_.side(axis);
    at[axis] += count;
    if (shape_.is_torus() && side > 2) at[axis] = (at[axis] + side) % side;
    if (at[axis] < 0 || at[axis] >= side) return steps_.wall();
  }
  const Cell found = shape_.cell_at(at);
  return found == Shape::kWall ? steps_.wall() : found;
}

void Displacements::add_plane(int down, int right) {
  Plane plane{down, right, std::vector<std::uint8_t>(ways_.size() + cells(), squares::kWall)};
  for (Cell cell = 0; cell < cells(); ++cell) {
    for (int own = 0; own < 4; ++own) {
      std::array<std::uint16_t, 4> square{};
      for (int corner = 0; corner < 4; ++corner)
        square[corner] = beside(cell, plane, {corner / 2 - own / 2, corner % 2 - own % 2});
      // Each square is listed by its first open corner.
      if (std::count(square.begin(), square.begin() + own, steps_.wall()) == own)
        plane.squares.push_back(square);
    }
  }
  planes_.push_back(std::move(plane));
}

/// Among walls, the way along an axis is as far as the tile can go straight while it gets nearer.
void Displacements::add_tile(Cell home, int kind) {
  constexpr int kLongest = 255;
  std::vector<int> distances = shape_.distances_from(home);
  distances.push_back(INT32_MAX);
  for (Cell cell = 0; cell < cells(); ++cell) {
    std::array<int, 3> way{};
    for (int step = 0; step < steps_.size(); ++step) {
      int run = 0;
      for (Cell at = cell; distances[steps_.after(at, step)] < distances[at]; at = steps_.after(at, step))
        ++run;
      if (run > std::abs(way[step / 2])) way[step / 2] = step % 2 == 0 ? -run : run;
    }
    std::array lengths{std::abs(way[0]), std::abs(way[1]), std::abs(way[2])};
    const std::size_t entry = std::size_t{1} * cell * cells() + home;
    for (Plane& plane : planes_) {
      squares::Offset seen{way[plane.down / 2], way[plane.right / 2]};
      const bool leaves = planes_.size() > 1 && way[3 - plane.down / 2 - plane.right / 2] != 0;
      // A cube has more ways, so it keeps only their signs, doubled for a tile that must leave the plane.
      if (planes_.size() > 1)
        seen = {std::clamp(seen.down, -1, 1) * (leaves ? 2 : 1),
                std::clamp(seen.right, -1, 1) * (leaves ? 2 : 1)};
      plane.classes[entry] = home == blank_home_                           ? squares::kBlankClass
                             : leaves && seen.down == 0 && seen.right == 0 ? squares::kOutOfPlane
                                                                           : squares::class_of(seen);
    }
    std::ranges::sort(lengths, std::greater());
    // What remains goes round a wall.
    lengths[0] = std::max(distances[cell] - lengths[1] - lengths[2], 0);
    std::ranges::sort(lengths, std::greater());
    for (int axis = 0; axis < 3; ++axis) ways_[entry].steps[axis] = std::min(lengths[axis], kLongest);
    ways_[entry].kind = kind;
    distances_[entry] = home == blank_home_ ? 0 : distances[cell];
  }
}

}  // namespace taquin
