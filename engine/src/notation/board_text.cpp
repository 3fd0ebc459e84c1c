#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "notation/board/assembly.hpp"
#include "taquin/notation.hpp"

namespace taquin {

Board parse_board(std::string_view text, const std::optional<Shape>& shape) {
  return assemble(text, {.required = shape});
}

std::string format_board(const Board& board) {
  const Shape& shape = board.shape();
  const std::span<const int> walls = shape.walls();
  std::string text(shape.places() * (fmt::format_int(shape.cells()).size() + 1) +
                       shape.places() / shape.columns() * kAllAxes.size(),
                   ' ');
  char* end = text.data();
  std::size_t wall = 0;
  for (int first = 0; first < shape.places(); first += shape.columns()) {
    // A slash for each axis that has come to its end.
    for (auto axis = kAllAxes.rbegin() + 1;
         first > 0 && axis != kAllAxes.rend() && first % shape.stride(*axis) == 0; ++axis)
      *end++ = '/';
    for (int place = first; place < first + shape.columns(); ++place) {
      end += place > first ? 1 : 0;
      if (wall < walls.size() && walls[wall] == place) {
        *end++ = '=';
        ++wall;
      } else {
        end = std::to_chars(end, text.data() + text.size(), board.tiles()[place - wall]).ptr;
      }
    }
  }
  text.resize(end - text.data());
  return text;
}

}  // namespace taquin
