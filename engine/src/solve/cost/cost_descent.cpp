#include <algorithm>

#include "solve/cost/cost_iteration.hpp"
#include "solve/ida/followers.hpp"
#include "solve/ida/iteration.hpp"
#include "solve/search_resources.hpp"

namespace taquin {
namespace {

constexpr int kDeepestWalk = 20'000;  // bounds the recursion

/// What the two recursions share: the board, the path, and the test of a child.
class CostWalker {
 protected:
  CostWalker(SearchContext& search, const SearchHeuristic& heuristic, CostIteration& iteration)
      : tiles_(tile_array(search.start())),
        goal_(tile_array(search.goal())),
        cells_(search.goal().tiles().size()),
        goal_blank_(search.goal().blank()),
        iteration_(iteration),
        weight_(iteration.weight),
        split_depth_(iteration.split_depth),
        limit_(iteration.limit()),
        tickets_(iteration),
        check_interval_(heuristic.is_built_in() ? Iteration::kCheckInterval : kOwnCheckInterval) {}

  [[nodiscard]] bool is_goal(Cell blank) const { return blank == goal_blank_ && tiles_ == goal_; }

  /// Whether a child is to be walked by this thread. Above the subtrees all threads must agree.
  bool admits(int cost, int estimate, int depth) {
    ++counts_.generated;
    const int priority = weight_.priority(cost, estimate);
    if (priority > limit_ && (depth > split_depth_ || priority > iteration_.threshold)) {
      least_cut_ = std::min(least_cut_, priority);
      return false;
    }
    if (depth > kDeepestWalk) [[unlikely]]
      give_up();
    return depth != split_depth_ || tickets_.claim();
  }

  // These return whether to go on.
  bool expand() { return ++counts_.expanded != check_interval_ || check_in(); }
  bool check_in() {
    limit_ = iteration_.limit();
    return iteration_.check_in(counts_, least_cut_);
  }
  bool arrive(Moves path) { return iteration_.add_solution(std::move(path)) && check_in(); }

  TileArray tiles_;
  TileArray goal_;
  std::size_t cells_;

 private:
  [[noreturn, gnu::noinline]] void give_up() const {
    throw LimitError(weight_.is_one() ? "the search would go too deep"
                                      : "the search would go too deep: try a lower weight");
  }

  Cell goal_blank_;
  CostIteration& iteration_;
  Weight weight_;
  int split_depth_;
  int limit_;
  int least_cut_ = CostIteration::kNever;
  Tickets tickets_;
  std::uint64_t check_interval_;
  NodeCounts counts_;
};

template <typename Follower>
class SingleMoveWalker : CostWalker {
 public:
  SingleMoveWalker(SearchContext& search, const SearchHeuristic& heuristic, CostIteration& iteration,
                   Follower follower, const PruningAutomaton& automaton, int deepest)
      : CostWalker(search, heuristic, iteration),
        follower_(std::move(follower)),
        automaton_(automaton),
        is_heavy_(search.options().metric == Metric::heavy),
        path_(deepest + 1) {}

  void run(Cell blank) {
    visit(blank, automaton_.start(blank), 0, follower_.start({tiles_.data(), cells_}, 0), 0);
    check_in();
  }

 private:
  bool visit(Cell blank, PruningAutomaton::State state, int cost, int estimate, int depth) {
    if ((!Follower::kIsZeroAtGoal || estimate == 0) && is_goal(blank)) [[unlikely]]
      return arrive({path_.begin(), path_.begin() + depth});
    if (!expand()) [[unlikely]]
      return false;
    for (const PruningAutomaton::Edge edge : automaton_.edges(state)) {
      const std::uint8_t tile = tiles_[edge.cell];
      const int next_cost = cost + (is_heavy_ ? tile : 1);
      const int next_estimate = follower_.after(tiles_, edge.cell, blank, estimate, depth);
      if (!admits(next_cost, next_estimate, depth + 1)) continue;
      slide(tile, edge.cell, blank);
      path_[depth] = edge.move;
      if (!visit(edge.cell, edge.next, next_cost, next_estimate, depth + 1)) return false;
      slide(tile, blank, edge.cell);
    }
    return true;
  }

  void slide(std::uint8_t tile, Cell from, Cell to) {
    tiles_[to] = tile;
    tiles_[from] = kBlank;
    follower_.slide(tile, from, to);
  }

  Follower follower_;
  const PruningAutomaton& automaton_;
  bool is_heavy_;
  Moves path_;
};

/// Two slides in a row along one axis are never better than one.
class SlideWalker : CostWalker {
 public:
  SlideWalker(SearchContext& search, const SearchHeuristic& heuristic, CostIteration& iteration)
      : CostWalker(search, heuristic, iteration),
        heuristic_(heuristic),
        topology_(search.resources().topology()) {}

  void run(Cell blank) {
    visit(blank, 0);
    check_in();
  }

 private:
  bool visit(Cell blank, int depth) {
    if (is_goal(blank)) return arrive(path_);
    if (!expand()) return false;
    const TileArray before = tiles_;
    const std::size_t length = path_.size();
    for (const Step first : topology_.steps(blank)) {
      if (length > 0 && axis_of(first.move) == axis_of(path_.back())) continue;
      for (Cell at = blank; std::ranges::count(topology_.steps(at), first.move, &Step::move) > 0;) {
        const Cell next = topology_.after(at, first.move);
        std::swap(tiles_[std::exchange(at, next)], tiles_[next]);
        path_.push_back(first.move);
        if (admits(depth + 1, heuristic_.estimate({tiles_.data(), cells_}), depth + 1) &&
            !visit(at, depth + 1))
          return false;
      }
      tiles_ = before;
      path_.resize(length);
    }
    return true;
  }

  const SearchHeuristic& heuristic_;
  const Topology& topology_;
  Moves path_;
};

}  // namespace

void walk_single_moves(SearchContext& search, const SearchHeuristic& heuristic,
                       const PruningAutomaton& automaton, CostIteration& iteration) {
  const int deepest = std::min(iteration.threshold / iteration.weight.priority(1, 0), kDeepestWalk);
  with_follower(heuristic, search.goal().tiles().size(), deepest, [&]<typename Follower>(Follower follower) {
    SingleMoveWalker<Follower>(search, heuristic, iteration, std::move(follower), automaton, deepest)
        .run(search.start().blank());
  });
}

void walk_slides(SearchContext& search, const SearchHeuristic& heuristic, CostIteration& iteration) {
  SlideWalker(search, heuristic, iteration).run(search.start().blank());
}

}  // namespace taquin
