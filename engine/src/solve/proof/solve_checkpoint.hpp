#pragma once

#include "distributed/checkpoint.hpp"
#include "solve/proof/open_iteration.hpp"

namespace taquin {

/// Where one board's checkpoint is kept within the user's folder.
[[nodiscard]] std::filesystem::path checkpoint_folder(const std::filesystem::path& folder, const Board& start,
                                                      const Board& goal);

/// Keeps a search's best solution, lower bound, counts and open iteration. It does nothing unless the options
/// name a folder, and leaves no file for a search that is done within a second. Failures are FileErrors.
class SolveCheckpoint {
 public:
  explicit SolveCheckpoint(SearchContext& search);
  SolveCheckpoint(const SolveCheckpoint&) = delete;
  SolveCheckpoint& operator=(const SolveCheckpoint&) = delete;
  ~SolveCheckpoint();

  /// Gives the search what was saved, and returns the iteration that was open.
  std::optional<OpenIteration> resume();

  /// The seconds between checkpoints, if there are any.
  [[nodiscard]] std::optional<double> interval() const;
  void save(const std::optional<OpenIteration>& open);
  void save_if_due(const std::optional<OpenIteration>& open);
  /// For a search that has ended, or has a long way to go.
  void save_unless_quick(const std::optional<OpenIteration>& open);

 private:
  Checkpoint& file();

  SearchContext& search_;
  std::optional<Checkpointing> settings_;
  std::optional<Checkpoint> file_;
  Stopwatch since_start_;
  Stopwatch since_saving_;
};

}  // namespace taquin
