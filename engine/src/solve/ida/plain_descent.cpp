#include <algorithm>

#include "heuristics/manhattan.hpp"
#include "solve/ida/descent.hpp"

namespace taquin {
namespace {

/// One thread's recursion. `Guide` is Manhattan, which is then inlined, or any SearchHeuristic.
template <typename Guide>
class PlainDescent final : public Descent {
 public:
  PlainDescent(const Walk& walk, const Guide& guide, Iteration& iteration)
      : start_(walk.tree->root()),
        goal_(tile_array(walk.tree->target())),
        direction_(walk.direction),
        guide_(guide),
        iteration_(iteration),
        automaton_(*walk.bounds.automaton),
        cells_(start_.shape().cells()),
        check_interval_(guide.is_built_in() ? Iteration::kCheckInterval : kOwnCheckInterval),
        memo_bytes_(guide.memo_bytes()),
        goal_blank_(walk.tree->target().blank()),
        path_(iteration.bound),
        memos_(iteration.bound + 2) {}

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
    const int estimate = guide_.start({tiles_.data(), cells_}, memos_[left + 1].data());
    if (estimate <= left) visit(board.blank(), state, estimate, left);
    iteration_.check_in(counts_);
  }

 private:
  /// `left` moves remain, and the estimate is within them. Returns whether to go on.
  bool visit(Cell blank, PruningAutomaton::State state, int estimate, int left) {
    if ((std::is_same_v<Guide, Manhattan> ? estimate == 0 : blank == goal_blank_) && tiles_ == goal_)
        [[unlikely]]
      return iteration_.add_solution({path_.begin(), path_.end() - left}, direction_);
    if (left == 0) [[unlikely]]
      return true;
    if (++counts_.expanded == check_interval_ && !iteration_.check_in(counts_)) [[unlikely]]
      return false;
    for (const PruningAutomaton::Edge edge : automaton_.edges(state)) {
      ++counts_.generated;
      const std::uint8_t tile = tiles_[edge.cell];
      const int next_estimate = estimate_after(tile, edge.cell, blank, estimate, left);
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
  }

  int estimate_after(std::uint8_t tile, Cell from, Cell to, int estimate, int left) {
    if constexpr (std::is_same_v<Guide, Manhattan>) {
      return estimate + guide_.change(tile, from, to);
    } else {
      slide(tile, from, to);
      copy_memo(memos_[left + 1], memos_[left], memo_bytes_);
      const int after = guide_.follow({tiles_.data(), cells_}, from, to, estimate, memos_[left].data());
      slide(tile, to, from);
      return after;
    }
  }

  const Board& start_;
  TileArray goal_;
  Direction direction_;
  const Guide& guide_;
  Iteration& iteration_;
  const PruningAutomaton& automaton_;
  std::size_t cells_;
  std::uint64_t check_interval_;
  std::size_t memo_bytes_;
  Cell goal_blank_;
  TileArray tiles_{};
  Moves path_;
  std::vector<Memo> memos_;  ///< that of the node with m moves left is at m + 1
  NodeCounts counts_;
};

}  // namespace

std::unique_ptr<Descent> make_plain_descent(const Walk& walk, Iteration& iteration) {
  const SearchHeuristic& heuristic = *walk.tree->ahead();
  if (const Manhattan* manhattan = heuristic.as_manhattan())
    return std::make_unique<PlainDescent<Manhattan>>(walk, *manhattan, iteration);
  return std::make_unique<PlainDescent<SearchHeuristic>>(walk, heuristic, iteration);
}

}  // namespace taquin
