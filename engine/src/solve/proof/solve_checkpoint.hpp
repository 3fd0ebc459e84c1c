#pragma once

#include "distributed/checkpoint.hpp"
#include "solve/tree/search_tree.hpp"

namespace taquin {

class Search;

/// What is left of an iteration. If there is a solution within the bound, then the first of the shortest,
/// taken in this direction, begins with one of the subtrees. That holds whatever heuristic or automaton goes
/// on with it.
struct OpenIteration {
  int bound = 0;
  Direction direction = Direction::forward;
  std::vector<Moves> subtrees;
  std::uint64_t subtrees_at_first = 0;
  int least_cut = kNever;  ///< the least priority that the other subtrees had out of bounds
};

/// How far the iterations of a search have come.
struct ProofState {
  int least = 0;  ///< some node of each solution has at least this priority
  int leap = 0;   ///< how far past that the next bound lies
  std::optional<OpenIteration> open;
};

/// Where one board's checkpoint is kept, within the folder that the options must name.
[[nodiscard]] std::filesystem::path checkpoint_folder(const SolveOptions& options, const Board& start,
                                                      const Goal& goal);

/// Keeps a search's best solution, lower bound, counts, Picks and ProofState. It does nothing unless the
/// options name a folder, and leaves no file for a search that is done within a second. Failures are
/// FileErrors.
class SolveCheckpoint {
 public:
  SolveCheckpoint(Search& search, ProofState& state, bool is_wanted);
  SolveCheckpoint(const SolveCheckpoint&) = delete;
  SolveCheckpoint& operator=(const SolveCheckpoint&) = delete;
  ~SolveCheckpoint();

  /// Gives the search and the state what was saved.
  void resume();

  /// The seconds between checkpoints, if there are any.
  [[nodiscard]] std::optional<double> interval() const;
  void save();
  void save_if_due();
  /// For a search that has ended, or has a long way to go.
  void save_unless_quick();

 private:
  Checkpoint& file();

  Search& search_;
  ProofState& state_;
  std::optional<Checkpointing> settings_;
  std::optional<Checkpoint> file_;
  Stopwatch since_start_;
  Stopwatch since_saving_;
};

}  // namespace taquin
