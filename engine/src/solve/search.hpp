#pragma once

#include "board/move_costs.hpp"
#include "solve/heuristic_source.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// An offer that does not lead from the start to the goal.
class WrongSolution : public Error {
 public:
  using Error::Error;
};

/// What a result says of how it was found. Nothing that a search does depends on it.
struct Labels {
  std::string algorithm;
  std::string heuristic;  ///< if it is not one of the HeuristicSource's
  std::optional<Pruning> pruning;
  std::optional<int> first_estimate;
  std::optional<Direction> direction;
  std::string early_end;  ///< the limit, other than time, that ended the latest part

  /// Names the part that gave the answer.
  void credit(std::string part, std::string its_heuristic = "") {
    algorithm = std::move(part);
    heuristic = std::move(its_heuristic);
  }
};

/// The search of one board, as the built-in algorithms see it: a user's context, and the parts that have no
/// public type.
class Search final : public SearchContext {
 public:
  Search(SolverState& solver, const Board& start, const Goal& goal, const Limits& limits,
         Communicator& communicator = Communicator::alone());
  Search(SolverState& solver, const Board& start, Goal&& goal, const Limits& limits) = delete;
  ~Search() override = default;

  /// Only a Search can make a context.
  static Search& of(SearchContext& context) { return static_cast<Search&>(context); }

  [[nodiscard]] const Limits& limits() const override { return budget_.limits(); }
  [[nodiscard]] std::span<const Step> steps(Cell cell) override;
  void run_within(double seconds, const std::function<void()>& part) override {
    budget_.run_within(seconds, part);
  }
  void check_limits() override;

  [[nodiscard]] const MoveCosts& costs() const { return costs_; }
  [[nodiscard]] SolverState& solver() const { return solver_; }
  [[nodiscard]] Communicator& communicator() const { return communicator_; }
  [[nodiscard]] Budget& budget() { return budget_; }
  [[nodiscard]] HeuristicSource& heuristics() { return heuristics_; }
  [[nodiscard]] const HeuristicSource& heuristics() const { return heuristics_; }
  [[nodiscard]] Labels& labels() { return labels_; }

  /// Whether the goal can be reached. For a set, this also chooses the board that `goal` gives.
  bool aim();
  /// What `heuristic` gives. Threads may call it at once.
  const SearchHeuristic& strongest_heuristic(Direction direction);
  /// Knows the duplicates among about `walks` walks.
  std::shared_ptr<const PruningAutomaton> automaton(double walks, Duplicates which);
  /// For algorithms that share out their time: gets the tables of a named heuristic, and then sets a deadline
  /// of 10 seconds unless there is one.
  void start_anytime();

  /// Gives up all that it has found, with its labels and times. The status is the caller's to set.
  [[nodiscard]] Solution take_solution();

 private:
  SolverState& solver_;
  std::shared_ptr<SolverCaches> caches_;
  Communicator& communicator_;
  MoveCosts costs_;
  Budget budget_;
  HeuristicSource heuristics_;
  Labels labels_;
  std::mutex shared_mutex_;  ///< for the next two
  std::array<Guide, 2> strongest_;
  std::optional<Topology> topology_;
  std::atomic<Clock::time_point> last_check_ = Clock::now();
};

}  // namespace taquin
