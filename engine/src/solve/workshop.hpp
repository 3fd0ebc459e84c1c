#pragma once

#include <atomic>
#include <shared_mutex>

#include "heuristics/names.hpp"
#include "solve/ida/pruning_automaton.hpp"
#include "taquin/solver.hpp"

namespace taquin {

struct Algorithm;

/// What the searches of one Solver share.
struct Workshop {
  explicit Workshop(SolveOptions chosen);

  void notice(const std::string& message) const {
    if (options.on_notice) options.on_notice(message);
  }

  SolveOptions options;
  const Algorithm& algorithm;
  HeuristicName heuristic;
  TableCache tables;
  OnceMap<SearchHeuristic> estimators{64};  ///< by heuristic and goal, of which a file may have any number
  OnceMap<PruningAutomaton> machines;
  /// Searches hold this shared. One that ran out of memory beside others holds it alone, and tries again.
  std::shared_mutex memory_turn;
  std::atomic<std::uint64_t> searches_ended = 0;
  std::atomic<std::uint64_t> searches_begun = 0;
  /// Nodes expanded so far with less than the strongest heuristic. They count towards its price.
  std::atomic<std::uint64_t> nodes_on_weak_heuristics = 0;
};

/// One board being solved: what an algorithm reads, and the solution that it fills in as it goes.
/// An algorithm that cannot finish throws Stopped or LimitError, and what it has filled in is kept.
class Job {
 public:
  Job(Workshop& shared, const Board& from, const Board& to, Limits allowed)
      : workshop(shared), start(from), goal(to), limits(std::move(allowed)) {}

  /// The estimator towards the goal for a search that is about to expand `nodes` more. Only `auto`
  /// heeds that: it moves to larger tables once searching without them costs as much as getting them.
  std::shared_ptr<const SearchHeuristic> estimator(std::uint64_t nodes);
  /// The heuristic of the latest `estimator`, towards the start.
  std::shared_ptr<const SearchHeuristic> backward_estimator();

  /// Knows the duplicates among about `walks` walks.
  std::shared_ptr<const PruningAutomaton> machine(double walks, Duplicates which);

  /// Raises the proved lower bound, to the parity that every solution has.
  void prove_at_least(int length);

  /// Keeps a solution if it is the shortest so far.
  void offer(Moves moves, std::string_view algorithm);
  /// Whether the solution kept is as short as the lower bound.
  [[nodiscard]] bool is_proved() const {
    return has_offer_ && std::ssize(solution.moves) <= solution.lower_bound;
  }

  /// For `auto` and `beam`, which share out their time: gets the tables of a named heuristic, and then
  /// sets a deadline of 10 seconds unless there is one.
  void start_anytime();
  /// Moves the deadline, if tables are untimed.
  void give_back(double table_seconds);
  /// Runs one part of the job under limits of its own.
  void with_limits(Limits own, void (*part)(Job&));

  Workshop& workshop;
  const Board& start;
  const Board& goal;
  Limits limits;
  Solution solution;
  /// The size of IDA*'s last whole iteration, for when it is resumed.
  std::uint64_t iteration_nodes = 0;

 private:
  std::shared_ptr<const SearchHeuristic> shared_estimator(const HeuristicName& name);
  [[nodiscard]] std::string key_of(const HeuristicName& name) const;
  [[nodiscard]] double price_of(const HeuristicName& name) const;
  [[nodiscard]] bool is_worth_getting(const HeuristicName& name, std::uint64_t own_nodes, double spent) const;
  [[nodiscard]] Limits table_limits() const;
  void climb(std::uint64_t nodes);

  std::vector<HeuristicName> ladder_;
  std::size_t rung_ = 0;
  bool has_offer_ = false;
  std::shared_ptr<const SearchHeuristic> estimator_;
};

}  // namespace taquin
