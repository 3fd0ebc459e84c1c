#include "solve/constructive/constructive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "board/graphs/paths.hpp"
#include "board/rule/disorder.hpp"
#include "solve/algorithms.hpp"
#include "solve/constructive/ears.hpp"
#include "solve/constructive/tile_mover.hpp"
#include "support/memory/memory.hpp"
#include "taquin/front_end/text.hpp"

// In the manner of Parberry (1995), in any dimension. The unsolved cells are a box. Its first slab across
// its longest axis is filled a line at a time and locked, until the box is small enough to search.
namespace taquin {
namespace {

/// A solution is about this many times the Manhattan distance.
constexpr std::int64_t kMovesPerStep = 4;
constexpr int kSearchedCells = 6;

class Peeler {
 public:
  /// The goal has its blank in the last cell.
  Peeler(const Board& start, const Board& goal, const Limits& limits)
      : shape_(goal.shape()), goal_(goal), limits_(limits), mover_(start, goal) {}

  Moves solve() && {
    for (Shape box = shape_; box.cells() > kSearchedCells; box = remaining_box()) {
      auto axes = kAxes;
      std::ranges::sort(axes, {}, [&](Axis axis) { return std::pair(-box.side(axis), axis); });
      if (box.side(axes[0]) == 2) break;
      Coordinates first = corner_;
      for (; first[axes[2]] < shape_.side(axes[2]); ++first[axes[2]])
        fill_line(shape_.cell_at(first), box.side(axes[1]), axes[1], axes[0]);
      ++corner_[axes[0]];
    }
    search_box();
    return std::move(mover_.moves());
  }

 private:
  [[nodiscard]] Shape remaining_box() const {
    return {shape_.layers() - corner_[kLayerAxis], shape_.rows() - corner_[kRowAxis],
            shape_.columns() - corner_[kColumnAxis]};
  }

  void fill_line(Cell first, int length, Axis along, Axis inward) {
    for (int index = 0; index < length; ++index) {
      const Cell home = first + index * shape_.stride(along);
      const Tile tile = goal_[home];
      if (mover_.cell_of(tile) != home) {
        // Behind the slab nothing is locked, so the tile travels there and enters from behind.
        if (shape_.coordinates(mover_.cell_of(tile))[inward] == corner_[inward])
          mover_.push(tile, move_along(inward, 1));
        mover_.carry(tile, home + shape_.stride(inward));
        if (index + 1 < length) {
          mover_.push(tile, move_along(inward, -1));
        } else {
          close_line(home, along, inward);
        }
      }
      mover_.lock(home);
      check_in();
    }
  }

  /// The last cell of a line is a dead end. Its tile gets in only if its neighbour makes way and comes
  /// back, which takes a window of two cells by three. A search over those two tiles finds how.
  void close_line(Cell home, Axis along, Axis inward) {
    const Cell beside = home - shape_.stride(along);
    const int step = shape_.stride(inward);
    const std::array window{beside, home, beside + step, home + step, beside + 2 * step, home + 2 * step};
    const auto is_inside = [&](Cell cell) { return std::ranges::find(window, cell) != window.end(); };
    if (!is_inside(mover_.board().blank())) mover_.bring_blank(beside + step, home + step);

    using Places = std::array<Cell, 3>;  // of the blank, the neighbour and the last tile
    std::deque<std::pair<Places, Moves>> queue{{{mover_.board().blank(), beside, home + step}, {}}};
    std::set<Places> seen;
    for (; queue.front().first[1] != beside || queue.front().first[2] != home; queue.pop_front()) {
      for (const Move move : kMoves) {
        Places places = queue.front().first;
        const auto next = shape_.neighbour(places[0], move);
        if (!next || !is_inside(*next)) continue;
        std::ranges::replace(places, *next, Cell{places[0]});
        places[0] = *next;
        if (seen.insert(places).second)
          queue.emplace_back(places, queue.front().second).second.push_back(move);
      }
    }
    for (const Move move : queue.front().second) mover_.move(move);
  }

  void search_box() {
    const Shape box = remaining_box();
    std::vector<Tile> now;
    std::vector<Tile> wanted;
    for (Cell inner = 0; inner < box.cells(); ++inner) {
      const Cell cell = shape_.cell_at(corner_) + shape_.cell_at(box.coordinates(inner));
      now.push_back(mover_.board()[cell]);
      wanted.push_back(goal_[cell]);
    }
    for (Tile& tile : now)
      tile = static_cast<Tile>(std::ranges::find(wanted, tile) - wanted.begin() + 1) % box.cells();
    static const Solver finisher({.algorithm = "ida", .heuristic = "manhattan", .pruning = Pruning::parent});
    for (const Move move : finisher.solve({box, now}, Board::blank_last(box)).moves) mover_.move(move);
  }

  void check_in() {
    require_few_moves(std::ssize(mover_.moves()));
    if (++placed_ % 16 != 0) return;
    throw_if_stopped(limits_);
    limits_.report({"placing", "tiles", 1.0 * placed_, 1.0 * shape_.cells()});
  }

  Shape shape_;
  const Board& goal_;
  const Limits& limits_;
  TileMover mover_;
  Coordinates corner_{};  ///< the first cell of the unsolved box
  int placed_ = 0;
};

/// The box's moves are the torus's too. What the box cannot solve, it can after one walk round an odd side.
Moves construct_on_torus(Board start, const Board& goal, const Limits& limits) {
  const Shape box = goal.shape().box();
  const auto on_box = [&](const Board& board) {
    return Board(box, {board.tiles().begin(), board.tiles().end()});
  };
  Moves moves;
  for (const Axis axis : kAxes) {
    if (box.side(axis) < 3 || box.side(axis) % 2 == 0 || is_solvable(on_box(start), on_box(goal), limits))
      continue;
    moves.assign(box.side(axis), move_along(axis, 1));
    start.apply(moves);
  }
  for (const Move move : construct_solution(on_box(start), on_box(goal), limits)) extend(moves, move);
  return moves;
}

}  // namespace

void require_few_moves(std::int64_t count) {
  if (count > kMaxMoves)
    throw LimitError(fmt::format("the solution would pass the limit of {} moves", format_count(kMaxMoves)));
}

Moves construct_solution(const Board& start, const Board& goal, const Limits& limits) {
  const Shape& shape = goal.shape();
  if (shape.is_torus() && shape.box().is_plain() && shape.walls().empty() && !shape.box().is_line())
    return construct_on_torus(start, goal, limits);
  if (shape.is_line()) return shortest_path(shape, start.blank(), goal.blank());
  if (!shape.is_plain()) return construct_by_ears(start, goal, limits);
  const std::int64_t expected_moves = kMovesPerStep * manhattan_distance(start, goal, limits);
  require_few_moves(expected_moves);
  constexpr double kBytesPerCell = 32;
  constexpr double kTrivialBytes = 1 << 20;
  if (const double bytes = kBytesPerCell * shape.cells() + 3.0 * static_cast<double>(expected_moves);
      bytes > kTrivialBytes) {
    require_memory(bytes, "the solution", limits);
  }
  const Moves to_corner = shortest_path(shape, goal.blank(), shape.cells() - 1);
  Board cornered = goal;
  cornered.apply(to_corner);
  Moves moves = start == goal ? to_corner : Peeler(start, cornered, limits).solve();
  for (const Move move : reversed(to_corner)) extend(moves, move);
  return moves;
}

void run_constructive(SearchContext& search) {
  search.offer(construct_solution(search.start(), search.goal(), search.limits()));
}

}  // namespace taquin
