#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

#include "heuristics/search_heuristic.hpp"
#include "solve/tree/pruning_automaton.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

struct NodeCounts {
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
};

/// One iteration of IDA*: the search for solutions of exactly `bound` moves. Its threads share this.
class Iteration {
 public:
  /// A thread calls `check_in` after about this many expansions.
  static constexpr std::uint64_t kCheckInterval = 1 << 14;

  /// The bound is the search's lower bound.
  Iteration(SearchContext& search, const PruningAutomaton& moves)
      : bound(search.lower_bound()), automaton(moves), wants_all(search.options().all), search_(search) {}

  /// Takes over a thread's counts, and returns whether it should go on. Throws Stopped.
  bool check_in(NodeCounts& counts);
  /// Returns whether to look for more. Throws Stopped if they outgrow memory.
  bool add_solution(Moves moves);
  /// Hands the search what was found, and returns whether there was anything.
  bool offer_solutions();

  [[nodiscard]] bool is_over() const { return over_; }
  [[nodiscard]] std::uint64_t expanded() const { return expanded_; }
  [[nodiscard]] const Limits& limits() const { return search_.limits(); }

  const int bound;
  const PruningAutomaton& automaton;
  const bool wants_all;

 private:
  [[noreturn]] void stop(Stop reason);

  SearchContext& search_;
  std::atomic<bool> over_ = false;
  std::atomic<std::uint64_t> expanded_ = 0;
  std::mutex mutex_;
  std::vector<Moves> solutions_;
};

/// The depth-first part of IDA*, for one board and one heuristic.
class TreeSearch {
 public:
  TreeSearch() = default;
  TreeSearch(const TreeSearch&) = delete;
  TreeSearch& operator=(const TreeSearch&) = delete;
  virtual ~TreeSearch() = default;

  [[nodiscard]] virtual int first_estimate() const = 0;

  /// Searches below each of `prefixes`, which the automaton offers and which are shorter than the bound
  /// or empty. Threads may call this at once.
  virtual void search(Iteration& iteration, std::span<const Moves> prefixes) const = 0;

  /// Tries to find a solution in about `nodes` expansions, with no claim to have seen everything.
  virtual void scout(Iteration& /*iteration*/, std::uint64_t /*nodes*/) const {}
};

/// A node at a time, for any heuristic.
[[nodiscard]] std::unique_ptr<TreeSearch> make_plain_search(const Board& start, const Board& goal,
                                                            const SearchHeuristic& heuristic);
/// In batches, so that many table lookups wait for memory together.
[[nodiscard]] std::unique_ptr<TreeSearch> make_batched_search(const Board& start,
                                                              const TableHeuristic& heuristic);

}  // namespace taquin
