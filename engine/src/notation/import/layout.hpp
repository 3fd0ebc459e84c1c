#pragma once

#include <optional>
#include <string>
#include <vector>

#include "notation/import/caption.hpp"
#include "notation/import/scanner.hpp"
#include "taquin/shape.hpp"

// The second step in reading a board: the gaps between its tokens give rows and layers, and those a shape.
namespace taquin {

/// What is known of a board's shape before it is read.
struct ShapeHints {
  std::optional<Shape> required;
  StatedSize stated;       ///< by a line such as "2 4"; written rows may show it the other way round
  std::vector<int> sides;  ///< numbers that stood alone, and may be a square's or a cube's side

  /// The required or stated shape, for a board of so many cells.
  [[nodiscard]] std::optional<Shape> known(int cells) const;
};

struct Layout {
  std::vector<int> row_starts;    ///< each row's first token, and then the number of tokens
  std::vector<int> layer_starts;  ///< likewise each layer's first row
  bool rows_are_lines = false;
  std::vector<int> layer_levels;  ///< for each later layer: the level of the gap before it, as in slashes

  [[nodiscard]] int rows() const { return static_cast<int>(row_starts.size()) - 1; }
  [[nodiscard]] int length(int row) const { return row_starts[row + 1] - row_starts[row]; }
  [[nodiscard]] int cells() const { return row_starts.back(); }
  /// The first row whose length is not the usual one.
  [[nodiscard]] std::optional<int> odd_row() const;

  /// Throws InputError if the gaps are of more kinds than a board has axes.
  void divide(const std::vector<Token>& tokens);
  /// For even rows and layers. Throws InputError if larger parts are uneven.
  [[nodiscard]] std::vector<int> all_sides() const;
  /// Throws InputError if the rows or layers are uneven, or leave the shape in doubt.
  [[nodiscard]] Shape shape(const ShapeHints& hints) const;
};

}  // namespace taquin
