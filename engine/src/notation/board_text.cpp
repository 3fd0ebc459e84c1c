#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "notation/board/assembly.hpp"
#include "taquin/notation.hpp"

namespace taquin {

Board parse_board(std::string_view text, const std::optional<Shape>& shape) {
  return assemble(scan(text), {.required = shape});
}

Board parse_faces(std::string_view text, const std::optional<Shape>& shape) {
  return assemble(scan(text, /*stars_are_cells=*/!is_whole_board(text)),
                  {.required = shape, .allows_faces = true});
}

std::string format_board(const Board& board) {
  return board.has_faces() ? format_faces(board.shape(), board.faces())
                           : format_faces(board.shape(), board.tiles());
}

std::string format_faces(const Shape& shape, std::span<const Face> faces) {
  const auto [lowest, highest] = std::ranges::minmax(faces);
  const bool has_letters = lowest < kStar;
  const std::span<const int> walls = shape.walls();
  std::string text(shape.places() * (fmt::format_int(highest).size() + 1) +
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
      end += place > first && !has_letters ? 1 : 0;
      if (wall < walls.size() && walls[wall] == place) {
        *end++ = '=';
        ++wall;
      } else if (const Face face = faces[place - wall]; face < 0 || (has_letters && face == kBlank)) {
        *end++ = face < 0 ? static_cast<char>(-face) : '_';
      } else {
        end = std::to_chars(end, text.data() + text.size(), face).ptr;
      }
    }
  }
  text.resize(end - text.data());
  return text;
}

}  // namespace taquin
