#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "board/graphs/paths.hpp"
#include "board/rule/disorder.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/scramble.hpp"
#include "taquin/solver.hpp"
#include "verify/certificate/certificate_checker.hpp"
#include "verify/methods.hpp"

namespace taquin {
namespace {

/// A kind of sample: how many there are, and how to make each.
struct Family {
  std::uint64_t count;
  std::function<Board(std::uint64_t index)> make;
};

Board with_blank_at(Board board, Cell cell) {
  board.apply(shortest_path(board.shape(), board.blank(), cell));
  return board;
}

std::vector<Family> families(const Board& goal, std::optional<std::uint64_t> samples, Random& random,
                             const Limits& limits) {
  const int cells = goal.shape().cells();
  const std::uint64_t usual = std::clamp(4'000'000 / cells, 4, 10'000);  // a second or so of work in all
  const std::uint64_t blanks = cells <= 4096 ? cells : usual;
  const auto blank_cell = [=, &random](std::uint64_t index) {
    return static_cast<Cell>(std::cmp_equal(blanks, cells) ? index : random.below(cells));
  };
  const auto exchanged = [&random, cells](Board board) {
    const auto first = static_cast<Cell>(random.below(cells));
    const bool adjacent = random.below(2) == 0;
    board.exchange(first, adjacent ? (first + 1) % cells : static_cast<Cell>(random.below(cells)));
    return board;
  };
  return {
      {1, [&](auto) { return goal; }},
      {usual / 20 + 4, [&](auto) { return random_walk(goal, 1, random); }},
      {usual / 4, [&, exchanged](auto) { return exchanged(goal); }},
      {blanks, [&, blank_cell](auto index) { return with_blank_at(goal, blank_cell(index)); }},
      {blanks,
       [&, blank_cell, exchanged](auto index) { return exchanged(with_blank_at(goal, blank_cell(index))); }},
      {usual / 4, [&](auto index) { return random_walk(goal, 2 + index % 40, random); }},
      {samples.value_or(usual),
       [&](auto index) {
         return index % 4 == 0 ? random_solvable(goal, random, limits)
                               : random_arrangement(goal.shape(), random);
       }},
  };
}

}  // namespace

Evidence sample_hypothesis(const Board& goal, const Hypothesis& hypothesis, const VerifyOptions& options,
                           const Limits& limits) {
  Random random(options.seed);
  const std::vector<Family> all = families(goal, options.samples, random, limits);
  double total = 0;
  for (const Family& family : all) total += static_cast<double>(family.count);
  Evidence evidence;
  std::array<std::array<std::uint64_t, 2>, 2> counts{};  // by claim, then by truth
  std::uint64_t tested = 0;
  try {
    for (const Family& family : all) {
      for (std::uint64_t index = 0; index < family.count; ++index) {
        throw_if_stopped(limits);
        const Board board = family.make(index);
        const bool claimed = hypothesis.accepts(board, goal, limits);
        const bool solvable = is_solvable(board, goal, limits);
        ++counts[claimed ? 1 : 0][solvable ? 1 : 0];
        if (claimed != solvable && !evidence.counterexample) evidence.counterexample = board;
        limits.report({goal.shape().name() + ", sampling", "boards", static_cast<double>(++tested), total});
      }
    }
  } catch (const Stopped& stopped) {
    if (!evidence.counterexample) return {.stop = stopped.reason()};  // with one, the verdict needs no more
  }

  evidence.verdict = evidence.counterexample ? Verdict::refuted : Verdict::supported;
  evidence.arrangements = std::to_string(tested);
  evidence.reachable = std::to_string(counts[0][1] + counts[1][1]);
  evidence.wrongly_accepted = counts[1][0];
  evidence.wrongly_rejected = counts[0][1];
  evidence.rightly_accepted = counts[1][1];
  evidence.rightly_rejected = counts[0][0];
  evidence.summary = fmt::format("{} compared with the proved rule", count_of(tested, "sample"));
  return evidence;
}

Evidence sample_solutions(const Board& goal, const Rule& rule, const VerifyOptions& options,
                          const Limits& limits) {
  const Shape& shape = goal.shape();
  // A random tile is a third of each side from home, and a solution takes about four moves for each step.
  const double typical_moves = 1.0 * shape.cells() * sum_of_sides(shape);
  if (typical_moves > kMaxMoves && !shape.is_line()) {
    throw LimitError(fmt::format("solving a random {} board would pass the limit of {} moves", shape.name(),
                                 format_count(kMaxMoves)));
  }
  if (auto refutation = shape.is_box() ? refute_by_invariant(goal, rule, limits) : std::nullopt)
    return *std::move(refutation);
  constexpr int kSearchedCells = 9;
  const Solver solver({.algorithm = shape.cells() <= kSearchedCells ? "bibfs" : "constructive"});
  const auto count =
      options.samples.value_or(static_cast<std::uint64_t>(std::clamp(1e7 / typical_moves, 1.0, 100.0)));
  Random random(options.seed);
  std::uint64_t moves = 0;
  for (std::uint64_t done = 0; done < count; ++done) {
    const bool is_by_parity = shape.is_box() && !shape.is_line();
    Board board = is_by_parity ? random_arrangement(shape, random) : random_solvable(goal, random);
    if (is_by_parity && !rule.accepts(board, goal)) flip_parity(board);
    if (rule.by_blocks) {
      const Board walked = random_walk(board, std::uint64_t{10} * shape.cells(), random);
      if (!rule.accepts(walked, goal))
        return {.counterexample = walked, .summary = "the rule is not one that moves keep"};
    }
    const Solution solution = solver.solve(board, goal, limits);
    if (solution.status == Status::unsolvable)
      return {.counterexample = board, .summary = "an accepted board has no solution"};
    if (limits.stopped()) return {.stop = limits.stop()};
    if (solution.status != Status::solved) throw LimitError(solution.reason);
    moves += solution.moves.size();
    limits.report({shape.name() + ", solving samples", "boards", static_cast<double>(done + 1),
                   static_cast<double>(count)});
  }
  return {.verdict = Verdict::supported,
          .arrangements = std::to_string(count),
          .reachable = std::to_string(count),
          .wrongly_accepted = 0,
          .wrongly_rejected = 0,
          .summary = fmt::format("{} solved and replayed ({})", count_of(count, "random board"),
                                 count_of(moves, "move"))};
}

}  // namespace taquin
