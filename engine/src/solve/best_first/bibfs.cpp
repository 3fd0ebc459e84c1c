#include <fmt/format.h>

#include "bfs/frontier/frontier.hpp"
#include "solve/algorithms.hpp"
#include "solve/workshop.hpp"

namespace taquin {

/// The side with the smaller layer grows. No earlier layers met, so only the latest two can.
void run_bibfs(Job& job) {
  Solution& solution = job.solution;
  const auto forward = make_frontier(job.start, {.keep_paths = true});
  const auto backward = make_frontier(job.goal, {.keep_paths = true});
  std::optional<Board> middle = job.start == job.goal ? std::optional(job.start) : std::nullopt;
  while (!middle) {
    const int ruled_out = forward->depth() + backward->depth();
    job.prove_at_least(ruled_out + 1);
    job.limits.report(
        {fmt::format("trying {} moves", ruled_out + 1), "nodes", static_cast<double>(solution.generated)});
    const bool is_forward = forward->stored_in_layer() <= backward->stored_in_layer();
    Frontier& growing = is_forward ? *forward : *backward;
    solution.expanded += growing.stored_in_layer();
    growing.advance(job.limits, /*only_count=*/false);
    solution.generated = forward->generated() + backward->generated();
    middle = growing.meet(is_forward ? *backward : *forward, job.limits);
  }
  solution.moves = joined(forward->way_back(*middle), backward->way_back(*middle));
  solution.optimal = true;
}

}  // namespace taquin
