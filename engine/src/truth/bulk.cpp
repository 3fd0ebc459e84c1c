#include "taquin/bulk.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>

#include "board/rule/disorder.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/parity.hpp"
#include "truth/row_checker.hpp"

namespace taquin {
namespace {

void require_room_for(const BoardRows& boards, std::size_t answers) {
  if (answers != boards.count)
    throw InputError(fmt::format("there are {} boards, and room for {} answers", boards.count, answers));
}

Board board_in(const BoardRows& rows, std::size_t index, const Goal* with_faces) {
  std::vector<Tile> tiles(rows.shape.cells());
  rows.read(index, tiles);
  try {
    if (with_faces == nullptr) return {rows.shape, std::move(tiles)};
    Board board = Board::of_faces(rows.shape, std::move(tiles));
    with_faces->require_suits(board);
    return board;
  } catch (const InputError& error) {
    if (rows.count == 1) throw;
    throw InputError(fmt::format("board {}: {}", index, error.what()));
  }
}

}  // namespace

Board BoardRows::board(std::size_t index) const { return board_in(*this, index, nullptr); }
Board BoardRows::board(std::size_t index, const Goal& goal) const {
  return board_in(*this, index, goal.board.has_faces() ? &goal : nullptr);
}

RowChecker::RowChecker(const BoardRows& rows, const Goal& goal) : rows_(rows), goal_(goal) {
  const Shape& shape = rows.shape;
  if (shape != goal.shape()) require_same_shape(Board::blank_last(shape), goal.board);
  if (goal.is_plain() && (!shape.is_box() || shape.is_line())) rule_.emplace(goal.board);
  for (Cell cell = 0; cell < shape.cells() && shape.cells() <= Topology::kMaxCells; ++cell) {
    homes_[goal.board[cell]] = cell;
    if (shape.distance(cell, goal.board.blank()) % 2 == 1) odd_cells_ |= only(cell);
  }
}

bool RowChecker::is_solvable(std::size_t index, TileArray& tiles) const {
  const int cells = rows_.shape.cells();
  if (rule_ || cells > Topology::kMaxCells || !goal_.is_plain() || goal_.board.has_faces()) {
    const Board board = rows_.board(index, goal_);
    if (cells <= Topology::kMaxCells) tiles = tile_array(board);
    return rule_ ? rule_->accepts(board) : taquin::is_solvable(board, goal_);
  }
  std::array<Tile, Topology::kMaxCells> given;
  rows_.read(index, std::span(given).first(cells));
  CellSet seen = 0;
  CellSet blanks = 0;
  int inversions = 0;  // with the blank, so they have the parity of the exchanges
  for (Cell cell = 0; cell < cells; ++cell) {
    if (given[cell] < 0 || given[cell] >= cells) break;
    tiles[cell] = given[cell];
    inversions += std::popcount(seen >> homes_[given[cell]]);
    seen |= only(homes_[given[cell]]);
    blanks |= given[cell] == kBlank ? only(cell) : 0;
  }
  if (std::popcount(seen) != cells)
    return taquin::is_solvable(rows_.board(index), goal_);  // which names the fault
  return (inversions + std::popcount(blanks & odd_cells_)) % 2 == 0;
}

void for_each_row(const BoardRows& rows, std::size_t grain, const Limits& limits,
                  const std::function<void(std::size_t)>& body) {
  std::mutex mutex;
  std::atomic<std::size_t> first_fault = SIZE_MAX;
  std::exception_ptr fault;
  run_on_threads(limits, [&] {
    for_ranges(rows.count, grain, [&](std::size_t index, std::size_t end) {
      throw_if_stopped(limits);
      try {
        for (; index < end && index < first_fault; ++index) body(index);
      } catch (const InputError&) {
        const std::scoped_lock lock(mutex);
        if (index < first_fault) fault = std::current_exception();
        first_fault = std::min<std::size_t>(first_fault, index);
      }
    });
  });
  if (fault) std::rethrow_exception(fault);
}

void are_solvable(const BoardRows& boards, const Goal& goal, std::span<bool> answers, const Limits& limits) {
  require_room_for(boards, answers.size());
  const RowChecker checker(boards, goal);
  for_each_row(boards, 1 + (1 << 17) / boards.shape.cells(), limits, [&](std::size_t index) {
    TileArray tiles;
    answers[index] = checker.is_solvable(index, tiles);
  });
}

void meet_goal(const BoardRows& boards, const Goal& goal, std::span<bool> answers, const Limits& limits) {
  require_room_for(boards, answers.size());
  const RowChecker checker(boards, goal);
  const bool is_small = goal.is_plain() && boards.shape.cells() <= Topology::kMaxCells;
  for_each_row(boards, 1 + (1 << 17) / boards.shape.cells(), limits, [&](std::size_t index) {
    TileArray tiles;
    answers[index] = is_small
                         ? checker.is_solvable(index, tiles) &&
                               std::equal(goal.board.tiles().begin(), goal.board.tiles().end(), tiles.begin())
                         : goal.is_met_by(boards.board(index, goal));
  });
}

void estimate_all(const BoardRows& boards, const Goal& goal, const Heuristic& heuristic,
                  std::span<int> answers, const Limits& limits) {
  require_room_for(boards, answers.size());
  require_searchable(boards.shape);
  const RowChecker checker(boards, goal);
  for_each_row(boards, 256, limits, [&](std::size_t index) {
    TileArray tiles;
    answers[index] = checker.is_solvable(index, tiles)
                         ? heuristic.estimate({tiles.data(), goal.board.tiles().size()})
                         : -1;
  });
}

}  // namespace taquin
