#include "solve/ida/wide_ida.hpp"

#include "board/rule/disorder.hpp"
#include "solve/search_resources.hpp"
#include "solve/tree/search_tree.hpp"

namespace taquin {
namespace {

/// IDA* with the Manhattan distance on a plain board: slow, but it takes any shape.
class WideSearch {
 public:
  WideSearch(SearchContext& search, std::uint64_t max_nodes)
      : search_(search),
        board_(search.start()),
        homes_(search.goal().cells_by_tile()),
        max_nodes_(max_nodes) {}
  WideSearch(const WideSearch&) = delete;
  WideSearch& operator=(const WideSearch&) = delete;
  ~WideSearch() { search_.count(counts_.expanded, counts_.generated); }

  void run(int estimate) {
    while (!visit(estimate, search_.lower_bound())) search_.prove_at_least(search_.lower_bound() + 1);
  }

 private:
  /// Returns whether the search is over, with a solution or out of nodes.
  bool visit(int estimate, int left) {
    if (estimate == 0) search_.offer(path_);
    if (estimate == 0 || ++counts_.expanded > max_nodes_) return true;
    if (counts_.expanded % 256 == 0) throw_if_stopped(search_.limits());
    const Shape& shape = board_.shape();
    const Cell to = board_.blank();
    for (const Move move : shape.moves()) {
      if ((!path_.empty() && move == opposite(path_.back())) || !board_.try_move(move)) continue;
      ++counts_.generated;
      const Cell home = homes_[board_[to]];
      const int after = estimate + shape.distance(to, home) - shape.distance(board_.blank(), home);
      path_.push_back(move);
      if (after < left && visit(after, left - 1)) return true;
      path_.pop_back();
      board_.try_move(opposite(move));
    }
    return false;
  }

  SearchContext& search_;
  Board board_;
  std::vector<Cell> homes_;
  std::uint64_t max_nodes_;
  Moves path_;
  NodeCounts counts_;
};

}  // namespace

void try_wide_ida(SearchContext& search, std::uint64_t max_nodes) {
  constexpr int kFarthest = 1000;  // bounds the recursion; hardly any board this far out is within reach
  const std::int64_t estimate = manhattan_distance(search.start(), search.goal(), search.limits());
  if (estimate > kFarthest) return;
  search.resources().labels().heuristic = "manhattan";
  search.resources().labels().first_estimate = estimate;
  WideSearch(search, max_nodes).run(static_cast<int>(estimate));
}

}  // namespace taquin
