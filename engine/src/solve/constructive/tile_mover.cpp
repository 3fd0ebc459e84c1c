#include "solve/constructive/tile_mover.hpp"

#include <cstdlib>
#include <stdexcept>
#include "board/graphs/paths.hpp"

namespace taquin {

TileMover::TileMover(Board start, const Board& goal)
    : board_(std::move(start)),
      cells_(board_.cells_by_tile()),
      homes_(goal.cells_by_tile()),
      locked_(cells_.size()),
      way_(cells_.size()) {
  const Shape& shape = board_.shape();
  coordinates_.reserve(cells_.size());
  for (Cell cell = 0; cell < shape.cells(); ++cell) coordinates_.push_back(shape.coordinates(cell));
  for (const Move move : kMoves)
    offsets_[static_cast<int>(move)] = sign_of(move) * shape.stride(axis_of(move));
}

void TileMover::move(Move move) {
  const Cell from = after(board_.blank(), move);
  cells_[board_[from]] = board_.blank();
  board_.exchange(from, board_.blank());
  extend(moves_, move);
}

bool TileMover::step_towards(Cell target, Cell kept) {
  // Every step shifts some tile. Of the steps that lead on, the best shifts one towards a distant home.
  const Cell blank = board_.blank();
  std::optional<Move> best;
  int best_gain = 0;
  for (const Axis axis : kAxes) {
    const int gap = coordinates_[target][axis] - coordinates_[blank][axis];
    if (gap == 0) continue;
    const Move step = move_along(axis, gap);
    const Cell next = after(blank, step);
    if (next == kept || locked_[next]) continue;
    const int gain = sign_of(step) * (coordinates_[next][axis] - coordinates_[homes_[board_[next]]][axis]);
    if (best && gain <= best_gain) continue;
    best = step;
    best_gain = gain;
  }
  if (best) move(*best);
  return best.has_value();
}

void TileMover::search_way(Cell target, Cell kept) {
  queue_.assign(1, target);
  way_[target] = 1;
  for (std::size_t at = 0; way_[board_.blank()] == 0; ++at) {
    if (at == queue_.size()) throw std::logic_error("the blank is shut in");
    for (const Move step : kMoves) {
      const int place = coordinates_[queue_[at]][axis_of(step)] + sign_of(step);
      if (place < 0 || place == board_.shape().side(axis_of(step))) continue;
      const Cell next = after(queue_[at], step);
      if (next == kept || locked_[next] || way_[next] != 0) continue;
      way_[next] = 1 + static_cast<int>(opposite(step));
      queue_.push_back(next);
    }
  }
  while (board_.blank() != target) move(kMoves[way_[board_.blank()] - 1]);
  for (const Cell cell : queue_) way_[cell] = 0;
}

void TileMover::bring_blank(Cell target, Cell kept) {
  while (step_towards(target, kept)) {
  }
  // Only `kept` or the rim of the locked cells can be in the way, so this search stays small.
  if (board_.blank() != target) search_way(target, kept);
}

void TileMover::push(Tile tile, Move direction) {
  bring_blank(after(cells_[tile], direction), cells_[tile]);
  move(opposite(direction));
}

void TileMover::carry(Tile tile, Cell target) {
  while (cells_[tile] != target) {
    const Coordinates& at = coordinates_[cells_[tile]];
    Move best{};
    std::pair<int, int> best_score{-2, 0};
    for (const Axis axis : kAxes) {
      const int gap = coordinates_[target][axis] - at[axis];
      if (gap == 0) continue;
      const int blank_ahead = (coordinates_[board_.blank()][axis] - at[axis]) * (gap > 0 ? 1 : -1);
      const std::pair score(blank_ahead > 0 ? 1 : blank_ahead < 0 ? -1 : 0, std::abs(gap));
      if (score <= best_score) continue;
      best = move_along(axis, gap);
      best_score = score;
    }
    push(tile, best);
  }
}

}  // namespace taquin
