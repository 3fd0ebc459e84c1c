#pragma once

#include "notation/import/layout.hpp"
#include "taquin/board.hpp"

namespace taquin {

/// The last step in reading a board: finds its blank, and checks that it holds each tile once.
/// It keeps its buffers from one board to the next.
class BoardParser {
 public:
  /// Throws InputError.
  [[nodiscard]] Board parse(std::string_view text, const ShapeHints& hints);

  [[nodiscard]] int cells() const { return layout_.cells(); }
  [[nodiscard]] bool had_rows() const { return layout_.rows() > 1; }
  /// After an error, how many lines of the text stand before the fault.
  [[nodiscard]] int fault_line() const { return fault_line_; }
  /// Whether the latest board had no 0 or mark, so that a hole or its highest number was the blank.
  [[nodiscard]] bool blank_was_implied() const { return blank_was_implied_; }

 private:
  Board assemble(const ShapeHints& hints);
  Shape take_walls(const Shape& shape);
  void spell_out_runs();
  void settle_letters();
  void insert_unwritten_blank(const ShapeHints& hints);
  [[nodiscard]] std::optional<int> hole_among_fields(int row) const;
  [[nodiscard]] std::optional<int> hole_among_columns(int row, int full_row) const;

  std::string_view text_;
  std::vector<Token> tokens_;
  Layout layout_;
  std::size_t suspect_ = 0;  ///< the token to blame
  int fault_line_ = 0;
  bool blank_was_implied_ = false;
};

}  // namespace taquin
