#include "study/shuffles.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "taquin/scramble.hpp"

namespace taquin::cli {
namespace {

constexpr int kCells = 9;
constexpr std::uint64_t kArrangements = 362'880;       // 9!
constexpr std::uint64_t kSamples = 5 * kArrangements;  // ten for each solvable board

std::size_t rank_of(const Board& board) {
  std::size_t rank = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    rank = rank * (kCells - cell) + std::ranges::count_if(board.tiles().subspan(cell),
                                                          [&](Tile later) { return later < board[cell]; });
  }
  return rank;
}

std::vector<bool> reachable_from(const Board& goal) {
  std::vector<bool> reached(kArrangements);
  reached[rank_of(goal)] = true;
  for (std::vector<Board> open{goal}; !open.empty();) {
    const Board board = std::move(open.back());
    open.pop_back();
    for (const Move move : kMoves) {
      Board next = board;
      if (!next.try_move(move) || reached[rank_of(next)]) continue;
      reached[rank_of(next)] = true;
      open.push_back(std::move(next));
    }
  }
  return reached;
}

/// By Wilson and Hilferty's cube root, which is all but exact for so many degrees of freedom.
double upper_tail(double chi_square, double freedom) {
  const double variance = 2 / (9 * freedom);
  return std::erfc((std::cbrt(chi_square / freedom) - (1 - variance)) / std::sqrt(2 * variance)) / 2;
}

ShuffleResult count(ShuffleResult result, const std::vector<bool>& reachable,
                    const std::function<Board()>& next) {
  std::vector<std::uint64_t> times(kArrangements);
  for (std::uint64_t made = 0; made < result.boards; ++made) ++times[rank_of(next())];
  std::vector<std::uint64_t> solvable;
  for (std::size_t rank = 0; rank < kArrangements; ++rank) {
    if (reachable[rank]) solvable.push_back(times[rank]);
    if (!reachable[rank]) result.unsolvable += times[rank];
  }
  result.fewest = std::ranges::min(solvable);
  result.most = std::ranges::max(solvable);
  if (result.method == "exact") return result;
  const auto kinds = static_cast<double>(solvable.size());
  const double expected = static_cast<double>(result.boards - result.unsolvable) / kinds;
  double sum = 0;
  for (const std::uint64_t seen : solvable)
    sum += std::pow(static_cast<double>(seen) - expected, 2) / expected;
  result.chi_square = sum;
  result.p_value = upper_tail(sum, kinds - 1);
  return result;
}

}  // namespace

std::vector<ShuffleResult> compare_shuffles() {
  constexpr int kWalk = 20;
  const Board goal = Board::blank_last({3, 3});
  const std::vector<bool> reachable = reachable_from(goal);
  std::vector<Tile> tiles(kCells);
  std::iota(tiles.begin(), tiles.end(), 0);
  const auto next_arrangement = [&] {
    std::ranges::next_permutation(tiles);
    return Board(goal.shape(), tiles);
  };
  Random random(1);
  return {count({"naive", "exact", kArrangements}, reachable, next_arrangement),
          count({"scramble", "exact", kArrangements}, reachable,
                [&] { return made_solvable(next_arrangement(), goal); }),
          count({"scramble", "sampled", kSamples}, reachable, [&] { return random_solvable(goal, random); }),
          count({"walk of 20 or 21 moves", "sampled", kSamples}, reachable,
                [&] { return random_walk(goal, kWalk + random.below(2), random); })};
}

}  // namespace taquin::cli
