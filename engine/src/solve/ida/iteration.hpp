#pragma once

#include <atomic>
#include <mutex>

#include "board/move_costs.hpp"
#include "solve/tree/search_tree.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// One iteration of IDA*: the walk of the nodes whose priority is within a bound. Its threads share this.
class Iteration {
 public:
  /// A thread calls `check_in` after about this many expansions.
  static constexpr std::uint64_t kCheckInterval = 1 << 14;

  /// The solutions that it looks for. With `none` it only measures the tree.
  enum class Wanted : std::uint8_t { first, all, none };

  struct Aim {
    int bound;
    Wanted wanted = Wanted::first;
    /// The first solution of at most this priority ends it. After a dearer one it looks only for cheaper.
    int enough = bound;
  };

  /// `forecast` is the expansions that it should take, or 0.
  Iteration(SearchContext& search, const MoveCosts& its_costs, Aim its_aim, double forecast = 0)
      : costs(its_costs), aim(its_aim), search_(search), forecast_(forecast), limit_(its_aim.bound) {}

  /// Takes over a thread's counts, and returns whether it should go on. Throws Stopped.
  bool check_in(NodeCounts& counts);
  /// The same with no look at the limits, also for the counts of other ranks.
  void count(NodeCounts counts);
  /// Takes moves from the root of the tree that is walked in `direction`, and returns whether to look for
  /// more. Throws Stopped if they outgrow memory.
  bool add_solution(Moves moves, Direction direction = Direction::forward);
  /// If all are wanted. The search gets any other at once.
  [[nodiscard]] std::vector<Moves> take_list() { return std::move(solutions_); }

  /// It will be over after about so many expansions.
  void end_after(std::uint64_t expansions) { most_expanded_ = expansions; }
  /// A turn is the stretch until threads next hand back their work, to have it shared anew or saved.
  void begin_turn(std::optional<Clock::time_point> end) {
    turn_end_ = end.value_or(Clock::time_point::max());
  }
  void end_turn() { turn_end_ = Clock::time_point::min(); }
  [[nodiscard]] bool is_turn_over() const { return Clock::now() >= turn_end_.load() || limits().stopped(); }
  /// For when another rank has found enough.
  void settle() { over_ = is_settled_ = true; }

  /// The bound, until a solution lowers it.
  [[nodiscard]] int limit() const { return limit_; }
  [[nodiscard]] bool is_over() const { return over_; }
  /// Whether a solution has ended it.
  [[nodiscard]] bool is_settled() const { return is_settled_; }
  /// The cheapest so far, or all.
  [[nodiscard]] const std::vector<Moves>& solutions() const { return solutions_; }
  [[nodiscard]] NodeCounts counts() const { return {expanded_, generated_, least_cut_}; }
  [[nodiscard]] const Limits& limits() const { return search_.limits(); }

  const MoveCosts& costs;
  const Aim aim;

 private:
  [[noreturn]] void stop(Stop reason);
  void report(double expanded) const;
  void add_to_all(Moves moves);

  SearchContext& search_;
  double forecast_;
  std::uint64_t most_expanded_ = UINT64_MAX;
  std::atomic<Clock::time_point> turn_end_ = Clock::time_point::max();
  std::atomic<int> limit_;
  std::atomic<bool> over_ = false;
  std::atomic<bool> is_settled_ = false;
  std::atomic<std::uint64_t> expanded_ = 0;
  std::atomic<std::uint64_t> generated_ = 0;
  std::atomic<int> least_cut_ = kNever;
  std::mutex mutex_;
  std::vector<Moves> solutions_;
};

}  // namespace taquin
