#include "notation/picture/motion.hpp"

#include <algorithm>
#include <array>

namespace taquin {
namespace {

constexpr double kSecondsPerMove = 0.35;
// In moves.
constexpr double kRest = 4;
constexpr double kTravel = 0.8;

/// The two poses between which a tile jumps unseen, where the straight way is not clear. It leaves a torus at
/// one edge and comes in at the other. Between layers, and on a graph, it shrinks away and grows again.
std::array<TilePose, 2> jump_of(const Shape& shape, Cell from, Cell to, double time) {
  const int area = shape.rows() * shape.columns();
  if (shape.is_graph() || shape.place(from) / area != shape.place(to) / area)
    return {{{.time = time, .cell = from, .scale = 0}, {.time = time, .cell = to, .scale = 0}}};
  const auto outward = [&](Cell cell, Cell other) {
    const auto along = [&](Axis axis) {
      return std::clamp<double>(shape.coordinate(cell, axis) - shape.coordinate(other, axis), -1, 1);
    };
    return TilePose{time, cell, {along(kColumnAxis), along(kRowAxis)}};
  };
  return {outward(from, to), outward(to, from)};
}

}  // namespace

Motion::Motion(const CellLayout& layout, Board board, std::span<const Move> moves)
    : seconds(kSecondsPerMove * (static_cast<double>(moves.size()) + 2 * kRest)),
      poses(board.shape().cells()) {
  const Shape& shape = board.shape();
  const double beat = kSecondsPerMove / seconds;
  for (Cell cell = 0; cell < shape.cells(); ++cell) poses[board[cell]].push_back({0, cell});
  for (double time = kRest * beat; const Move move : moves) {
    const Cell to = board.blank();
    board.try_move(move);
    const Cell from = board.blank();
    std::vector<TilePose>& track = poses[board[to]];
    track.push_back({time, from});
    if (!layout.is_clear(shape.place(from), shape.place(to))) {
      for (const TilePose& pose : jump_of(shape, from, to, time + kTravel * beat / 2)) track.push_back(pose);
    }
    track.push_back({time + kTravel * beat, to});
    time += beat;
  }
  for (Cell cell = 0; cell < shape.cells(); ++cell) poses[board[cell]].push_back({1, cell});
}

}  // namespace taquin
