#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace taquin {

/// A cell that a tile can lie in, counted from 0 in reading order. Walls are not counted; see `Shape::place`.
using Cell = int;

enum Axis : std::uint8_t { kLayerAxis, kRowAxis, kColumnAxis };
inline constexpr std::array kAxes{kLayerAxis, kRowAxis, kColumnAxis};
using Coordinates = std::array<int, kAxes.size()>;

/// Slowest first, with the outer axes 3 to 5 that a box of more than three sides has.
inline constexpr std::array kAllAxes{Axis{5}, Axis{4}, Axis{3}, kLayerAxis, kRowAxis, kColumnAxis};

/// Where the blank goes. Opposite moves are neighbours in the list, and axes come slowest first. A shape
/// whose moves are no directions has further values; see `Shape::moves`.
enum class Move : std::uint8_t { front, back, up, down, left, right };
inline constexpr std::array kMoves{Move::front, Move::back, Move::up, Move::down, Move::left, Move::right};

constexpr Move opposite(Move move) { return static_cast<Move>(static_cast<int>(move) ^ 1); }
constexpr Axis axis_of(Move move) { return static_cast<Axis>(static_cast<int>(move) / 2); }
/// +1 for a move towards higher cells, -1 for one towards lower.
constexpr int sign_of(Move move) { return static_cast<int>(move) % 2 == 0 ? -1 : 1; }
constexpr Move move_along(Axis axis, int sign) { return static_cast<Move>(2 * axis + (sign > 0 ? 1 : 0)); }

/// A move, and the cell that it takes the blank to.
struct Step {
  Move move;
  Cell cell;
};

/// The cells of a board, and which are neighbours. It is a box of up to six sides, which may have walls and
/// may wrap round, or any connected graph. Sides go slowest axis first: 3x4 is 3 rows of 4.
class Shape {
 public:
  static constexpr int kMaxCells = 1 << 24;
  static constexpr int kMaxGraphCells = 64;
  static constexpr Cell kWall = -1;
  using Edge = std::pair<Cell, Cell>;

  // Whatever makes a shape throws InputError for a senseless or disconnected one, and LimitError past a
  // limit.

  explicit Shape(std::span<const int> sides);
  Shape(std::initializer_list<int> sides) : Shape(std::span(sides)) {}
  /// Its cells lie in one row.
  static Shape graph(int cells, std::span<const Edge> edges);
  /// Wilson's exception: a hexagon of the cells 0 to 5, and a centre that is joined to 0 and 3.
  static Shape theta0();
  /// This box or torus, with walls in these places and no others.
  [[nodiscard]] Shape with_walls(std::vector<int> places) const;
  /// This box with every axis wrapping round. On a side of 1 or 2 that changes nothing.
  [[nodiscard]] Shape as_torus() const;
  /// The same sides, with no walls and no wrapping.
  [[nodiscard]] Shape box() const { return Shape(sides()); }

  /// Takes 3x4, 4x4:walls=5,6, 3x4:torus, graph6:TEXT, theta0, and graph:FILE, which may throw FileError.
  static Shape parse(std::string_view text);
  /// The same without graph:FILE, for text that must not open files.
  static Shape of_name(std::string_view text);
  [[nodiscard]] std::string name() const;

  [[nodiscard]] int cells() const { return cells_; }
  [[nodiscard]] int layers() const { return sides_[kLayerAxis]; }
  [[nodiscard]] int rows() const { return sides_[kRowAxis]; }
  [[nodiscard]] int columns() const { return sides_[kColumnAxis]; }
  [[nodiscard]] int side(Axis axis) const { return sides_[axis]; }
  /// As the name lists them.
  [[nodiscard]] std::vector<int> sides() const;
  /// The difference between two places that are neighbours along `axis`.
  [[nodiscard]] int stride(Axis axis) const { return strides_[axis]; }

  /// Whether it has no walls, does not wrap round, and is no graph.
  [[nodiscard]] bool is_box() const { return !details_ && !wraps_; }
  [[nodiscard]] bool is_torus() const { return wraps_; }
  [[nodiscard]] bool is_graph() const;
  /// Whether U D L R F B name its moves, as on all but graphs and shapes of four or more sides.
  [[nodiscard]] bool has_directions() const { return !has_outer_axes() && !is_graph(); }
  /// Whether it is a box of at most three sides.
  [[nodiscard]] bool is_plain() const { return is_box() && !has_outer_axes(); }
  /// Whether it is a box with at most one side above 1, so that tiles can never pass each other.
  [[nodiscard]] bool is_line() const;
  /// Whether it has no odd cycle. Then all walks between two cells have the same parity.
  [[nodiscard]] bool is_bipartite() const;

  /// Cells and walls together. A place is counted like a cell, and is what users see as a cell's number.
  [[nodiscard]] int places() const { return side(kAllAxes[0]) * stride(kAllAxes[0]); }
  [[nodiscard]] std::span<const int> walls() const;
  [[nodiscard]] int place(Cell cell) const { return details_ ? place_among_walls(cell) : cell; }
  /// Or kWall.
  [[nodiscard]] Cell cell_in(int place) const { return details_ ? cell_among_walls(place) : place; }

  [[nodiscard]] int coordinate(Cell cell, Axis axis) const { return place(cell) / stride(axis) % side(axis); }
  /// Of the three inner axes.
  [[nodiscard]] Coordinates coordinates(Cell cell) const {
    const int at = has_outer_axes() ? place(cell) % stride(Axis{3}) : place(cell);
    return {at / columns() / rows(), at / columns() % rows(), at % columns()};
  }
  /// Or kWall.
  [[nodiscard]] Cell cell_at(const Coordinates& at) const {
    return cell_in((at[kLayerAxis] * rows() + at[kRowAxis]) * columns() + at[kColumnAxis]);
  }

  /// Every move that some cell may have: kMoves, and more on outer axes. On a graph they only tell a cell's
  /// edges apart. On every shape `opposite` undoes a move.
  [[nodiscard]] std::span<const Move> moves() const;
  [[nodiscard]] std::optional<Cell> neighbour(Cell cell, Move move) const {
    const Cell next = neighbour_or_wall(cell, move);
    return next == kWall ? std::nullopt : std::optional(next);
  }
  /// The fewest moves. Among walls and past 64 cells that takes a search.
  [[nodiscard]] int distance(Cell from, Cell to) const;
  [[nodiscard]] std::vector<int> distances_from(Cell cell) const;

  /// Leading sides of 1 make no difference: 4, 1x4 and 1x1x4 are equal.
  friend bool operator==(const Shape& a, const Shape& b) {
    return a.sides_ == b.sides_ && a.wraps_ == b.wraps_ && (a.details_ == b.details_ || a.has_details_of(b));
  }

 private:
  /// An optional that is returned through memory stalls the caller, so `neighbour` makes its own inline.
  [[nodiscard]] Cell neighbour_or_wall(Cell cell, Move move) const;

  struct Details;

  [[nodiscard]] bool has_outer_axes() const { return places() > stride(Axis{3}); }
  [[nodiscard]] int place_among_walls(Cell cell) const;
  [[nodiscard]] Cell cell_among_walls(int place) const;
  [[nodiscard]] bool has_details_of(const Shape& other) const;
  void survey(Details& details) const;

  std::array<int, kAllAxes.size()> sides_{1, 1, 1, 1, 1, 1};  ///< by axis, and likewise the next
  std::array<int, kAllAxes.size()> strides_{};
  int cells_ = 1;
  std::uint8_t dimensions_;
  bool wraps_ = false;
  std::shared_ptr<const Details> details_;  ///< of walls or a graph
};

}  // namespace taquin
