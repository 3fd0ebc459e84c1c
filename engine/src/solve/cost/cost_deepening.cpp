#include "solve/cost/cost_deepening.hpp"

#include <algorithm>

#include "pdb/kinds/exact_table.hpp"
#include "solve/algorithms.hpp"
#include "solve/search_resources.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {

void CostDeepening::run() {
  if (search_.generated() == 0) search_.count(0, 1);  // the root counts once, as in Korf (1985)
  do {
    choose_heuristic();
    if (const ExactTable* table = heuristic_->as_exact(); table != nullptr && !is_textbook_)
      return walk_down(search_, *table);
    if (!is_done()) iterate();
  } while (!is_done());
}

void CostDeepening::choose_heuristic() {
  SearchResources& resources = search_.resources();
  if (auto chosen = resources.heuristic(3 * last_nodes_); chosen != heuristic_) {
    heuristic_ = std::move(chosen);
    const int estimate =
        heuristic_->estimate({tile_array(search_.start()).data(), search_.start().tiles().size()});
    resources.labels().first_estimate = estimate;
    search_.prove_at_least(estimate);
    least_ = std::max(least_, weight_.priority(0, estimate));
    last_nodes_ = 0;
  }
  if (weight_.is_one()) least_ = std::max(least_, search_.lower_bound());
}

bool CostDeepening::is_done() const {
  const std::int64_t best = search_.best_cost().value_or(INT32_MAX);
  return search_.is_proved() || best * weight_.priority(1, 0) <= least_;
}

void CostDeepening::iterate() {
  constexpr std::uint64_t kLeastSharedNodes = 50'000;
  const SolveOptions& options = search_.options();
  const bool is_multi = options.metric == Metric::multi;
  const MergedTiles* merged = weight_.is_one() && !is_textbook_ ? heuristic_->as_merged() : nullptr;
  const std::int64_t beaten = search_.best_cost().value_or(INT32_MAX) * weight_.priority(1, 0);
  const auto threshold = static_cast<int>(std::min<std::int64_t>(least_ + leap_, beaten - 1));

  // Walks that do the same to the tiles may differ in their costs.
  const bool prunes = !is_textbook_ && options.metric == Metric::single && options.pruning == Pruning::fsm;
  const auto automaton = is_multi ? nullptr
                                  : search_.resources().automaton(!prunes                 ? 0
                                                                  : last_nodes_ < 300'000 ? 3e4
                                                                                          : 6e5,
                                                                  Duplicates::all);
  search_.resources().labels().pruning = prunes ? Pruning::fsm : Pruning::parent;
  const int threads = is_textbook_ || last_nodes_ < kLeastSharedNodes ? 1 : thread_count();
  CostIteration iteration(search_, threshold, least_, threads == 1 ? -1 : is_multi ? 8 : 14);
  for_ranges(threads, 1, [&](std::size_t, std::size_t) {
    if (merged != nullptr) return walk_merged_slides(search_, *merged, iteration);
    is_multi ? walk_slides(search_, *heuristic_, iteration)
             : walk_single_moves(search_, *heuristic_, *automaton, iteration);
  });
  if (iteration.is_over()) return;

  const std::int64_t found = search_.best_cost().value_or(INT32_MAX) * weight_.priority(1, 0);
  least_ = std::max(least_, static_cast<int>(std::min<std::int64_t>(iteration.least_cut(), found)));
  search_.prove_at_least(weight_.bound(least_));
  if (!is_textbook_ && !is_multi) adjust_leap(iteration.expanded());
  last_nodes_ = iteration.expanded();
}

/// Where costs are many, the next one adds few nodes. So thresholds leap until the iterations about triple.
void CostDeepening::adjust_leap(std::uint64_t nodes) {
  if (nodes < 2 * last_nodes_) leap_ = std::max(leap_ * 3 / 2, leap_ + 2);
  if (nodes > 4 * last_nodes_) leap_ = leap_ * 2 / 3;
}

void walk_down(SearchContext& search, const ExactTable& table) {
  search.offer(table.way_down(search.start()));
  const auto cost = static_cast<int>(search.best_cost().value());
  search.count(cost, 0);
  search.resources().labels().first_estimate = cost;
  search.prove_at_least(cost);
}

void run_plain_ida(SearchContext& search) { CostDeepening(search, true).run(); }

}  // namespace taquin
