#include "board/disorder.hpp"
#include "solve/algorithms.hpp"
#include "solve/workshop.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

/// IDA* with the Manhattan distance on a plain board: slow, but it takes any shape.
class WideSearch {
 public:
  WideSearch(Job& job, std::uint64_t max_nodes)
      : job_(job), board_(job.start), homes_(job.goal.cells_by_tile()), max_nodes_(max_nodes) {}

  void run(int estimate) {
    while (!visit(estimate, job_.solution.lower_bound)) job_.prove_at_least(job_.solution.lower_bound + 1);
  }

 private:
  /// Returns whether the search is over, with a solution or out of nodes.
  bool visit(int estimate, int left) {
    if (estimate == 0) job_.offer(path_, "ida");
    if (estimate == 0 || ++job_.solution.expanded > max_nodes_) return true;
    if (job_.solution.expanded % 4096 == 0) throw_if_stopped(job_.limits);
    const Shape& shape = board_.shape();
    const Cell to = board_.blank();
    for (const Move move : kMoves) {
      if ((!path_.empty() && move == opposite(path_.back())) || !board_.try_move(move)) continue;
      ++job_.solution.generated;
      const Cell home = homes_[board_[to]];
      const int after = estimate + shape.distance(to, home) - shape.distance(board_.blank(), home);
      path_.push_back(move);
      if (after < left && visit(after, left - 1)) return true;
      path_.pop_back();
      board_.try_move(opposite(move));
    }
    return false;
  }

  Job& job_;
  Board board_;
  std::vector<Cell> homes_;
  std::uint64_t max_nodes_;
  Moves path_;
};

}  // namespace

bool try_wide_ida(Job& job, std::uint64_t max_nodes) {
  constexpr int kFarthest = 1000;  // bounds the recursion; hardly any board this far out is within reach
  const std::int64_t estimate = manhattan_distance(job.start, job.goal);
  if (estimate > kFarthest) return false;
  job.solution.heuristic = "manhattan";
  job.solution.first_estimate = estimate;
  WideSearch(job, max_nodes).run(static_cast<int>(estimate));
  return job.is_proved();
}

}  // namespace taquin
