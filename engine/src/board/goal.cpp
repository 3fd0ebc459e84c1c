#include "taquin/goal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "board/goal_boards.hpp"
#include "board/rule/disorder.hpp"
#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

std::map<Face, int> counts_of(std::span<const Face> faces) {
  std::map<Face, int> counts;
  for (const Face face : faces) ++counts[face];
  return counts;
}

std::string times(int count) {
  return count == 1 ? "once" : count == 2 ? "twice" : format_count(count) + " times";
}

void require_tiles_for(std::span<const Face> wanted, const Board& start) {
  if (start.face(kBlank) != kBlank) throw TileError("the board has no blank, which is written _ or . or 0");
  std::map<Face, int> held = counts_of(start.faces());
  for (const auto& [face, count] : counts_of(wanted)) {
    if (face == kStar || count <= held[face]) continue;
    throw TileError(held[face] == 0
                        ? fmt::format("the board and the goal have different tiles: the board has no {}",
                                      format_face(face))
                        : fmt::format("the board and the goal have different tiles: the goal names {} {}, "
                                      "and the board has it {}",
                                      format_face(face), times(count), times(held[face])));
  }
}

}  // namespace

void require_set_fits(const Shape& shape) {
  if (shape.cells() <= kMaxSetCells) return;
  throw LimitError(
      fmt::format("a goal with free cells, alike tiles or letters takes at most {} cells, and {} has {}",
                  format_count(kMaxSetCells), shape.name(), format_count(shape.cells())));
}

void Goal::want(std::span<const Face> faces) {
  const int cells = shape().cells();
  require_set_fits(shape());
  if (std::ssize(faces) != cells) throw InputError("a goal has a face for each cell");
  require_tiles_for(faces, board);
  const std::map<Face, int> named = counts_of(faces);
  std::map<Face, Tile> kinds;
  for (Tile tile = 0; tile < cells; ++tile) {
    const Face face = tile == kBlank || named.contains(board.face(tile)) ? board.face(tile) : kStar;
    kinds_.push_back(kinds.emplace(face, tile).first->second);
  }
  for (const Face face : faces) wanted_.push_back(face == kStar ? kAny : kinds.at(face));

  std::vector<Tile> tiles(cells);
  std::iota(tiles.begin(), tiles.end(), 1);
  tiles.back() = kBlank;
  board = meeting_board(*this, tiles);
  if (std::ssize(kinds) == cells && std::ranges::count(faces, kStar) <= 1) wanted_ = kinds_ = {};
}

std::optional<Cell> Goal::unmet_cell(const Board& other, Cell first) const {
  for (Cell at = first; at < first + shape().cells(); ++at) {
    if (const Cell cell = at < shape().cells() ? at : at - shape().cells(); !accepts(other[cell], cell))
      return cell;
  }
  return std::nullopt;
}

bool Goal::is_met_by(const Board& other) const {
  return is_plain() || other.shape() != shape() ? other == board : !unmet_cell(other);
}

std::vector<int> Goal::kind_sizes() const {
  std::vector<int> sizes(shape().cells());
  for (const Tile tile : board.tiles()) ++sizes[kind_of(tile)];
  return sizes;
}

void Goal::require_suits(const Board& start) const {
  require_same_shape(start, board);
  if (start.has_faces_of(board)) return;
  require_tiles_for(board.faces(), start);
  throw TileError("the board and the goal have different tiles");
}

}  // namespace taquin
