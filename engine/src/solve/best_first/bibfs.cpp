#include <fmt/format.h>

#include "bfs/frontier/frontier.hpp"
#include "solve/algorithms.hpp"

namespace taquin {

/// The side with the smaller layer grows. No earlier layers met, so only the latest two can.
void run_bibfs(SearchContext& search) {
  require_room_for_starts(search.wanted(), search.limits());
  const auto forward = make_frontier(search.wanted(), {.keep_paths = true, .start = &search.start()});
  const auto backward = make_frontier(search.wanted(), {.keep_paths = true});
  std::optional<Board> middle =
      search.meets_goal(search.start()) ? std::optional(search.start()) : std::nullopt;
  while (!middle) {
    const int ruled_out = forward->depth() + backward->depth();
    search.prove_at_least(ruled_out + 1);
    search.limits().report(
        {fmt::format("trying {} moves", ruled_out + 1), "nodes", static_cast<double>(search.generated())});
    const bool is_forward = forward->stored_in_layer() <= backward->stored_in_layer();
    Frontier& growing = is_forward ? *forward : *backward;
    search.count(growing.stored_in_layer(), 0);
    growing.advance(search.limits(), /*only_count=*/false);
    search.count(0, forward->generated() + backward->generated() - search.generated());
    middle = growing.meet(is_forward ? *backward : *forward, search.limits());
  }
  search.offer(joined(forward->way_back(*middle), backward->way_back(*middle)));
  search.prove_at_least(*search.best_length());
}

}  // namespace taquin
