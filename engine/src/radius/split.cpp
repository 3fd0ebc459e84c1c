#include "radius/split.hpp"

#include <fmt/format.h>

#include <set>

#include "bfs/sweep/chunk_space.hpp"
#include "bfs/sweep/kernel/word.hpp"
#include "taquin/blocks.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/notation.hpp"
#include "taquin/tables.hpp"

namespace taquin {
namespace {

bool has_parity_rule(const Shape& shape) { return !shape.is_graph() && shape.is_bipartite(); }

Shape inner_shape_of(const Board& goal, CellSet stage) {
  const Shape& shape = goal.shape();
  const int tiles = std::popcount(stage);
  if (!has_parity_rule(shape)) throw InputError("two stages need a box with no cycle of odd length");
  if (tiles == 0 || shape.cells() - tiles < 4)
    throw InputError("a stage must name a tile, and leave at least 4 cells free");
  if (tiles > kMaxPatternTiles || shape.cells() - tiles > kMaxInnerCells) {
    throw LimitError(fmt::format("a stage names at most {} tiles and leaves at most {} cells free",
                                 kMaxPatternTiles, kMaxInnerCells));
  }
  std::vector<int> walls(shape.walls().begin(), shape.walls().end());
  for (const Cell cell : CellsOf(stage)) walls.push_back(shape.place(cell));
  try {
    return shape.with_walls(std::move(walls));
  } catch (const InputError&) {
    throw InputError("the stage is not sound: its free cells are not connected");
  }
}

/// Every box of cells that holds the blank's, less its dead ends, in which no tile could move on.
std::set<CellSet> boxes_round(const Shape& shape, Cell blank) {
  const Topology topology(shape);
  std::set<CellSet> boxes{topology.all()};
  for (const Axis axis : kAllAxes) {
    const int own = shape.coordinate(blank, axis);
    for (const CellSet box : std::exchange(boxes, {})) {
      for (int low = 0; low <= own; ++low) {
        for (int high = own; high < shape.side(axis); ++high) {
          CellSet part = 0;
          for (const Cell cell : CellsOf(box)) {
            const int at = shape.coordinate(cell, axis);
            part |= low <= at && at <= high ? only(cell) : 0;
          }
          boxes.insert(part);
        }
      }
    }
  }
  for (const CellSet box : std::exchange(boxes, {})) {
    CellSet left = topology.region(blank, box);
    for (CellSet before = 0; std::exchange(before, left) != left;) {
      for (const Cell cell : CellsOf(left ^ only(blank)))
        left ^= std::popcount(topology.neighbours(cell) & left) < 2 ? only(cell) : 0;
    }
    boxes.insert(left);
  }
  return boxes;
}

}  // namespace

Split::Split(Board goal, CellSet stage)
    : goal_(std::move(goal)),
      stage_(stage),
      inner_shape_(inner_shape_of(goal_, stage)),
      topology_(goal_.shape()),
      homes_{goal_.blank()} {
  for (const Cell cell : CellsOf(topology_.all() ^ stage)) inner_cells_.push_back(cell);
  for (const CellSet cells : {topology_.all() ^ stage ^ only(goal_.blank()), stage}) {
    for (const Cell cell : CellsOf(cells)) {
      at_home_[cell] = homes_.size();
      homes_.push_back(cell);
    }
  }
  require_sound();
  for (const Symmetry& mirror : symmetries(goal_.shape())) {
    CellSet image = 0;
    for (const Cell cell : CellsOf(stage)) image |= only(mirror(cell));
    if (image == stage && mirror(goal_.blank()) == goal_.blank()) mirrors_.push_back(mirror);
  }
}

Split Split::of(const Board& goal, std::string_view stage) {
  const Shape& shape = goal.shape();
  require_searchable(shape);
  const Goal first(stage, shape);
  const bool is_list = trim(stage).starts_with("tiles:");  // which says nothing of the tiles' places
  CellSet cells = 0;
  for (Cell cell = 0; cell < shape.cells(); ++cell) {
    if (first.wanted_in(cell) == Goal::kAny) continue;
    if (is_list) {
      cells |= first.wanted_in(cell) == kBlank ? 0 : only(goal.cells_by_tile()[first.wanted_in(cell)]);
      continue;
    }
    if (first.board.has_faces() || first.wanted_in(cell) != goal[cell])
      throw InputError(fmt::format("the stage and the goal differ in cell {}", shape.place(cell)));
    cells |= cell == goal.blank() ? 0 : only(cell);
  }
  return {goal, cells};
}

std::optional<Split> Split::choose(const Board& goal, double memory) {
  const Shape& shape = goal.shape();
  if (!has_parity_rule(shape) || shape.cells() > kMaxPatternTiles + kMaxInnerCells) return std::nullopt;
  std::vector<Split> splits;
  for (const CellSet inner : boxes_round(shape, goal.blank())) {
    try {
      splits.emplace_back(goal, Topology(shape).all() ^ inner);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
      // It is too large, or not sound.
    }
  }
  if (splits.empty()) return std::nullopt;
  // The inner table is written a board at a time.
  constexpr double kCostOfInnerBoard = 50;
  // Tables of this share of all boards take little time beside the search.
  const double slight = count_solvable(shape) / 1000;
  return std::ranges::min(splits, {}, [&](const Split& split) {
    const double cosets =
        approximate_factorial(shape.cells()) / approximate_factorial(split.inner_size() - 1);
    const double tables = cosets + kCostOfInnerBoard * count_solvable(split.inner_shape());
    return std::tuple(split.bytes() <= memory ? 0 : split.bytes(), std::max(tables, slight),
                      split.longest_ways(), tables);
  });
}

/// With the stage met, the orders that a block allows are made of its turns, which the inner puzzle has too,
/// or else of cycles of three tiles.
void Split::require_sound() const {
  const Board inner_goal = Board::in_order(inner_shape_, goal_places()[kBlank]);
  const BlockRule whole(goal_);
  const BlockRule inner(inner_goal);
  const auto turned = [](Board board, Cell a, Cell b, Cell c) {
    board.exchange(a, b);
    board.exchange(b, c);
    return board;
  };
  const CellSet tiles = (only(inner_size()) - 1) ^ only(inner_goal.blank());
  for (const Cell a : CellsOf(tiles)) {
    for (const Cell b : CellsOf(tiles & (only(a) - 1))) {
      for (const Cell c : CellsOf(tiles & (only(b) - 1))) {
        const Board board = turned(goal_, inner_cells_[a], inner_cells_[b], inner_cells_[c]);
        if (!whole.accepts(board) || inner.accepts(turned(inner_goal, a, b, c))) continue;
        throw InputError(
            fmt::format("the stage is not sound: {} meets it and is solvable, but not within the free cells",
                        format_board(board)));
      }
    }
  }
}

std::string Split::name() const {
  std::vector<Face> faces = goal_.faces();
  for (const Cell cell : inner_cells_) faces[cell] = kStar;
  return format_faces(goal_.shape(), faces);
}

/// It ranks splits as the sum of their two radii does, which decides how many cosets must be searched.
int Split::longest_ways() const {
  int sum = 0;
  for (const Cell home : CellsOf(topology_.all() ^ only(goal_.blank()))) {
    int longest = 0;
    for (const Cell cell : CellsOf(topology_.all() ^ (contains(stage_, home) ? 0 : stage_)))
      longest = std::max(longest, goal_.shape().distance(cell, home));
    sum += longest;
  }
  return sum;
}

double Split::bytes() const {
  const auto cohorts = static_cast<double>(kBinomial[topology_.cells()][stage_tiles()] * inner_size());
  return ChunkSpace::sweep_bytes(cohorts, stage_tiles(), false) +
         cohorts * static_cast<double>(order_words(stage_tiles()) * sizeof(Word)) +
         approximate_factorial(inner_size()) / 2;
}

Board Split::board(const Pieces& pieces) const {
  std::vector<Tile> tiles(topology_.cells());
  for (Cell cell = 0; cell < topology_.cells(); ++cell) tiles[cell] = goal_[homes_[pieces[cell]]];
  return goal_.rearranged(std::move(tiles));
}

Places Split::places(const Pieces& pieces) const {
  Places places{};
  for (int at = 0; at < inner_size(); ++at) places[pieces[inner_cells_[at]]] = at;
  return places;
}

Places Split::goal_places() const { return places(at_home_); }

Pieces Split::image(const Pieces& pieces, const Symmetry& mirror) const {
  Pieces image{};
  for (Cell cell = 0; cell < topology_.cells(); ++cell)
    image[mirror(cell)] = at_home_[mirror(homes_[pieces[cell]])];
  return image;
}

Moves Split::image(Moves away, const Symmetry& mirror) const {
  Cell blank = goal_.blank();
  for (Move& move : away) {
    const std::span steps = topology_.steps(mirror(blank));
    blank = topology_.after(blank, move);
    move = std::ranges::find(steps, mirror(blank), &Step::cell)->move;
  }
  return away;
}

StagePath Split::first_stage(Pieces pieces, const Moves& solution) const {
  std::vector<Cell> cells{blank_of(pieces)};
  Pieces end = pieces;
  std::size_t passed = 1;
  for (const Move move : solution) {
    const Cell from = cells.back();
    std::swap(pieces[from], pieces[cells.emplace_back(topology_.after(from, move))]);
    if (pieces[from] >= inner_size()) std::tie(end, passed) = std::pair(pieces, cells.size());
  }
  cells.resize(passed);
  return {std::move(cells), places(end)};
}

}  // namespace taquin
