#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace taquin {

/// A place on the board, counted from 0 in reading order.
using Cell = int;

enum Axis : std::uint8_t { kLayerAxis, kRowAxis, kColumnAxis };
inline constexpr std::array kAxes{kLayerAxis, kRowAxis, kColumnAxis};
using Coordinates = std::array<int, kAxes.size()>;

/// Where the blank goes. Opposite moves are neighbours in the list, and axes come slowest first.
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

/// A box of cells in one to three dimensions. Sides go slowest axis first: 3x4 is 3 rows of 4.
class Shape {
 public:
  static constexpr int kMaxCells = 1 << 24;

  /// Throws InputError for bad sides, and LimitError past kMaxCells.
  explicit Shape(std::span<const int> sides);
  Shape(std::initializer_list<int> sides) : Shape(std::span(sides)) {}
  static Shape parse(std::string_view text);

  [[nodiscard]] std::string name() const;
  [[nodiscard]] int cells() const { return layers() * rows() * columns(); }
  [[nodiscard]] int layers() const { return sides_[kLayerAxis]; }
  [[nodiscard]] int rows() const { return sides_[kRowAxis]; }
  [[nodiscard]] int columns() const { return sides_[kColumnAxis]; }
  [[nodiscard]] int side(Axis axis) const { return sides_[axis]; }

  /// The difference between two cells that are neighbours along `axis`.
  [[nodiscard]] int stride(Axis axis) const { return Coordinates{rows() * columns(), columns(), 1}[axis]; }

  /// Whether at most one side is above 1, so that tiles can never pass each other.
  [[nodiscard]] bool is_line() const;

  [[nodiscard]] Coordinates coordinates(Cell cell) const {
    return {cell / columns() / rows(), cell / columns() % rows(), cell % columns()};
  }
  [[nodiscard]] Cell cell_at(const Coordinates& at) const {
    return (at[kLayerAxis] * rows() + at[kRowAxis]) * columns() + at[kColumnAxis];
  }
  [[nodiscard]] std::optional<Cell> neighbour(Cell cell, Move move) const;
  [[nodiscard]] int distance(Cell from, Cell to) const;

  /// Leading sides of 1 make no difference: 4, 1x4 and 1x1x4 are equal.
  friend bool operator==(const Shape& a, const Shape& b) { return a.sides_ == b.sides_; }

 private:
  Coordinates sides_{1, 1, 1};
  int dimensions_;
};

}  // namespace taquin
