#include <algorithm>

#include "solve/algorithms.hpp"
#include "solve/ida/iteration.hpp"
#include "solve/workshop.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

/// An iteration is about this many times the one before.
constexpr std::uint64_t kGrowth = 6;
/// A thread's share of an iteration should be at least this many nodes, or handing it out costs more.
constexpr std::uint64_t kNodesPerPrefix = 4000;

/// An automaton that knows longer duplicates prunes more, and pays once the search is larger than it is.
double walks_worth_listing(const Job& job, std::uint64_t expected_nodes) {
  if (job.workshop.options.pruning == Pruning::parent) return 0;
  constexpr double kBytesPerWalk = 16;
  constexpr double kMostWalks = 1e7;  // the next size takes 20 s to make, and saves a tenth of the nodes
  double walks = 3e4;
  while (walks < kMostWalks && walks * 20 <= static_cast<double>(expected_nodes) &&
         walks * 20 * kBytesPerWalk < static_cast<double>(available_memory(job.limits))) {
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

void run_iteration(const TreeSearch& search, Iteration& iteration, Cell blank, std::uint64_t last_nodes) {
  if (!iteration.wants_all) search.scout(iteration, last_nodes / 2);
  // Subtrees differ a thousandfold in size, so each thread needs very many for them to end together.
  const std::size_t wanted =
      thread_count() == 1
          ? 1
          : std::min<std::size_t>(last_nodes * kGrowth / kNodesPerPrefix, 4096 * thread_count());
  const std::vector<Moves> prefixes = list_prefixes(iteration, blank, wanted);
  for_ranges(prefixes.size(), 4, [&](std::size_t begin, std::size_t end) {
    if (!iteration.is_over()) search.search(iteration, std::span(prefixes).subspan(begin, end - begin));
  });
}

std::unique_ptr<TreeSearch> make_search(const Job& job, const SearchHeuristic& estimator) {
  if (const TableHeuristic* tables = estimator.as_tables()) return make_batched_search(job.start, *tables);
  return make_plain_search(job.start, job.goal, estimator);
}

}  // namespace

void run_ida(Job& job) {
  const SolveOptions& options = job.workshop.options;
  Solution& solution = job.solution;
  if (solution.moves.empty()) solution.algorithm = "ida";
  solution.pruning = options.pruning;
  ++solution.generated;  // the root counts once, as in Korf (1985)
  std::shared_ptr<const SearchHeuristic> estimator;
  std::unique_ptr<TreeSearch> search;
  std::uint64_t& last_nodes = job.iteration_nodes;
  while (!job.is_proved()) {
    if (auto best = job.estimator(last_nodes * kGrowth); best != estimator) {
      if (estimator) last_nodes /= 100;  // a stronger heuristic shrinks the tree by about this much
      estimator = std::move(best);
      search = make_search(job, *estimator);
      solution.first_estimate = search->first_estimate();
      job.prove_at_least(search->first_estimate());
    }
    const auto automaton = job.machine(walks_worth_listing(job, last_nodes * kGrowth),
                                       options.all ? Duplicates::longer : Duplicates::all);
    Iteration iteration(solution.lower_bound, *automaton, options.all, job.limits, solution.generated);
    run_iteration(*search, iteration, job.start.blank(), last_nodes);
    if (iteration.stop() == Stop::none) last_nodes = iteration.counts().expanded;
    solution.expanded += iteration.counts().expanded;
    solution.generated += iteration.counts().generated;

    std::vector<Moves>& found = iteration.solutions();
    const bool has_found = !found.empty();
    if (has_found) {
      std::ranges::sort(found);
      job.offer(found.front(), "ida");
      solution.optimal = true;
      if (options.all) solution.all = std::move(found);
    }
    if (iteration.stop() != Stop::none && (!has_found || options.all)) throw Stopped(iteration.stop());
    if (has_found) return;
    job.prove_at_least(iteration.bound + 1);
  }
}

}  // namespace taquin
