#include <algorithm>
#include <ranges>

#include "board/graphs/paths.hpp"
#include "solve/constructive/constructive.hpp"
#include "solve/constructive/ears.hpp"

// In the manner of Surynek's BIBOX (2009). The last ear of a block is filled and closed, then the one before,
// until only the core is open.
namespace taquin {
namespace {

class EarSolver {
 public:
  EarSolver(const Board& start, const Limits& limits)
      : shape_(start.shape()),
        limits_(limits),
        board_(start),
        cells_(start.cells_by_tile()),
        is_open_(cells_.size()),
        towards_(cells_.size(), kUnseen) {}

  void walk(std::span<const Move> moves) {
    for (const Move move : moves) {
      const Cell to = board_.blank();
      board_.try_move(move);
      cells_[board_[to]] = to;
      extend(moves_, move);
    }
  }

  /// With the blank at home, where it is again afterwards.
  void solve(const Block& block, const Board& final_goal) {
    if (holds(final_goal, block.cells)) return;
    Board goal = final_goal;
    const auto [core, ears] = decompose_into_ears(shape_, block);
    const Moves to_core = shortest_path(shape_, goal.blank(), core.front());
    goal.apply(to_core);
    walk(to_core);
    set_open(block.cells, true);
    set_open({&block.entry, 1}, true);
    for (const auto& ear : std::views::reverse(ears)) fill(ear, goal);
    bring_blank(core.front());
    finish(std::span(core).subspan(1), goal);
    set_open(core, false);
    walk(reversed(to_core));
  }

  Moves take_moves() { return std::move(moves_); }

 private:
  static constexpr Cell kUnseen = -1;

  [[nodiscard]] bool holds(const Board& goal, std::span<const Cell> cells) const {
    return std::ranges::all_of(cells, [&](Cell cell) { return board_[cell] == goal[cell]; });
  }

  void set_open(std::span<const Cell> cells, bool open) {
    for (const Cell cell : cells) is_open_[cell] = open;
  }

  void step_to(Cell cell) {
    const auto leads_there = [&](Move move) { return shape_.neighbour(board_.blank(), move) == cell; };
    walk({std::ranges::find_if(shape_.moves(), leads_there), 1});
  }

  /// A shortest way through open cells, without `from`. No one cell cuts those, so `kept` cannot bar it.
  std::vector<Cell> route(Cell from, Cell to, Cell kept = kUnseen) {
    std::vector<Cell> queue{to};
    towards_[to] = to;
    for (std::size_t at = 0; towards_[from] == kUnseen; ++at) {
      for (const Move move : shape_.moves()) {
        const auto next = shape_.neighbour(queue[at], move);
        if (!next || *next == kept || !is_open_[*next] || towards_[*next] != kUnseen) continue;
        towards_[*next] = queue[at];
        queue.push_back(*next);
      }
    }
    std::vector<Cell> cells;
    for (; from != to; from = towards_[from]) cells.push_back(towards_[from]);
    for (const Cell cell : queue) towards_[cell] = kUnseen;
    return cells;
  }

  void bring_blank(Cell target, Cell kept = kUnseen) {
    for (const Cell cell : route(board_.blank(), target, kept)) step_to(cell);
  }

  void carry(Tile tile, Cell target) {
    for (const Cell cell : route(cells_[tile], target)) {
      bring_blank(cell, cells_[tile]);
      step_to(cells_[tile]);
    }
  }

  /// Moves every tile of a path on by one, and takes in the one at `inlet`. `kept` stays where it is.
  template <typename Path>
  void shift(const Path& from_outlet, Cell outlet, Cell inlet, Cell kept) {
    bring_blank(outlet, kept);
    for (const Cell cell : from_outlet) step_to(cell);
    step_to(inlet);
  }

  /// Turns an ear until a tile comes out at its back, and then turns it back without that tile.
  void pull_out(Tile tile, const Ear& ear) {
    const auto turns = ear.cells.end() - std::ranges::find(ear.cells, cells_[tile]);
    if (turns == 0) return;
    for (int turn = 0; turn < turns; ++turn)
      shift(std::views::reverse(ear.cells), ear.back, ear.front, kUnseen);
    const auto is_aside = [&](Move move) {
      const auto cell = shape_.neighbour(ear.back, move);
      return cell && is_open_[*cell] && *cell != ear.front;
    };
    carry(tile,
          shape_.neighbour(ear.back, *std::ranges::find_if(shape_.moves(), is_aside)).value_or(ear.back));
    for (int turn = 0; turn < turns; ++turn) shift(ear.cells, ear.front, ear.back, cells_[tile]);
  }

  void fill(const Ear& ear, const Board& goal) {
    if (std::ranges::count(ear.cells, board_.blank()) > 0) bring_blank(ear.front);
    set_open(ear.cells, false);
    if (holds(goal, ear.cells)) return;
    for (auto home = ear.cells.rbegin(); home != ear.cells.rend(); ++home) {
      throw_if_stopped(limits_);
      require_few_moves(std::ssize(moves_));
      pull_out(goal[*home], ear);
      carry(goal[*home], ear.front);
      shift(std::views::reverse(ear.cells), ear.back, ear.front, ear.front);
    }
  }

  void finish(std::span<const Cell> core, const Board& goal) {
    Permutation wanted(core.size());
    for (int slot = 0; slot < std::ssize(core); ++slot)
      wanted[std::ranges::find(core, cells_[goal[core[slot]]]) - core.begin()] = slot;
    walk(loop_with_effect(wanted, generating_loops(shape_, board_.blank(), core), limits_));
  }

  const Shape& shape_;
  const Limits& limits_;
  Board board_;
  std::vector<Cell> cells_;  ///< by tile
  std::vector<bool> is_open_;
  std::vector<Cell> towards_;  ///< during a search, by cell: the next on its way
  Moves moves_;
};

}  // namespace

Moves construct_by_ears(const Board& start, const Board& goal, const Limits& limits) {
  EarSolver solver(start, limits);
  solver.walk(shortest_path(goal.shape(), start.blank(), goal.blank()));
  const BlockRule rule(goal);
  for (const Block& block : rule.blocks()) solver.solve(block, goal);
  return solver.take_moves();
}

}  // namespace taquin
