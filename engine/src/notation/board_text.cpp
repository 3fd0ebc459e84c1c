#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "notation/import/board_parser.hpp"
#include "taquin/notation.hpp"

namespace taquin {

Board parse_board(std::string_view text, const std::optional<Shape>& shape) {
  return BoardParser().parse(text, {.required = shape});
}

std::string format_board(const Board& board) {
  const Shape& shape = board.shape();
  std::string text(shape.cells() * (fmt::format_int(shape.cells()).size() + 2), ' ');
  char* end = text.data();
  Cell cell = 0;
  for (int row = 0; row < shape.layers() * shape.rows(); ++row) {
    if (row > 0) end = std::fill_n(end, row % shape.rows() == 0 ? 2 : 1, '/');
    for (int column = 0; column < shape.columns(); ++column)
      end = std::to_chars(column > 0 ? end + 1 : end, text.data() + text.size(), board[cell++]).ptr;
  }
  text.resize(end - text.data());
  return text;
}

}  // namespace taquin
