#include "solve/ida/ida.hpp"

#include <algorithm>

#include "solve/algorithms.hpp"
#include "solve/search_resources.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

/// An iteration is about this many times the one before.
constexpr std::uint64_t kGrowth = 6;
/// A thread's share of an iteration should be at least this many nodes, or handing it out costs more.
constexpr std::uint64_t kNodesPerPrefix = 4000;

/// An automaton that knows longer duplicates prunes more, and pays once the search is larger than it is.
double walks_worth_listing(const SearchContext& search, std::uint64_t expected_nodes) {
  if (search.options().pruning == Pruning::parent) return 0;
  constexpr double kBytesPerWalk = 16;
  constexpr double kMostWalks = 1e7;  // the next size takes 20 s to make, and saves a tenth of the nodes
  double walks = 3e4;
  while (walks < kMostWalks && walks * 20 <= static_cast<double>(expected_nodes) &&
         walks * 20 * kBytesPerWalk < static_cast<double>(available_memory(search.limits()))) {
    walks *= 20;
  }
  return walks;
}

/// The move sequences of one length that start at least `count` subtrees, as far as the bound allows.
std::vector<Moves> list_prefixes(const Iteration& iteration, Cell blank, std::size_t count) {
  std::vector<Moves> prefixes{{}};
  std::vector states{iteration.automaton.start(blank)};
  for (int length = 1; length < iteration.bound && prefixes.size() < count; ++length) {
    std::vector<Moves> longer;
    std::vector<PruningAutomaton::State> next_states;
    for (std::size_t at = 0; at < prefixes.size(); ++at) {
      for (const PruningAutomaton::Edge& edge : iteration.automaton.edges(states[at])) {
        longer.emplace_back(prefixes[at]).push_back(edge.move);
        next_states.push_back(edge.next);
      }
    }
    prefixes = std::move(longer);
    states = std::move(next_states);
  }
  return prefixes;
}

}  // namespace

void IterativeDeepening::choose_heuristic() {
  auto best = search_.resources().heuristic(last_nodes_ * kGrowth);
  if (best == heuristic_) return;
  if (heuristic_) last_nodes_ /= 100;  // a stronger heuristic shrinks the tree by about this much
  heuristic_ = std::move(best);
  const TableHeuristic* tables = heuristic_->as_tables();
  tree_ = tables != nullptr ? make_batched_search(search_.start(), *tables)
                            : make_plain_search(search_.start(), search_.goal(), *heuristic_);
  search_.resources().labels().first_estimate = tree_->first_estimate();
  search_.prove_at_least(tree_->first_estimate());
}

void IterativeDeepening::run_iteration(Iteration& iteration) const {
  if (!iteration.wants_all) tree_->scout(iteration, last_nodes_ / 2);
  // Subtrees differ a thousandfold in size, so each thread needs very many for them to end together.
  const std::size_t wanted =
      thread_count() == 1
          ? 1
          : std::min<std::size_t>(last_nodes_ * kGrowth / kNodesPerPrefix, 4096 * thread_count());
  const std::vector<Moves> prefixes = list_prefixes(iteration, search_.start().blank(), wanted);
  for_ranges(prefixes.size(), 4, [&](std::size_t begin, std::size_t end) {
    if (!iteration.is_over()) tree_->search(iteration, std::span(prefixes).subspan(begin, end - begin));
  });
}

void IterativeDeepening::run() {
  const SolveOptions& options = search_.options();
  search_.resources().labels().pruning = options.pruning;
  if (!heuristic_) search_.count(0, 1);  // the root counts once, as in Korf (1985)
  while (!search_.is_proved()) {
    choose_heuristic();
    const auto automaton = search_.resources().automaton(walks_worth_listing(search_, last_nodes_ * kGrowth),
                                                         options.all ? Duplicates::longer : Duplicates::all);
    Iteration iteration(search_, *automaton);
    try {
      run_iteration(iteration);
    } catch (const Stopped&) {
      if (iteration.offer_solutions() && !options.all) return;  // another thread was just in time
      throw;
    }
    last_nodes_ = iteration.expanded();
    if (!iteration.offer_solutions()) search_.prove_at_least(iteration.bound + 1);
  }
}

void run_ida(SearchContext& search) { IterativeDeepening(search).run(); }

}  // namespace taquin
