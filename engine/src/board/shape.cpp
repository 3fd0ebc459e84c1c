#include "taquin/shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/text.hpp"

namespace taquin {

Shape::Shape(std::span<const int> sides) : dimensions_(static_cast<int>(sides.size())) {
  if (sides.empty() || sides.size() > kAxes.size()) {
    throw InputError(fmt::format("a shape has 1 to 3 sides, not {}", sides.size()));
  }
  double cell_count = 1;
  for (const int side : sides) {
    if (side < 1) throw InputError(fmt::format("each side of a shape is at least 1, not {}", side));
    cell_count *= side;
  }
  if (cell_count > kMaxCells) {
    throw LimitError(fmt::format("the shape passes the limit of {} cells", format_count(kMaxCells)));
  }
  std::ranges::copy_backward(sides, sides_.end());
}

Shape Shape::parse(std::string_view text) {
  std::string plain = lower_case(text);
  constexpr std::string_view kTimes = "×";
  for (std::size_t at = 0; (at = plain.find(kTimes, at)) != std::string::npos;) {
    plain.replace(at, kTimes.size(), "x");
  }
  std::vector<int> sides;
  for (const std::string_view part : split(plain, 'x')) {
    const std::string_view digits = trim(part);
    if (digits.empty() || !std::ranges::all_of(digits, is_digit)) {
      throw InputError(fmt::format("{} is not a shape: write its sides, as in 3x4 or 2x2x3", quote(text)));
    }
    sides.push_back(parse_integer(digits).value_or(kMaxCells + 1));
  }
  return Shape(sides);
}

std::string Shape::name() const {
  std::string name;
  for (const int side : std::span(sides_).last(dimensions_))
    (name += name.empty() ? "" : "x") += std::to_string(side);
  return name;
}

bool Shape::is_line() const { return std::ranges::max(sides_) == cells(); }

std::optional<Cell> Shape::neighbour(Cell cell, Move move) const {
  const Axis axis = axis_of(move);
  const int step = stride(axis);
  const int target = cell / step % side(axis) + sign_of(move);
  if (target < 0 || target >= side(axis)) return std::nullopt;
  return cell + sign_of(move) * step;
}

int Shape::distance(Cell from, Cell to) const {
  const Coordinates a = coordinates(from);
  const Coordinates b = coordinates(to);
  int sum = 0;
  for (const Axis axis : kAxes) sum += std::abs(a[axis] - b[axis]);
  return sum;
}

}  // namespace taquin
