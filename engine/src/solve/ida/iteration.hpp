#pragma once

#include <atomic>
#include <mutex>

#include "solve/tree/search_tree.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// One iteration of IDA*: the search for solutions of at most `bound` moves. Its threads share this.
class Iteration {
 public:
  /// A thread calls `check_in` after about this many expansions.
  static constexpr std::uint64_t kCheckInterval = 1 << 14;

  /// The solutions that it looks for. With `none` it only measures the tree.
  enum class Wanted : std::uint8_t { first, all, none };

  /// `forecast` is the expansions that it should take, or 0.
  Iteration(SearchContext& search, int its_bound, Wanted its_wanted, double forecast)
      : bound(its_bound), wanted(its_wanted), search_(search), forecast_(forecast) {}

  /// Takes over a thread's counts, and returns whether it should go on. Throws Stopped.
  bool check_in(NodeCounts& counts);
  /// Adds the counts of other ranks.
  void count(NodeCounts counts);
  /// Takes moves from the root of the tree that is walked in `direction`, and returns whether to look for
  /// more. Throws Stopped if they outgrow memory.
  bool add_solution(Moves moves, Direction direction);
  /// Hands the search what was found, and returns whether there was anything.
  bool offer_solutions();

  /// It will be over after about so many expansions.
  void end_after(std::uint64_t expansions) { most_expanded_ = expansions; }

  [[nodiscard]] bool is_over() const { return over_; }
  [[nodiscard]] const std::vector<Moves>& solutions() const { return solutions_; }
  [[nodiscard]] NodeCounts counts() const { return {expanded_, generated_}; }
  [[nodiscard]] const Limits& limits() const { return search_.limits(); }

  const int bound;
  const Wanted wanted;

 private:
  [[noreturn]] void stop(Stop reason);
  void report(double expanded) const;

  SearchContext& search_;
  double forecast_;
  std::uint64_t most_expanded_ = UINT64_MAX;
  std::atomic<bool> over_ = false;
  std::atomic<std::uint64_t> expanded_ = 0;
  std::atomic<std::uint64_t> generated_ = 0;
  std::mutex mutex_;
  std::vector<Moves> solutions_;
};

}  // namespace taquin
