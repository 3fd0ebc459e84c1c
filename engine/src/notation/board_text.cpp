#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "support/text.hpp"
#include "taquin/errors.hpp"
#include "taquin/notation.hpp"

namespace taquin {
namespace {

/// The tiles of a board, and how its marks divide them.
struct Written {
  std::vector<Tile> tiles;
  std::vector<int> row_lengths;
  std::vector<int> layer_heights;
};

void read_row(std::string_view row, Written& written) {
  const std::size_t before = written.tiles.size();
  while (!(row = trim(row)).empty()) {
    const std::string_view word = row.substr(0, std::ranges::find_if(row, is_space) - row.begin());
    const auto tile = parse_integer(word);
    if (!tile) throw InputError(fmt::format("{} is not a tile's number", quote(word)));
    written.tiles.push_back(*tile);
    row.remove_prefix(word.size());
  }
  written.row_lengths.push_back(static_cast<int>(written.tiles.size() - before));
  ++written.layer_heights.back();
}

Written read_marks(std::string_view text) {
  // A small board may be one run of digits, as in 302581647.
  if (const auto run = trim(text); run.size() > 1 && run.size() <= 10 && std::ranges::all_of(run, is_digit)) {
    Written digits{.row_lengths = {static_cast<int>(run.size())}, .layer_heights = {1}};
    for (const char digit : run) digits.tiles.push_back(digit - '0');
    return digits;
  }
  Written written{.layer_heights = {0}};
  for (const std::string_view row : split(text, '/')) {
    if (trim(row).empty()) {
      written.layer_heights.push_back(0);
    } else {
      read_row(row, written);
    }
  }
  std::erase(written.layer_heights, 0);
  return written;
}

int common_size(const std::vector<int>& sizes, std::string_view whole, std::string_view part) {
  const auto odd = std::ranges::find_if(sizes, [&](int size) { return size != sizes.front(); });
  if (odd == sizes.end()) return sizes.front();
  throw InputError(fmt::format("{0} {1} has {2}, but {0} 1 has {3}", whole, odd - sizes.begin() + 1,
                               count_of(*odd, part), sizes.front()));
}

Shape shape_from_count(int cells) {
  const int side = static_cast<int>(std::lround(std::sqrt(cells)));
  const int edge = static_cast<int>(std::lround(std::cbrt(cells)));
  const bool square = side * side == cells;
  const bool cube = edge * edge * edge == cells && cells > 1;
  if (square && cube) {
    throw InputError(
        fmt::format("{0} cells could be {1}x{1} or {2}x{2}x{2}: give --shape", cells, side, edge));
  }
  if (cells == 8) throw InputError("8 cells could be 2x4, 4x2 or 2x2x2: give --shape");
  if (square) return {side, side};
  if (cube) return {edge, edge, edge};
  throw InputError(
      fmt::format("{} cells make no square or cube: give --shape, or put / between rows", cells));
}

Shape shape_of(const Written& written, const std::optional<Shape>& given) {
  if (written.row_lengths.size() == 1) return given ? *given : shape_from_count(written.row_lengths.front());
  const int columns = common_size(written.row_lengths, "row", "cell");
  const int rows = common_size(written.layer_heights, "layer", "row");
  const int layers = static_cast<int>(written.layer_heights.size());
  const Shape marked = layers == 1 ? Shape{rows, columns} : Shape{layers, rows, columns};
  if (!given) return marked;
  if (marked == *given || marked == Shape{given->layers() * given->rows(), given->columns()}) return *given;
  throw InputError(
      fmt::format("the board is written as {}, but the shape is {}", marked.name(), given->name()));
}

}  // namespace

Board parse_board(std::string_view text, const std::optional<Shape>& shape) {
  Written written = read_marks(text);
  if (written.tiles.empty()) throw InputError("the board is empty");
  const Shape found = shape_of(written, shape);
  return {found, std::move(written.tiles)};
}

std::string format_board(const Board& board) {
  const Shape& shape = board.shape();
  std::string text;
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    if (cell > 0) text += cell % shape.columns() == 0 ? '/' : ' ';
    if (cell > 0 && cell % shape.stride(kLayerAxis) == 0) text += '/';
    text += fmt::format_int(board[cell]).c_str();
  }
  return text;
}

}  // namespace taquin
