#include <algorithm>

#include "solve/ida/descent.hpp"
#include "solve/ida/followers.hpp"

namespace taquin {
namespace {

/// One thread's recursion.
template <typename Follower>
class PlainDescent final : public Descent {
 public:
  PlainDescent(const Walk& walk, Follower follower, Iteration& iteration)
      : start_(walk.tree->root()),
        goal_(tile_array(walk.tree->target())),
        direction_(walk.direction),
        follower_(std::move(follower)),
        iteration_(iteration),
        automaton_(*walk.bounds.automaton),
        cells_(start_.shape().cells()),
        check_interval_(walk.tree->ahead()->is_built_in() ? Iteration::kCheckInterval : kOwnCheckInterval),
        goal_blank_(walk.tree->target().blank()),
        path_(iteration.bound) {}

  void search_below(const Moves& prefix) override {
    PruningAutomaton::State state = automaton_.start(start_.blank());
    for (const Move move : prefix) {
      const auto edges = automaton_.edges(state);
      const auto edge = std::ranges::find(edges, move, &PruningAutomaton::Edge::move);
      if (edge == edges.end()) return;
      state = edge->next;
    }
    Board board = start_;
    board.apply(prefix);
    std::ranges::copy(prefix, path_.begin());
    tiles_ = tile_array(board);
    const int left = iteration_.bound - static_cast<int>(prefix.size());
    const int estimate = follower_.start({tiles_.data(), cells_}, iteration_.bound - left);
    if (estimate <= left) visit(board.blank(), state, estimate, left);
    iteration_.check_in(counts_);
  }

 private:
  /// `left` moves remain, and the estimate is within them. Returns whether to go on.
  bool visit(Cell blank, PruningAutomaton::State state, int estimate, int left) {
    if ((Follower::kIsZeroAtGoal ? estimate == 0 : blank == goal_blank_) && tiles_ == goal_) [[unlikely]]
      return iteration_.add_solution({path_.begin(), path_.end() - left}, direction_);
    if (left == 0) [[unlikely]]
      return true;
    if (++counts_.expanded == check_interval_ && !iteration_.check_in(counts_)) [[unlikely]]
      return false;
    for (const PruningAutomaton::Edge edge : automaton_.edges(state)) {
      ++counts_.generated;
      const std::uint8_t tile = tiles_[edge.cell];
      const int next_estimate = follower_.after(tiles_, edge.cell, blank, estimate, iteration_.bound - left);
      if (next_estimate >= left) continue;
      slide(tile, edge.cell, blank);
      path_.end()[-left] = edge.move;
      if (!visit(edge.cell, edge.next, next_estimate, left - 1)) return false;
      slide(tile, blank, edge.cell);
    }
    return true;
  }

  void slide(std::uint8_t tile, Cell from, Cell to) {
    tiles_[to] = tile;
    tiles_[from] = kBlank;
    follower_.slide(tile, from, to);
  }

  const Board& start_;
  TileArray goal_;
  Direction direction_;
  Follower follower_;
  Iteration& iteration_;
  const PruningAutomaton& automaton_;
  std::size_t cells_;
  std::uint64_t check_interval_;
  Cell goal_blank_;
  TileArray tiles_{};
  Moves path_;
  NodeCounts counts_;
};

}  // namespace

std::unique_ptr<Descent> make_plain_descent(const Walk& walk, Iteration& iteration) {
  return with_follower(*walk.tree->ahead(), walk.tree->root().tiles().size(), iteration.bound,
                       [&]<typename Follower>(Follower follower) -> std::unique_ptr<Descent> {
                         return std::make_unique<PlainDescent<Follower>>(walk, std::move(follower),
                                                                         iteration);
                       });
}

}  // namespace taquin
