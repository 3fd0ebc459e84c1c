#include "solve/beam/windows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "board/graphs/paths.hpp"
#include "board/packing/board_hash.hpp"
#include "board/rule/disorder.hpp"
#include "solve/beam/beam_guide.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

/// The box of a window, and the cell that the blank ends in.
std::pair<Shape, Cell> frame_of(const Shape& shape, Cell blank, std::span<const Move> moves, int margin) {
  if (!shape.is_plain()) {
    for (const Move move : moves) blank = shape.neighbour(blank, move).value();
    return {shape, blank};
  }
  Coordinates at = shape.coordinates(blank);
  Coordinates low = at;
  Coordinates high = at;
  for (const Move move : moves) {
    const Axis axis = axis_of(move);
    at[axis] += sign_of(move);
    low[axis] = std::min(low[axis], at[axis]);
    high[axis] = std::max(high[axis], at[axis]);
  }
  Coordinates sides{};
  for (const Axis axis : kAxes) {
    const int first = std::max(low[axis] - margin, 0);
    sides[axis] = std::min(high[axis] + margin + 1, shape.side(axis)) - first;
    at[axis] -= first;
  }
  const Shape box(sides);
  return {box, box.cell_at(at)};
}

/// Fewer moves to the same end, if a beam finds them. Throws Stopped.
std::optional<Moves> shortcut(SearchContext& search, Cell blank, std::span<const Move> moves,
                              std::size_t width) {
  constexpr int kMostCells = 300;  // past that, the ways take longer to list than the beam to run
  const Shape shape = Window::shape_of(search.goal().shape(), blank, moves, 1);
  if (shape.cells() > kMostCells || !BeamGuide::suits(shape)) return std::nullopt;
  const auto [start, goal] = Window::of(search.goal().shape(), blank, moves, 1);
  if (manhattan_distance(start, goal) == std::ssize(moves)) return std::nullopt;
  const BeamGuide guide(goal);
  const auto beam =
      guide.make({start, goal, width, static_cast<int>(moves.size()) - 1, &search.limits(), true});
  while (beam->advance(width)) continue;
  search.count(beam->expanded(), beam->generated());
  return beam->distance() == 0 ? std::optional(beam->moves()) : std::nullopt;
}

/// Windows of `length` side by side, of which the first ends at `offset`. Those that are done by the deadline
/// count. Returns the moves saved.
int improve_each_window(SearchContext& search, std::size_t length, std::size_t offset, std::size_t width) {
  const Moves moves = search.so_far().moves;
  std::vector<std::pair<Cell, std::span<const Move>>> windows;
  Cell blank = search.start().blank();
  for (std::size_t begin = 0, end = offset; begin < moves.size(); begin = std::exchange(end, end + length)) {
    windows.emplace_back(blank, std::span(moves).subspan(begin, std::min(end, moves.size()) - begin));
    for (const Move move : windows.back().second)
      blank = search.goal().shape().neighbour(blank, move).value();
  }
  std::vector<std::optional<Moves>> shortcuts(windows.size());
  try {
    for_ranges(windows.size(), 1, [&](std::size_t at, std::size_t) {
      throw_if_stopped(search.limits());
      shortcuts[at] = shortcut(search, windows[at].first, windows[at].second, width);
      search.limits().report({fmt::format("shortening {} moves", moves.size()), "nodes",
                              static_cast<double>(search.generated())});
    });
  } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch)
    // It is thrown again below, once the work so far is kept.
  }
  Moves shorter;
  for (std::size_t at = 0; at < windows.size(); ++at) {
    for (const Move move : shortcuts[at] ? std::span<const Move>(*shortcuts[at]) : windows[at].second)
      extend(shorter, move);
  }
  const auto saved = static_cast<int>(moves.size() - shorter.size());
  if (saved > 0) search.offer(std::move(shorter));
  throw_if_stopped(search.limits());
  return saved;
}

}  // namespace

Shape Window::shape_of(const Shape& shape, Cell blank, std::span<const Move> moves, int margin) {
  return frame_of(shape, blank, moves, margin).first;
}

Window Window::of(const Shape& shape, Cell blank, std::span<const Move> moves, int margin) {
  const auto [box, end] = frame_of(shape, blank, moves, margin);
  Window window{Board::in_order(box, end), Board::in_order(box, end)};
  window.start.apply(reversed({moves.begin(), moves.end()}));
  return window;
}

Moves without_loops(Board board, const Moves& moves, const Limits& limits) {
  constexpr std::size_t kTrivialMoves = 1 << 15;
  if (moves.size() > kTrivialMoves)
    require_memory(25.0 * static_cast<double>(moves.size()), "dropping loops", limits);
  const BoardHash board_hash(board.shape().cells());
  Moves kept;
  std::vector<std::uint64_t> hashes{0};  // of the boards along `kept`
  // 1 more than a place in `hashes`. Boards leave in the reverse of the order that they came in, so emptying
  // a slot breaks no other board's chain of probes.
  std::vector<std::uint32_t> places(std::bit_ceil(2 * moves.size() + 2));
  const auto place_of = [&](std::uint64_t hash) -> std::uint32_t& {
    std::size_t slot = hash >> 32 & (places.size() - 1);
    while (places[slot] != 0 && hashes[places[slot] - 1] != hash) slot = (slot + 1) & (places.size() - 1);
    return places[slot];
  };
  place_of(0) = 1;
  auto move = moves.begin();
  for (; move != moves.end() && ((move - moves.begin()) % (1 << 16) != 0xffff || !limits.stopped()); ++move) {
    const Cell to = board.blank();
    board.try_move(*move);
    const std::uint64_t hash = hashes.back() + board_hash.change(board[to], board.blank(), to);
    std::uint32_t& place = place_of(hash);
    if (place == 0) {
      kept.push_back(*move);
      hashes.push_back(hash);
      place = hashes.size();
    }
    for (; hashes.size() > place; hashes.pop_back()) place_of(hashes.back()) = 0;
    kept.resize(place - 1);
  }
  kept.insert(kept.end(), move, moves.end());
  return kept;
}

void improve_by_windows(SearchContext& search) {
  constexpr std::size_t kShortest = 40;
  constexpr std::size_t kLongest = 320;
  constexpr double kWidestInWindow = 1e5;
  const Shape& shape = search.goal().shape();
  const auto length_now = [&] { return static_cast<std::size_t>(search.best_length().value()); };
  if (length_now() < 2 * kShortest || (!shape.is_plain() && !BeamGuide::suits(shape))) return;
  const double room = static_cast<double>(available_memory(search.limits())) / 2 / thread_count() / 2000;
  Random random(1);
  for (std::size_t width = 64;
       static_cast<double>(width) < std::min(room, kWidestInWindow) && !search.is_proved();) {
    std::size_t saved = 0;
    for (std::size_t length = kShortest; length <= std::min(kLongest, length_now() / 2); length *= 2)
      saved += improve_each_window(search, length, 1 + random.below(length), width);
    // While narrow beams still find much, other windows pay better than wider beams.
    if (saved * 100 < length_now()) width *= 2;
  }
  if (room < kWidestInWindow) search.notes().early_end = kNoRoomForBeam;
}

}  // namespace taquin
