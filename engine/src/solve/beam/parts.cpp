#include <algorithm>
#include <ranges>

#include "board/graphs/paths.hpp"
#include "board/rule/disorder.hpp"
#include "solve/beam/beam.hpp"
#include "solve/beam/beam_guide.hpp"
#include "solve/beam/windows.hpp"
#include "solve/constructive/constructive.hpp"

namespace taquin {
namespace {

/// How many of a solution's first moves finish some outer cells, so that the rest keeps to a smaller box.
std::size_t moves_of_first_part(const Board& board, const Moves& moves) {
  const Shape& shape = board.shape();
  std::vector<Cell> blanks{board.blank()};
  blanks.reserve(moves.size() + 1);
  for (const Move move : moves) blanks.push_back(shape.neighbour(blanks.back(), move).value());
  const auto needs_whole = [&](std::size_t count) {
    return Window::shape_of(shape, blanks[count], std::span(moves).subspan(count), 0) == shape;
  };
  const auto counts = std::views::iota(std::size_t{0}, moves.size());
  return std::ranges::partition_point(counts, needs_whole) - counts.begin();
}

class PartSolver {
 public:
  PartSolver(SearchContext& search, const Moves& moves, std::size_t width)
      : search_(search), width_(width), rest_{search.start(), search.goal()} {
    play(moves);
  }

  Moves solve() && {
    for (bool is_stuck = true; rest_.start != rest_.goal; is_stuck = false) {
      if (Displacements::suits(rest_.goal.shape()) && !search_.limits().stopped()) run_beams(is_stuck);
      if (rest_.start != rest_.goal) close_slab();
    }
    return std::move(moves_);
  }

 private:
  void play(std::span<const Move> moves) {
    rest_.start.apply(moves);
    for (const Move move : moves) extend(moves_, move);
  }

  /// While most tiles are far from home, a beam that is stuck has only sorted those near the blank. So the
  /// blank walks elsewhere, for as long as that gains more than the constructive solver would.
  void run_beams(bool is_stuck) {
    constexpr int kMostMovesForAStep = 3;
    constexpr int kMostFailures = 3;
    const Shape shape = rest_.goal.shape();
    const BeamGuide guide(rest_.goal);
    for (int failures = 0; failures < kMostFailures && !search_.limits().stopped(); is_stuck = true) {
      const std::int64_t before = manhattan_distance(rest_.start, rest_.goal);
      if (is_stuck && before < 2 * std::int64_t{shape.cells()}) return;
      Moves moves =
          shortest_path(shape, rest_.start.blank(),
                        is_stuck ? static_cast<Cell>(random_.below(shape.cells())) : rest_.start.blank());
      Board start = rest_.start;
      start.apply(moves);
      const auto beam = guide.make({start, rest_.goal, width_});
      while (!search_.limits().stopped() && beam->advance(width_)) continue;
      search_.count(beam->expanded(), beam->generated());
      for (const Move move : beam->moves()) moves.push_back(move);
      const bool pays =
          beam->distance() == 0 || std::ssize(moves) < kMostMovesForAStep * (before - beam->distance());
      if (pays) play(moves);
      failures = pays ? 0 : failures + 1;
    }
  }

  void close_slab() {
    const Shape shape = rest_.goal.shape();
    const Moves placing = construct_solution(rest_.start, rest_.goal, {});
    const bool has_parts = shape.is_plain() && Displacements::suits(shape) && !search_.limits().stopped();
    const std::size_t count = has_parts ? moves_of_first_part(rest_.start, placing) : placing.size();
    play(std::span(placing).first(count));
    rest_ = Window::of(shape, rest_.start.blank(), std::span(placing).subspan(count), 0);
  }

  SearchContext& search_;
  std::size_t width_;
  Window rest_;
  Moves moves_;
  Random random_{width_};
};

}  // namespace

Moves finish_by_parts(SearchContext& search, const Moves& moves, std::size_t width) {
  return PartSolver(search, moves, width).solve();
}

}  // namespace taquin
