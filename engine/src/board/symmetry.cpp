#include "board/symmetry.hpp"

#include <algorithm>
#include <tuple>

namespace taquin {
namespace {

Shape turned(const Shape& shape, const std::array<Axis, 3>& source) {
  const std::array sides{shape.side(source[0]), shape.side(source[1]), shape.side(source[2])};
  const Shape image = sides[0] == 1 ? Shape{sides[1], sides[2]} : Shape(sides);
  return image == shape ? shape : image;
}

}  // namespace

Symmetry::Symmetry(const Shape& from, const std::array<Axis, 3>& source, unsigned reversed)
    : from_(from), to_(turned(from, source)), source_(source), reversed_(reversed) {}

Symmetry Symmetry::longest_side_first(const Shape& shape) {
  // Sides of 1 go before all others, so that a flat shape stays flat.
  const auto place = [&](Axis axis) { return std::tuple(shape.side(axis) > 1, -shape.side(axis), axis); };
  auto source = kAxes;
  std::ranges::sort(source, {}, place);
  return {shape, source, 0};
}

Symmetry Symmetry::inverse() const {
  std::array<Axis, 3> source{};
  unsigned reversed = 0;
  for (const Axis axis : kAxes) {
    source[source_[axis]] = axis;
    reversed |= (reverses(axis) ? 1U : 0U) << source_[axis];
  }
  Symmetry back(to_, source, reversed);
  back.to_ = from_;
  return back;
}

Cell Symmetry::operator()(Cell cell) const {
  const Coordinates before = from_.coordinates(cell);
  Coordinates after{};
  for (const Axis axis : kAxes) {
    after[axis] = reverses(axis) ? to_.side(axis) - 1 - before[source_[axis]] : before[source_[axis]];
  }
  return to_.cell_at(after);
}

Move Symmetry::operator()(Move move) const {
  const auto axis = static_cast<Axis>(std::ranges::find(source_, axis_of(move)) - source_.begin());
  return move_along(axis, reverses(axis) ? -sign_of(move) : sign_of(move));
}

Board Symmetry::operator()(const Board& board) const {
  std::vector<Tile> tiles(from_.cells());
  for (Cell cell = 0; cell < from_.cells(); ++cell) tiles[(*this)(cell)] = board[cell];
  return {to_, std::move(tiles)};
}

std::vector<Symmetry> symmetries(const Shape& shape) {
  unsigned flat_axes = 0;  // moving or reversing these changes nothing
  for (const Axis axis : kAxes) flat_axes |= (shape.side(axis) == 1 ? 1U : 0U) << axis;

  std::vector<Symmetry> group;
  auto source = kAxes;
  do {
    const auto fits = [&](Axis axis) {
      return shape.side(axis) == 1 ? source[axis] == axis : shape.side(source[axis]) == shape.side(axis);
    };
    if (!std::ranges::all_of(kAxes, fits)) continue;
    for (unsigned reversed = 0; reversed < 1U << kAxes.size(); ++reversed) {
      if ((reversed & flat_axes) == 0) group.emplace_back(shape, source, reversed);
    }
  } while (std::ranges::next_permutation(source).found);
  return group;
}

}  // namespace taquin
