#pragma once

#include <mutex>

#include "board/move_costs.hpp"
#include "solve/solver_state.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// What one search draws on: its limits, and heuristics and automata from its solver's caches. The time
/// that these take is booked as table time.
class SearchResources {
 public:
  /// What the result says of how it was found.
  struct Labels {
    std::string algorithm;
    std::string heuristic;
    std::optional<Pruning> pruning;
    std::optional<int> first_estimate;
    std::optional<Direction> direction;
    std::string early_end;  ///< the limit, other than time, that ended the latest beam or part of `auto`
  };

  SearchResources(SolverState& solver, const Board& start, const Board& goal, Limits limits,
                  Communicator& communicator = Communicator::alone());

  [[nodiscard]] const Board& start() const { return start_; }
  [[nodiscard]] const Board& goal() const { return goal_; }
  [[nodiscard]] const SolveOptions& options() const { return solver_.options; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] const MoveCosts& costs() const { return costs_; }
  [[nodiscard]] SolverState& solver() { return solver_; }
  [[nodiscard]] HeuristicCache& heuristics() { return caches_->heuristics; }
  /// By how much the costs of solutions differ at least.
  [[nodiscard]] int length_step() const { return parity_of_costs(start_, goal_, options().metric) ? 2 : 1; }
  [[nodiscard]] Communicator& communicator() { return communicator_; }
  [[nodiscard]] const HeuristicSelector& selector() const { return selector_; }
  [[nodiscard]] Labels& labels() { return labels_; }
  [[nodiscard]] double table_seconds() const { return table_seconds_; }

  /// Towards the goal, for a search that is about to expand `nodes` more. Only `auto` heeds that.
  std::shared_ptr<const SearchHeuristic> heuristic(std::uint64_t nodes);
  /// If it was asked for, or `auto` has repaid it; else null.
  const ExactTable* exact_table();
  /// The latest `heuristic`, towards the start.
  std::shared_ptr<const SearchHeuristic> backward_heuristic();
  /// Puts a heuristic of partitions that were picked for this board in the place of those.
  std::shared_ptr<const SearchHeuristic> adopt_tailored(Direction direction,
                                                        std::shared_ptr<const SearchHeuristic> heuristic);
  std::shared_ptr<const Table> borrow_table(const TableKey& pattern, Loading loading);
  /// The latest one that was handed out for a direction, or null.
  [[nodiscard]] const SearchHeuristic* latest(Direction direction) const {
    return latest_[static_cast<std::size_t>(direction)].get();
  }
  /// Knows the duplicates among about `walks` walks.
  std::shared_ptr<const PruningAutomaton> automaton(double walks, Duplicates which);

  /// For algorithms that share out their time: gets the tables of a named heuristic, and then sets a
  /// deadline of 10 seconds unless there is one.
  void start_anytime();
  /// The limits without that default deadline.
  [[nodiscard]] Limits asked_limits() const;
  [[nodiscard]] double seconds_left() const;
  /// Runs one part of an algorithm for at most `seconds`. That its time runs out is no failure.
  void run_within(double seconds, const std::function<void()>& part);

  // Unlike the rest, these may be called by several threads at once.
  const SearchHeuristic& strongest_heuristic(Direction direction);
  const Topology& topology();
  /// While threads read the deadline it cannot move, so time that is given back is owed until they are done.
  void with_fixed_limits(const std::function<void()>& threads);
  /// As the limits say, with the time that is owed.
  [[nodiscard]] Stop stop() const;
  /// Whether to make the costly checks again, which is a hundred times a second.
  bool is_check_due();

 private:
  template <typename Get>
  auto as_table_time(Get get);
  void extend_deadline(double table_seconds);

  SolverState& solver_;
  std::shared_ptr<SolverCaches> caches_;
  const Board& start_;
  const Board& goal_;
  MoveCosts costs_;
  Limits limits_;
  bool has_default_deadline_ = false;
  Communicator& communicator_;
  Labels labels_;
  double table_seconds_ = 0;
  HeuristicSelector selector_;
  std::array<std::shared_ptr<const SearchHeuristic>, 2> latest_;
  std::array<std::shared_ptr<const SearchHeuristic>, 2> strongest_;
  std::optional<Topology> topology_;
  std::atomic<Clock::time_point> next_check_;
  std::atomic<bool> are_limits_fixed_ = false;
  std::atomic<Clock::duration> owed_{};
  std::mutex mutex_;
};

}  // namespace taquin
