#pragma once

#include <optional>

#include "notation/board/scanner.hpp"
#include "taquin/board.hpp"

// The second step in reading a board: the gaps between its tokens give a shape, and the tokens its tiles.
namespace taquin {

[[nodiscard]] inline Coordinates sides_of(const Shape& shape) {
  return {shape.layers(), shape.rows(), shape.columns()};
}

/// A size that a file states.
struct StatedSize {
  Coordinates sides{};  ///< 0 for one that is not stated. Written rows may show them the other way round
  int number = 0;       ///< a side, or a count of cells or of tiles
  bool binds = false;   ///< else the sides hold only where they fit

  [[nodiscard]] bool has_sides() const { return sides != Coordinates{}; }
  /// Whether each side that is stated is the shape's.
  [[nodiscard]] bool agrees_with(const Shape& shape) const {
    return std::ranges::equal(sides, sides_of(shape),
                              [](int stated, int side) { return stated == 0 || stated == side; });
  }
};

[[nodiscard]] inline bool is_size_of(int number, const Shape& shape) {
  return number == shape.columns() || number == shape.rows() || number == shape.cells() ||
         number == shape.cells() - 1;
}

/// What is known of a board's shape before it is read.
struct ShapeHints {
  std::optional<Shape> required;
  StatedSize stated;
  bool allows_faces = false;  ///< alike tiles, letters and stars

  /// The required or stated shape, for a board of so many cells.
  [[nodiscard]] std::optional<Shape> known(std::int64_t cells) const;
};

/// How a board was written.
struct Writing {
  int rows = 0;
  bool implies_blank = false;  ///< by a hole or by its highest number
  int line = 0;                ///< of the fault, after an error
};

/// The one function that makes a board of text. Throws InputError.
[[nodiscard]] Board assemble(Tokens tokens, const ShapeHints& hints, Writing& writing);

[[nodiscard]] inline Board assemble(Tokens tokens, const ShapeHints& hints) {
  Writing writing;
  return assemble(std::move(tokens), hints, writing);
}

}  // namespace taquin
