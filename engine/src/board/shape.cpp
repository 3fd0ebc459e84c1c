#include "taquin/shape.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

/// An edge takes the first move that both its ends have free, and each end has at most 62 other edges.
constexpr int kMostMoves = 2 * Shape::kMaxGraphCells;
constexpr int kUnreached = -1;

constexpr auto kEveryMove = [] {
  std::array<Move, kMostMoves> moves{};
  for (int move = 0; move < kMostMoves; ++move) moves[move] = static_cast<Move>(move);
  return moves;
}();

int gap(int from, int to, int side, bool wraps) {
  const int straight = std::abs(from - to);
  return wraps ? std::min(straight, side - straight) : straight;
}

}  // namespace

/// What the sides alone do not say.
struct Shape::Details {
  std::vector<int> walls;
  std::vector<int> places;                                   ///< by cell, where there are walls
  std::vector<Cell> cells;                                   ///< by place, likewise
  std::vector<std::array<std::int8_t, kMostMoves>> targets;  ///< of a graph, by cell and move
  int move_count = 0;                                        ///< of a graph
  std::vector<std::uint8_t> distances;                       ///< of every pair, on up to 64 cells
  bool is_bipartite = true;
};

Shape::Shape(std::span<const int> sides) : dimensions_(static_cast<std::uint8_t>(sides.size())) {
  if (sides.empty() || sides.size() > kAllAxes.size())
    throw InputError(fmt::format("a shape has 1 to {} sides, not {}", kAllAxes.size(), sides.size()));
  double cell_count = 1;
  for (const int side : sides) {
    if (side < 1) throw InputError(fmt::format("each side of a shape is at least 1, not {}", side));
    cell_count *= side;
  }
  if (cell_count > kMaxCells)
    throw LimitError(fmt::format("the shape passes the limit of {} cells", format_count(kMaxCells)));
  for (std::size_t back = 1; back <= kAllAxes.size(); ++back) {
    const Axis axis = kAllAxes[kAllAxes.size() - back];
    if (back <= sides.size()) sides_[axis] = sides[sides.size() - back];
    strides_[axis] = cells_;
    cells_ *= sides_[axis];
  }
}

Shape Shape::graph(int cells, std::span<const Edge> edges) {
  if (cells > kMaxGraphCells)
    throw LimitError(fmt::format("a graph has at most {} cells, not {}", kMaxGraphCells, cells));
  if (cells < 1) throw InputError("a graph has at least one cell");
  std::vector<Edge> sorted;  // so that the moves do not depend on how the edges were listed
  sorted.reserve(edges.size());
  for (const auto& [a, b] : edges) {
    if (a == b) throw InputError(fmt::format("an edge joins cell {} to itself", a));
    if (std::min(a, b) < 0 || std::max(a, b) >= cells)
      throw InputError(fmt::format("the edge {} {} leaves the cells 0 to {}", a, b, cells - 1));
    sorted.emplace_back(std::min(a, b), std::max(a, b));
  }
  std::ranges::sort(sorted);
  sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());

  const auto details = std::make_shared<Details>();
  auto& targets = details->targets;
  targets.resize(cells);
  for (auto& by_move : targets) by_move.fill(kWall);
  for (const auto& [low, high] : sorted) {
    int move = 0;
    while (targets[low][move] != kWall || targets[high][move ^ 1] != kWall) ++move;
    targets[low][move] = static_cast<std::int8_t>(high);
    targets[high][move ^ 1] = static_cast<std::int8_t>(low);
    details->move_count = std::max(details->move_count, (move | 1) + 1);
  }
  Shape shape{cells};
  shape.details_ = details;
  shape.survey(*details);
  return shape;
}

Shape Shape::theta0() {
  return graph(7, std::to_array<Edge>({{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 0}, {0, 6}, {3, 6}}));
}

Shape Shape::with_walls(std::vector<int> places) const {
  if (is_graph()) throw InputError("a graph has no walls");
  Shape shape = box();
  shape.wraps_ = wraps_;
  if (places.empty()) return shape;
  const auto details = std::make_shared<Details>();
  details->cells.resize(shape.cells_);
  for (const int wall : places) {
    if (wall < 0 || wall >= shape.cells_) {
      throw InputError(
          fmt::format("{} has the cells 0 to {}, and no cell {}", shape.name(), shape.cells_ - 1, wall));
    }
    details->cells[wall] = kWall;
  }
  places.clear();
  for (int at = 0; at < shape.cells_; ++at) {
    if (details->cells[at] != kWall) details->cells[at] = static_cast<Cell>(details->places.size());
    (details->cells[at] == kWall ? places : details->places).push_back(at);
  }
  if (details->places.empty()) throw InputError("the walls leave no cell");
  details->walls = std::move(places);
  shape.cells_ = static_cast<int>(details->places.size());
  shape.details_ = details;
  shape.survey(*details);
  return shape;
}

Shape Shape::as_torus() const {
  if (is_graph()) throw InputError("a graph has no axes to wrap round");
  Shape torus = box();
  torus.wraps_ = std::ranges::max(sides_) > 2;
  return torus.with_walls({walls().begin(), walls().end()});
}

void Shape::survey(Details& details) const {
  const std::vector<int> depths = distances_from(0);
  for (Cell cell = 0; cell < cells_; ++cell) {
    if (depths[cell] == kUnreached) {
      throw InputError(fmt::format("the {} not connected: no moves lead from cell {} to cell {}",
                                   is_graph() ? "graph is" : "open cells are", place(0), place(cell)));
    }
    for (const Move move : moves()) {
      if (const auto next = neighbour(cell, move); next && depths[*next] == depths[cell])
        details.is_bipartite = false;
    }
  }
  for (Cell cell = 0; cell < cells_ && cells_ <= kMaxGraphCells; ++cell) {
    const std::vector<int> row = distances_from(cell);
    details.distances.insert(details.distances.end(), row.begin(), row.end());
  }
}

std::vector<int> Shape::sides() const {
  std::vector<int> listed(dimensions_);
  std::ranges::transform(std::span(kAllAxes).last(dimensions_), listed.begin(),
                         [&](Axis axis) { return side(axis); });
  return listed;
}

bool Shape::is_graph() const { return details_ && !details_->targets.empty(); }

bool Shape::is_line() const { return is_box() && std::ranges::max(sides_) == cells_; }

bool Shape::is_bipartite() const {
  if (details_) return details_->is_bipartite;
  return !wraps_ || std::ranges::none_of(sides_, [](int side) { return side > 2 && side % 2 == 1; });
}

std::span<const int> Shape::walls() const { return details_ ? details_->walls : std::span<const int>(); }

int Shape::place_among_walls(Cell cell) const { return is_graph() ? cell : details_->places[cell]; }

Cell Shape::cell_among_walls(int place) const { return is_graph() ? place : details_->cells[place]; }

bool Shape::has_details_of(const Shape& other) const {
  return details_ && other.details_ && details_->walls == other.details_->walls &&
         details_->targets == other.details_->targets;
}

std::span<const Move> Shape::moves() const {
  if (is_graph()) return std::span(kEveryMove).first(details_->move_count);
  std::size_t axes = sides_.size();
  while (axes > kAxes.size() && sides_[axes - 1] == 1) --axes;
  return std::span(kEveryMove).first(2 * axes);
}

Cell Shape::neighbour_or_wall(Cell cell, Move move) const {
  const auto number = static_cast<std::size_t>(move);
  if (is_graph()) return number < kMostMoves ? details_->targets[cell][number] : kWall;
  const Axis axis = axis_of(move);
  if (axis >= sides_.size()) return kWall;
  const int at = place(cell);
  const int step = sign_of(move) * stride(axis);
  const int target = at / stride(axis) % side(axis) + sign_of(move);
  if (target >= 0 && target < side(axis)) return cell_in(at + step);
  if (!wraps_ || side(axis) <= 2) return kWall;
  return cell_in(at - step * (side(axis) - 1));
}

int Shape::distance(Cell from, Cell to) const {
  if (details_)
    return details_->distances.empty() ? distances_from(from)[to] : details_->distances[from * cells_ + to];
  int sum = 0;
  for (const Axis axis : kAllAxes) {
    if (side(axis) == 1) continue;
    sum += gap(coordinate(from, axis), coordinate(to, axis), side(axis), wraps_);
  }
  return sum;
}

std::vector<int> Shape::distances_from(Cell cell) const {
  std::vector<int> depths(cells_, details_ ? kUnreached : 0);
  if (!details_) {
    // Each axis repeats the distances along the faster ones. The first copy goes last, since the others read
    // it.
    for (std::size_t back = kAllAxes.size(); back-- > 0;) {
      const Axis axis = kAllAxes[back];
      if (side(axis) == 1) continue;
      const int own = coordinate(cell, axis);
      for (int at = side(axis) - 1; at >= 0; --at) {
        std::transform(depths.begin(), depths.begin() + stride(axis),
                       depths.begin() + std::ptrdiff_t{at} * stride(axis),
                       [more = gap(own, at, side(axis), wraps_)](int depth) { return depth + more; });
      }
    }
    return depths;
  }
  std::vector<Cell> queue;
  queue.reserve(cells_);
  queue.push_back(cell);
  depths[cell] = 0;
  for (std::size_t at = 0; at < queue.size(); ++at) {
    for (const Move move : moves()) {
      const auto next = neighbour(queue[at], move);
      if (!next || depths[*next] != kUnreached) continue;
      depths[*next] = depths[queue[at]] + 1;
      queue.push_back(*next);
    }
  }
  return depths;
}

}  // namespace taquin
