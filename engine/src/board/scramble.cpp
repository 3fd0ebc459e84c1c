#include "taquin/scramble.hpp"

#include <numeric>

#include "board/goal_boards.hpp"
#include "taquin/blocks.hpp"
#include "taquin/parity.hpp"

namespace taquin {

namespace {

std::vector<Tile> shuffled_tiles(const Shape& shape, Random& random) {
  std::vector<Tile> tiles(shape.cells());
  std::iota(tiles.begin(), tiles.end(), 0);
  random.shuffle(std::span(tiles));
  return tiles;
}

}  // namespace

Board random_arrangement(const Shape& shape, Random& random) {
  return {shape, shuffled_tiles(shape, random)};
}

void flip_parity(Board& board) { board.exchange(board.blank() == 0 ? 1 : 0, board.blank() <= 1 ? 2 : 1); }

Board made_solvable(Board board, const Board& goal, const Limits& limits) {
  if (!goal.shape().is_box()) throw InputError("only on a box does one exchange make every board solvable");
  if (!is_solvable(board, goal, limits)) flip_parity(board);
  return board;
}

Board random_solvable(const Board& goal, Random& random, const Limits& limits) {
  if (!goal.shape().is_box()) return BlockRule(goal).random_board(random);
  if (goal.shape().is_line()) {
    std::vector<Tile> tiles(goal.tiles().begin(), goal.tiles().end());
    tiles.erase(tiles.begin() + goal.blank());
    tiles.insert(tiles.begin() + static_cast<Cell>(random.below(goal.shape().cells())), kBlank);
    return goal.rearranged(std::move(tiles));
  }
  return made_solvable(goal.rearranged(shuffled_tiles(goal.shape(), random)), goal, limits);
}

Board random_target(const Goal& goal, Random& random) {
  if (goal.is_plain()) return goal.board;
  Board target = meeting_board(goal, shuffled_tiles(goal.shape(), random));
  // The tiles that are left over tend to come late, so they are shuffled again.
  std::vector<Cell> free;
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
    if (goal.wanted_in(cell) != Goal::kAny) continue;
    free.push_back(cell);
    target.exchange(cell, free[random.below(free.size())]);
  }
  return target;
}

Board random_walk(Board board, std::uint64_t length, Random& random) {
  std::optional<Move> back;
  const std::span<const Move> moves = board.shape().moves();
  Moves open(moves.size());
  for (std::uint64_t step = 0; step < length && board.shape().cells() > 1; ++step) {
    std::size_t count = 0;
    for (const Move move : moves) {
      if (move != back && board.shape().neighbour(board.blank(), move)) open[count++] = move;
    }
    const Move move = count == 0 && back ? *back : open[random.below(count)];
    board.try_move(move);
    back = opposite(move);
  }
  return board;
}

void scramble_each(const Goal& goal, std::uint64_t count, std::uint64_t seed,
                   std::optional<std::uint64_t> walk, const std::function<void(std::uint64_t, Board)>& take,
                   const Limits& limits) {
  Random random(seed);
  for (std::uint64_t index = 0; index < count; ++index) {
    throw_if_stopped(limits);
    const Board target = random_target(goal, random);
    take(index, walk ? random_walk(target, *walk, random) : random_solvable(target, random, limits));
    limits.report({"scrambling", "boards", static_cast<double>(index + 1), static_cast<double>(count)});
  }
}

}  // namespace taquin
