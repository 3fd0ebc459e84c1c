#include "board/symmetry.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace taquin {
namespace {

/// With more, a group would have tens of thousands of members.
constexpr std::array kTurnedAxes{kLayerAxis, kRowAxis, kColumnAxis, Axis{3}};
using Sources = std::array<Axis, kTurnedAxes.size()>;

/// A cell's place, taken apart once for all its images.
struct Parts {
  int outer;  ///< what the axes that are not turned add
  std::array<int, kTurnedAxes.size()> coordinates;
};

std::vector<Parts> parts_of_cells(const Shape& shape) {
  std::vector<Parts> cells(shape.cells());
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    cells[cell].outer = shape.place(cell) - shape.place(cell) % shape.stride(Axis{4});
    for (const Axis axis : kTurnedAxes) cells[cell].coordinates[axis] = shape.coordinate(cell, axis);
  }
  return cells;
}

/// Axis a of `to` is axis `sources[a]` of the cells, reversed if bit a of `reversed` is set.
std::vector<Cell> images_under(std::span<const Parts> cells, const Shape& to, const Sources& sources,
                               unsigned reversed) {
  std::vector<Cell> images(cells.size());
  std::ranges::transform(cells, images.begin(), [&](const Parts& cell) {
    int place = cell.outer;
    for (const Axis axis : kTurnedAxes) {
      const int at = cell.coordinates[sources[axis]];
      place += ((reversed >> axis & 1) != 0 ? to.side(axis) - 1 - at : at) * to.stride(axis);
    }
    return to.cell_in(place);
  });
  return images;
}

}  // namespace

Symmetry Symmetry::identity(const Shape& shape) {
  return {shape, images_under(parts_of_cells(shape), shape, kTurnedAxes, 0)};
}

Symmetry Symmetry::longest_side_first(const Shape& shape) {
  if (!shape.is_plain()) return identity(shape);
  // Sides of 1 go before all others, so that a flat shape stays flat.
  const auto place = [&](Axis axis) { return std::tuple(shape.side(axis) > 1, -shape.side(axis), axis); };
  Sources sources = kTurnedAxes;
  std::ranges::sort(std::span(sources).first(kAxes.size()), {}, place);
  const std::array sides{shape.side(sources[0]), shape.side(sources[1]), shape.side(sources[2])};
  const Shape image = sides[0] == 1 ? Shape{sides[1], sides[2]} : Shape(sides);
  return {image == shape ? shape : image, images_under(parts_of_cells(shape), image, sources, 0)};
}

std::vector<Symmetry> symmetries(const Shape& shape) {
  if (shape.is_graph()) return {Symmetry::identity(shape)};
  unsigned flat_axes = 0;  // moving or reversing these changes nothing
  for (const Axis axis : kTurnedAxes) flat_axes |= (shape.side(axis) == 1 ? 1U : 0U) << axis;
  const std::vector<Parts> cells = parts_of_cells(shape);
  std::vector<Symmetry> group;
  Sources sources = kTurnedAxes;
  do {
    const auto fits = [&](Axis axis) {
      return shape.side(axis) == 1 ? sources[axis] == axis : shape.side(sources[axis]) == shape.side(axis);
    };
    if (!std::ranges::all_of(kTurnedAxes, fits)) continue;
    for (unsigned reversed = 0; reversed < 1U << kTurnedAxes.size(); ++reversed) {
      if ((reversed & flat_axes) != 0) continue;
      std::vector<Cell> images = images_under(cells, shape, sources, reversed);
      if (std::ranges::count(images, Shape::kWall) == 0) group.emplace_back(shape, std::move(images));
    }
  } while (std::ranges::next_permutation(sources).found);
  return group;
}

}  // namespace taquin
