#pragma once

#include "board/move_costs.hpp"
#include "solve/heuristic_source.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

class IterativeDeepening;

/// The context of one board's search, as the solver keeps it. Algorithms see only the context. The rest
/// serves its members: the ranks, the open checkpoints and the cache of tables.
class Search final : public SearchContext {
 public:
  Search(SolverState& solver, const Board& start, const Goal& goal, const Limits& limits,
         Communicator& communicator = Communicator::alone());
  Search(SolverState& solver, const Board& start, Goal&& goal, const Limits& limits) = delete;
  ~Search() override;

  [[nodiscard]] const Limits& limits() const override { return budget_.limits(); }
  [[nodiscard]] std::span<const Step> steps(Cell cell) override;
  void run_within(double seconds, const std::function<void()>& part) override {
    budget_.run_within(seconds, part);
  }
  void check_limits() override;
  void make_tables(const std::function<void(const Limits&)>& work) override {
    work(Budget::Pause(budget_).limits());
  }
  void start_anytime() override;
  [[nodiscard]] Limits asked_limits() const override { return budget_.asked_limits(); }
  bool expect(std::uint64_t nodes) override;
  [[nodiscard]] std::shared_ptr<const PruningAutomaton> automaton(double walks) override;
  bool look_up() override;
  void prove() override;

  /// For a proof: what an iteration has found, with its bound if it was finished.
  void list(std::vector<Moves> solutions, std::optional<int> finished_bound);
  [[nodiscard]] bool is_list_cut() const { return list_ == List::cut; }
  [[nodiscard]] bool is_list_whole() const { return list_ == List::whole; }

  /// Throws UnsupportedError if the algorithm names none.
  [[nodiscard]] ProofMethod proof_method() const;
  [[nodiscard]] const MoveCosts& costs() const { return costs_; }
  [[nodiscard]] SolverState& solver() const { return solver_; }
  [[nodiscard]] Communicator& communicator() const { return communicator_; }
  [[nodiscard]] HeuristicSource& heuristics() { return heuristics_; }
  [[nodiscard]] const HeuristicSource& heuristics() const { return heuristics_; }

  /// Whether the goal can be reached. For a set, this also chooses the board that `goal` gives.
  bool aim();

  /// Gives up all that it has found, with its notes and times. The status is the caller's to set.
  [[nodiscard]] Solution take_solution();

 private:
  const IncrementalHeuristic& current_heuristic(Direction direction) override;

  SolverState& solver_;
  std::shared_ptr<SolverCaches> caches_;
  Communicator& communicator_;
  MoveCosts costs_;
  Budget budget_;
  HeuristicSource heuristics_;
  std::mutex shared_mutex_;  ///< for the next three
  std::array<Guide, 2> current_;
  std::vector<Guide> earlier_;  ///< an algorithm may still hold them
  std::optional<Topology> topology_;
  std::atomic<Clock::time_point> last_check_ = Clock::now();
  bool lacked_table_ = false;  ///< so its nodes go towards repaying one
  std::unique_ptr<IterativeDeepening> proof_;
};

}  // namespace taquin
