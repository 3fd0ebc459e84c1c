#include <fmt/format.h>

#include "notation/board_parser.hpp"
#include "taquin/notation.hpp"

namespace taquin {

Board parse_board(std::string_view text, const std::optional<Shape>& shape) {
  return BoardParser().parse(text, {.required = shape});
}

std::string format_board(const Board& board) {
  const Shape& shape = board.shape();
  std::string text;
  Cell cell = 0;
  for (int row = 0; row < shape.layers() * shape.rows(); ++row) {
    if (row > 0) text += row % shape.rows() == 0 ? "//" : "/";
    for (int column = 0; column < shape.columns(); ++column) {
      if (column > 0) text += ' ';
      for (const char digit : std::string_view(fmt::format_int(board[cell++]).c_str())) text += digit;
    }
  }
  return text;
}

}  // namespace taquin
