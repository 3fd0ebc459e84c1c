#include "notation/import/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "taquin/errors.hpp"
#include "taquin/notation.hpp"
#include "taquin/text.hpp"

namespace taquin {
namespace {

enum Parted : std::uint8_t { kCell, kRow, kLayer, kOutermost = kAllAxes.size() - 1 };
constexpr std::size_t kGapKinds = static_cast<std::size_t>(Gap::bracket) + kMaxNesting + 1;
template <typename T>
using ByGap = std::array<T, kGapKinds>;

constexpr std::size_t index_of(Gap gap) { return static_cast<std::size_t>(gap); }

/// Where a board has only commas, spaces and the like, the commonest of them parts cells.
void rank_by_frequency(ByGap<int> counts, ByGap<int>& levels) {
  for (int level = kCell; level <= kLayer + 1; ++level) {
    const auto commonest = std::ranges::max_element(counts.begin(), counts.begin() + index_of(Gap::slash));
    if (*commonest == 0) return;
    levels[commonest - counts.begin()] = level;
    *commonest = 0;
  }
}

ByGap<int> levels_of(const std::vector<Token>& tokens) {
  ByGap<int> counts{};
  int spaces = 0;  // the usual gap, whose count would wait for itself in memory
  for (const Token& token : tokens) {
    if (token.gap == Gap::space) {
      ++spaces;
    } else {
      ++counts[index_of(token.gap)];
    }
  }
  counts[index_of(Gap::space)] = spaces;
  counts[index_of(Gap::none)] = 0;
  const auto has = [&](Gap gap) { return counts[index_of(gap)] > 0; };
  if (has(Gap::space) && has(Gap::bar) && has(Gap::line) &&
      counts[index_of(Gap::space)] > counts[index_of(Gap::bar)])
    throw InputError(
        "these could be layers side by side, or a layer a line: put a blank line between layers");
  const bool has_brackets =
      std::any_of(counts.begin() + index_of(Gap::bracket), counts.end(), std::identity());
  ByGap<int> levels{};
  int level = kCell;
  // Inside brackets, lines may break anywhere.
  for (std::size_t gap = index_of(has_brackets ? Gap::bracket : Gap::slash); gap < kGapKinds; ++gap) {
    if (counts[gap] == 0) continue;
    const bool is_slashes = gap >= index_of(Gap::double_slash) && gap < index_of(Gap::bracket);
    levels[gap] = level =
        is_slashes ? static_cast<int>(kLayer + gap - index_of(Gap::double_slash)) : level + 1;
  }
  if (level == kCell) rank_by_frequency(counts, levels);
  if (*std::max_element(levels.begin(), levels.begin() + index_of(Gap::double_slash)) > kLayer)
    throw InputError(
        "the board is nested deeper than layers, rows and cells: /// parts the cubes of four sides");
  if (level > kOutermost) throw InputError(fmt::format("a board has at most {} sides", kAllAxes.size()));
  return levels;
}

AmbiguityError shape_in_doubt(std::string_view cause) { return {cause, AmbiguityError::Missing::shape}; }

std::string flat_shapes_of(int cells) {
  std::vector<std::string> names;
  for (int rows = static_cast<int>(std::sqrt(cells)); rows > 1 && names.size() < 3; --rows) {
    if (cells % rows != 0) continue;
    names.push_back(fmt::format("{}x{}", rows, cells / rows));
    if (names.size() == 1) names.push_back(fmt::format("{}x{}", cells / rows, rows));
  }
  if (names.empty()) return fmt::format("make only a line, 1x{}", cells);
  return fmt::format("could be {} or others", fmt::join(names, ", "));
}

std::optional<Shape> shape_from_side(int cells, const std::vector<int>& sides) {
  // A count of boards stands before a size, so the last number is the likeliest.
  std::optional<Shape> shape;
  for (const int side : sides) {
    const double n = side;
    if (n > 1 && n * n == cells) shape = {side, side};
    if (n > 1 && n * n * n == cells) shape = {side, side, side};
  }
  return shape;
}

Shape shape_from_count(int cells) {
  const int side = static_cast<int>(std::lround(std::sqrt(cells)));
  const int edge = static_cast<int>(std::lround(std::cbrt(cells)));
  const bool square = side * side == cells;
  const bool cube = edge * edge * edge == cells && cells > 1;
  if (square && cube)
    throw shape_in_doubt(fmt::format("{0} cells could be {1}x{1} or {2}x{2}x{2}", cells, side, edge));
  if (cells == 8) throw shape_in_doubt("8 cells could be 2x4, 4x2 or 2x2x2");
  if (square) return {side, side};
  if (cube) return {edge, edge, edge};
  throw shape_in_doubt(fmt::format("{} cells {}, with no / between rows", cells, flat_shapes_of(cells)));
}

bool can_write(const Shape& written, const Shape& shape) {
  const int area = shape.rows() * shape.columns();
  return written == shape.box() || written == Shape{shape.places() / shape.columns(), shape.columns()} ||
         (shape.places() > area && (written == Shape{shape.places() / area, area} ||
                                    written == Shape{shape.places() / area, shape.rows(), shape.columns()}));
}

/// Rows that could each be a layer of a cube.
Shape settle_cube(const Shape& written, const std::vector<int>& sides) {
  const int side = written.columns() > written.rows() ? written.rows() : written.columns();
  if (written.cells() > written.rows() * written.columns() || side < 2 ||
      std::int64_t{side} * side * side != written.cells())
    return written;
  const bool is_announced = std::ranges::count(sides, side) > 0;
  if (is_announced && (side > 2 || sides.back() == 2)) return {side, side, side};
  if (!is_announced && (side == 2 || side == written.columns())) return written;
  throw shape_in_doubt(fmt::format("the board could be {0} or {1}x{1}x{1}", written.name(), side));
}

}  // namespace

std::optional<Shape> ShapeHints::known(int cells) const {
  auto [layers, rows, columns] = stated.sides;
  // One side that binds gives the other.
  if (const double given = std::max(layers, 1) * (1.0 * rows + columns);
      stated.binds && given > 0 && (rows == 0 || columns == 0))
    (rows == 0 ? rows : columns) = std::max(static_cast<int>(cells / given), 1);
  if (required || rows == 0 || columns == 0) return required;
  if (!stated.binds && 1.0 * std::max(layers, 1) * rows * columns != cells) return std::nullopt;
  return layers > 1 ? Shape{layers, rows, columns} : Shape{rows, columns};
}

void Layout::divide(const std::vector<Token>& tokens) {
  const ByGap<int> levels = levels_of(tokens);
  row_starts.assign(1, 0);
  layer_starts.assign(1, 0);
  layer_levels.clear();
  rows_are_lines = true;
  for (int token = 1; token < std::ssize(tokens); ++token) {
    const Gap gap = tokens[token].gap;
    if (levels[index_of(gap)] == kCell) continue;
    row_starts.push_back(token);
    if (levels[index_of(gap)] >= kLayer) {
      layer_starts.push_back(rows());
      layer_levels.push_back(levels[index_of(gap)]);
    }
    if (gap < Gap::line || gap > Gap::paragraph) rows_are_lines = false;
  }
  row_starts.push_back(static_cast<int>(tokens.size()));
  // One cell a line is a list, not a column.
  if (rows_are_lines && rows() == cells()) {
    row_starts = {0, cells()};
    layer_starts = {0};
    layer_levels.clear();
  }
  layer_starts.push_back(rows());
}

std::optional<int> Layout::odd_row() const {
  if (rows() > 2 && length(0) != length(1) && length(1) == length(2)) return 0;
  for (int row = 1; row < rows(); ++row) {
    if (length(row) != length(0)) return row;
  }
  return std::nullopt;
}

std::vector<int> Layout::all_sides() const {
  const int layers = static_cast<int>(layer_levels.size()) + 1;
  std::vector<int> sides{layer_starts[1], length(0)};
  for (int level = kLayer, inner = 1; inner < layers; ++level) {
    // The first part at each level sets the size of the others.
    const auto ends_part = [&](int gap) { return gap > level; };
    const auto part =
        static_cast<int>(std::ranges::find_if(layer_levels, ends_part) - layer_levels.begin()) + 1;
    for (int layer = 1; layer <= layers; ++layer) {
      if ((layer == layers || ends_part(layer_levels[layer - 1])) != (layer % part == 0))
        throw InputError(fmt::format("the parts between {} differ in size", std::string(level + 1, '/')));
    }
    sides.insert(sides.begin(), part / inner);
    inner = part;
  }
  return sides;
}

Shape Layout::shape(const ShapeHints& hints) const {
  const std::optional<Shape> known = hints.known(cells());
  if (rows() == 1) {
    if (known) return *known;
    const auto sized = shape_from_side(cells(), hints.sides);
    return sized ? *sized : shape_from_count(cells());
  }
  if (const auto odd = odd_row()) {
    const int usual = *odd == 0 ? 1 : 0;
    throw InputError(fmt::format("rows differ in length: row {} has {}, but row {} has {}", *odd + 1,
                                 count_of(length(*odd), "cell"), usual + 1, length(usual)));
  }
  const int layers = static_cast<int>(layer_starts.size()) - 1;
  for (int layer = 1; layer < layers; ++layer) {
    const int height = layer_starts[layer + 1] - layer_starts[layer];
    if (height == layer_starts[1]) continue;
    // A stray empty line does not part a square into layers.
    if (rows_are_lines && rows() == length(0)) return Layout{row_starts, {0, rows()}, true}.shape(hints);
    throw InputError(fmt::format("layers differ in height: layer {} has {}, but layer 1 has {}", layer + 1,
                                 count_of(height, "row"), layer_starts[1]));
  }
  Shape written = layers == 1 ? Shape{rows(), length(0)} : Shape(all_sides());
  if (!known) return rows_are_lines ? settle_cube(written, hints.sides) : written;
  if (can_write(written, *known)) return *known;
  if (!hints.required && !hints.stated.binds) return written;
  if (!hints.required && written == Shape{known->columns(), known->rows(), known->layers()}) return written;
  if (!hints.required && written == Shape{known->layers(), known->columns(), known->rows()}) return written;
  throw InputError(
      fmt::format("the board is written as {}, but the shape is {}", written.name(), known->name()));
}

}  // namespace taquin
