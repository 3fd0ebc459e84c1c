#include "notation/picture/cell_layout.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "taquin/random.hpp"

namespace taquin {
namespace {

using Point = CellLayout::Point;

/// Pulls each pair of cells towards their distance in the graph, ever more gently (Zheng, Pawar and Goodman,
/// 2019).
std::vector<Point> relaxed(const Shape& shape, Random& random) {
  constexpr int kRounds = 60;
  std::vector<Point> points;
  std::vector<Shape::Edge> pairs;
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    points.push_back(
        {static_cast<double>(random.below(1000)) / 300, static_cast<double>(random.below(1000)) / 300});
    for (Cell other = 0; other < cell; ++other) pairs.emplace_back(other, cell);
  }
  for (int round = 0; round < kRounds; ++round) {
    random.shuffle(std::span(pairs));
    for (const auto& [a, b] : pairs) {
      const double wanted = shape.distance(a, b);
      const Point gap{points[a].x - points[b].x, points[a].y - points[b].y};
      const double length = std::max(std::hypot(gap.x, gap.y), 1e-6);
      const double pull =
          std::min(100 * std::pow(0.87, round) / wanted / wanted, 1.0) * (length - wanted) / length / 2;
      points[a] = {points[a].x - pull * gap.x, points[a].y - pull * gap.y};
      points[b] = {points[b].x + pull * gap.x, points[b].y + pull * gap.y};
    }
  }
  return points;
}

double least_gap(const std::vector<Point>& points) {
  double least = 1;
  for (std::size_t a = 0; a < points.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      least = std::min(least, std::hypot(points[a].x - points[b].x, points[a].y - points[b].y));
  }
  return least;
}

/// The roomiest of a few tries, or else a circle.
std::vector<Point> points_of_graph(const Shape& shape) {
  constexpr double kSpacing = 1.5;
  Random random(1);
  std::vector<Point> best;
  const double radius = shape.cells() < 3 ? 0.25 : 0.2 / std::sin(std::numbers::pi / shape.cells());
  best.reserve(shape.cells());
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    const double angle = 2 * std::numbers::pi * cell / shape.cells();
    best.push_back({-radius * std::cos(angle), -radius * std::sin(angle)});
  }
  for (int attempt = 0; attempt < 8; ++attempt) {
    if (std::vector<Point> points = relaxed(shape, random); least_gap(points) > least_gap(best))
      best = std::move(points);
  }
  const double scale = kSpacing / least_gap(best);
  const Point corner{std::ranges::min(best, {}, &Point::x).x, std::ranges::min(best, {}, &Point::y).y};
  for (Point& point : best) point = {(point.x - corner.x) * scale + 0.5, (point.y - corner.y) * scale + 0.5};
  return best;
}

}  // namespace

CellLayout::CellLayout(const Shape& shape) {
  constexpr double kGap = 0.5;
  if (shape.is_graph()) centres = points_of_graph(shape);
  for (int slab = 0; !shape.is_graph() && slab < shape.places() / shape.rows() / shape.columns(); ++slab) {
    const auto [cube, layer] = std::div(slab, shape.layers());
    const Point corner =
        slabs.emplace_back(Point{layer * (shape.columns() + kGap), cube * (shape.rows() + kGap)});
    for (int row = 0; row < shape.rows(); ++row) {
      for (int column = 0; column < shape.columns(); ++column)
        centres.push_back({corner.x + column + 0.5, corner.y + row + 0.5});
    }
  }
  for (const Point& centre : centres)
    size = {std::max(size.x, centre.x + 0.5), std::max(size.y, centre.y + 0.5)};
}

bool CellLayout::is_clear(int from, int to) const {
  constexpr double kTileWidth = 0.9;
  const Point start = centres[from];
  const Point way{centres[to].x - start.x, centres[to].y - start.y};
  const double length = std::hypot(way.x, way.y);
  if (!slabs.empty()) return length <= 1;
  for (int place = 0; place < std::ssize(centres); ++place) {
    const Point other{centres[place].x - start.x, centres[place].y - start.y};
    const double nearest = std::clamp((other.x * way.x + other.y * way.y) / length / length, 0.0, 1.0);
    if (place != from && place != to &&
        std::hypot(other.x - nearest * way.x, other.y - nearest * way.y) < kTileWidth)
      return false;
  }
  return true;
}

}  // namespace taquin
