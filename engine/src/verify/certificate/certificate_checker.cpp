#include "verify/certificate/certificate_checker.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/disjoint_sets.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

/// Replays loops from the goal, each in time proportional to its length.
class Replay {
 public:
  explicit Replay(const Board& goal)
      : goal_(goal), board_(goal), linked_(goal.shape().cells()), groups_(goal.shape().cells() - 1) {}

  /// What is wrong with the loop, if anything.
  std::optional<std::string> run(const Moves& loop) {
    std::vector<Cell> visited{board_.blank()};
    for (const Move move : loop) {
      if (!board_.try_move(move)) return "takes the blank off the board";
      visited.push_back(board_.blank());
    }
    if (board_.blank() != goal_.blank()) return "does not bring the blank back";
    lowest_ = std::min(lowest_, std::ranges::min(visited));
    highest_ = std::max(highest_, std::ranges::max(visited));

    std::vector<Cell> changed = std::move(visited);
    std::erase_if(changed, [&](Cell cell) { return board_[cell] == goal_[cell]; });
    std::ranges::sort(changed);
    changed.erase(std::ranges::unique(changed).begin(), changed.end());
    if (goal_.shape().is_line() && changed.empty()) return std::nullopt;
    if (changed.size() != 3) return fmt::format("moves {}, not 3", count_of(changed.size(), "tile"));

    for (const Cell cell : changed) groups_ -= linked_.join(changed.front(), cell) ? 1 : 0;
    while (board_[changed[0]] != goal_[changed[0]]) {
      board_.exchange(changed[0], changed[1]);
      board_.exchange(changed[1], changed[2]);
    }
    return std::nullopt;
  }

  /// What the loops so far leave unshown, if anything.
  [[nodiscard]] std::optional<std::string> gap() const {
    if (goal_.shape().is_line()) {
      if (lowest_ > 0 || highest_ < goal_.shape().cells() - 1) return "the blank does not reach both ends";
    } else if (groups_ > 1) {
      return fmt::format("the loops leave the tiles in {} groups, not 1", groups_);
    }
    return std::nullopt;
  }

  [[nodiscard]] int links() const { return goal_.shape().cells() - 1 - groups_; }

 private:
  const Board& goal_;
  Board board_;
  DisjointSets linked_;
  int groups_;
  Cell lowest_ = goal_.blank();
  Cell highest_ = goal_.blank();
};

std::optional<Board> find_broken_invariant(const Board& goal, const Rule& rule, const Limits& limits) {
  // All moves along one axis pass equally many tiles, so one move stands for its axis.
  for (const Move move : goal.shape().moves()) {
    Board board = goal;
    if (board.try_move(move) && !rule.accepts(board, goal, limits)) return board;
  }
  // On a line moves keep the whole order, so even a 3-cycle is out of reach. Elsewhere it is not.
  if (goal.shape().cells() < 4) return std::nullopt;
  const auto tile_cell = [&](int index) { return index < goal.blank() ? index : index + 1; };
  Board turned = goal;
  turned.exchange(tile_cell(0), tile_cell(1));
  turned.exchange(tile_cell(1), tile_cell(2));
  if (rule.accepts(turned, goal, limits) == goal.shape().is_line()) return turned;
  return std::nullopt;
}

}  // namespace

std::optional<Evidence> refute_by_invariant(const Board& goal, const Rule& rule, const Limits& limits) {
  try {
    auto board = find_broken_invariant(goal, rule, limits);
    if (!board) return std::nullopt;
    return Evidence{.counterexample = std::move(board), .summary = "the rule is not the one that moves keep"};
  } catch (const Stopped& stopped) {
    return Evidence{.stop = stopped.reason()};
  }
}

Evidence check_certificate(const Board& goal, const Rule& rule, const LoopSource& next_loop,
                           const Limits& limits) {
  const Shape& shape = goal.shape();
  require_box(shape, "a certificate");
  if (auto refutation = refute_by_invariant(goal, rule, limits)) return *std::move(refutation);
  Replay replay(goal);
  std::uint64_t loops = 0;
  std::uint64_t moves = 0;
  while (const auto loop = next_loop()) {
    if (limits.stopped()) return {.stop = limits.stop()};
    ++loops;
    moves += loop->size();
    if (const auto fault = replay.run(*loop)) return {.summary = fmt::format("loop {} {}", loops, *fault)};
    if (loops % 1024 == 0)
      limits.report({shape.name() + ", certificate", "tiles", 1.0 * replay.links(), shape.cells() - 2.0});
  }
  if (const auto gap = replay.gap()) return {.summary = *gap};
  if (shape.is_line())
    return proof_by_argument(shape, "the blank reaches both ends, and no tile passes another");
  return proof_by_argument(shape,
                           fmt::format("all {} tiles linked by {} ({})", format_count(shape.cells() - 1),
                                       count_of(loops, "3-cycle"), count_of(moves, "move")));
}

}  // namespace taquin
