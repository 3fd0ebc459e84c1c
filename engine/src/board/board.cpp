#include "taquin/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <numeric>
#include <tuple>
#include <utility>

#include "support/text/characters.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

std::string describe(Tile tile) { return tile == kBlank ? "the blank (0)" : fmt::format("tile {}", tile); }

void require_each_tile_once(const Shape& shape, std::span<const Tile> tiles) {
  if (std::ssize(tiles) != shape.cells()) {
    throw InputError(fmt::format("a {} board has {}, but this one has {}", shape.name(),
                                 count_of(shape.cells(), "cell"), format_count(tiles.size())));
  }
  boost::container::small_vector<bool, 64> seen(tiles.size());
  std::optional<Tile> wrong;
  for (const Tile tile : tiles) {
    if (tile >= 0 && tile < shape.cells() && !seen[tile]) {
      seen[tile] = true;
    } else if (!wrong) {
      wrong = tile;
    }
  }
  if (!wrong) return;
  const auto missing = static_cast<Tile>(std::find(seen.begin(), seen.end(), false) - seen.begin());
  if (std::ranges::count(tiles, kBlank) > 1)
    throw TileError(
        fmt::format("there are two blanks, and {} is missing; a wall is written =", describe(missing)));
  if (*wrong >= 0 && *wrong < shape.cells())
    throw TileError(
        fmt::format("{} appears twice, and {} is missing; alike tiles need a goal that has them too",
                    describe(*wrong), describe(missing)));
  throw TileError(fmt::format("{} is out of range for {} (0 to {}), and {} is missing", describe(*wrong),
                              shape.name(), shape.cells() - 1, describe(missing)));
}

}  // namespace

std::string format_face(Face face) {
  return face < 0 ? std::string(1, static_cast<char>(-face)) : std::to_string(face);
}

Moves reversed(Moves moves) {
  std::ranges::reverse(moves);
  std::ranges::transform(moves, moves.begin(), opposite);
  return moves;
}

Board::Board(Shape shape, std::vector<Tile> tiles) : shape_(std::move(shape)), tiles_(std::move(tiles)) {
  require_each_tile_once(shape_, tiles_);
  blank_ = static_cast<Cell>(std::ranges::find(tiles_, kBlank) - tiles_.begin());
}

Board Board::of_faces(Shape shape, std::vector<Face> faces) {
  const auto is_face = [](Face face) {
    return face >= 0 || face == kStar || (face >= -'z' && is_letter(static_cast<char>(-face)));
  };
  std::vector<Cell> cells(faces.size());
  std::iota(cells.begin(), cells.end(), 0);
  std::ranges::sort(cells, {}, [&](Cell cell) {
    return std::tuple(faces[cell] != kBlank, faces[cell] != kStar, faces[cell] < 0, std::abs(faces[cell]),
                      cell);
  });
  std::vector<Face> by_tile;
  by_tile.reserve(cells.size());
  for (const Cell cell : cells) by_tile.push_back(faces[cell]);
  // Numbers that all differ are tiles, and the constructor says what is wrong with them.
  if (std::ssize(faces) != shape.cells() || !std::ranges::all_of(faces, is_face) ||
      (std::ranges::min(faces) >= 0 && std::ranges::adjacent_find(by_tile) == by_tile.end()))
    return {std::move(shape), std::move(faces)};
  if (std::ranges::count(faces, kBlank) > 1)
    throw TileError("there are two blanks, and Taquin plays with one; a wall is written =");
  if (by_tile.front() != kBlank && by_tile.front() != kStar)
    throw TileError("there is no blank, which among letters or alike tiles is written _ or . or 0");
  for (Tile tile = 0; tile < std::ssize(cells); ++tile) faces[cells[tile]] = tile;
  Board board(std::move(shape), std::move(faces));
  board.faces_ = std::make_shared<const std::vector<Face>>(std::move(by_tile));
  return board;
}

Board Board::rearranged(std::vector<Tile> tiles) const {
  Board board(shape_, std::move(tiles));
  board.faces_ = faces_;
  return board;
}

bool Board::has_faces_of(const Board& other) const {
  return faces_ == other.faces_ || (faces_ && other.faces_ && *faces_ == *other.faces_);
}

std::vector<Face> Board::faces() const {
  std::vector<Face> shown(tiles_.size());
  std::ranges::transform(tiles_, shown.begin(), [&](Tile tile) { return face(tile); });
  return shown;
}

Board Board::in_order(const Shape& shape, Cell blank) {
  if (blank < 0 || blank >= shape.cells()) {
    throw InputError(
        fmt::format("{} has the cells 0 to {}, and no cell {}", shape.name(), shape.cells() - 1, blank));
  }
  std::vector<Tile> tiles(shape.cells(), kBlank);
  std::iota(tiles.begin(), tiles.begin() + blank, 1);
  std::iota(tiles.begin() + blank + 1, tiles.end(), blank + 1);
  return {shape, std::move(tiles)};
}

Board Board::blank_last(const Shape& shape) { return in_order(shape, shape.cells() - 1); }
Board Board::blank_first(const Shape& shape) { return in_order(shape, 0); }

Board Board::snail(const Shape& shape) {
  if (shape.layers() > 1) {
    throw InputError(fmt::format("the goal 'snail' is for flat boards, and {} has layers", shape.name()));
  }
  if (!shape.has_directions() || !shape.walls().empty())
    throw InputError(fmt::format("the goal 'snail' is for flat boards with no walls, not {}", shape.name()));
  if (shape.is_torus()) return {shape, snail(shape.box()).tiles_};
  constexpr std::array kClockwise{Move::right, Move::down, Move::left, Move::up};
  std::vector<Tile> tiles(shape.cells(), kBlank);
  Cell cell = 0;
  std::size_t heading = 0;
  for (Tile tile = 1; tile < shape.cells(); ++tile) {
    tiles[cell] = tile;
    auto next = shape.neighbour(cell, kClockwise[heading]);
    while (!next || tiles[*next] != kBlank) {
      heading = (heading + 1) % kClockwise.size();
      next = shape.neighbour(cell, kClockwise[heading]);
    }
    cell = *next;
  }
  return {shape, std::move(tiles)};
}

std::vector<Cell> Board::cells_by_tile() const {
  std::vector<Cell> cells(tiles_.size());
  for (Cell cell = 0; cell < shape_.cells(); ++cell) cells[tiles_[cell]] = cell;
  return cells;
}

bool Board::try_move(Move move) {
  const auto target = shape_.neighbour(blank_, move);
  if (!target) return false;
  std::swap(tiles_[blank_], tiles_[*target]);
  blank_ = *target;
  return true;
}

void Board::apply(std::span<const Move> moves) {
  for (std::size_t made = 0; made < moves.size(); ++made) {
    if (!try_move(moves[made]))
      throw InputError(fmt::format("move {} takes the blank off the board", made + 1));
  }
}

void Board::exchange(Cell a, Cell b) {
  std::swap(tiles_.at(a), tiles_.at(b));
  if (blank_ == a || blank_ == b) blank_ = a + b - blank_;
}

}  // namespace taquin
