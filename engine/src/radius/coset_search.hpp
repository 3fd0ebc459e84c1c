#pragma once

#include "radius/board_solver.hpp"
#include "radius/findings.hpp"
#include "radius/stage_beam.hpp"
#include "taquin/random.hpp"

namespace taquin {

/// What the searches of all cosets read.
struct StageTables {
  /// Throws Stopped.
  StageTables(Split its_split, const Limits& limits);
  StageTables(const StageTables&) = delete;
  StageTables& operator=(const StageTables&) = delete;

  /// No board of a coset is more than this beyond its depth, since the stage ends on the colour on which the
  /// inner puzzle's antipodes do not have their blank.
  [[nodiscard]] int reach() const { return inner.radius() - 1; }

  Split split;
  InnerTable inner;
  StageTable stage;
};

/// Finds the boards of a coset that lie beyond a bound, for one thread.
///
/// A first path takes all boards of the coset to the inner puzzle. Those that it leaves too far out are the
/// tail, and are kept as that path leaves them. Any other path differs from it by a shuffle of the inner
/// cells.
class CosetSearch {
 public:
  /// The bound is `least_bound`, or the one that the findings want if that is higher.
  CosetSearch(const StageTables& tables, BoardSolver& solver, Findings& findings, int least_bound,
              const Limits& limits);

  /// Adds those boards to the findings, and returns for how many cosets that does: 0 if it is left to a
  /// mirror image. Throws Stopped, and std::logic_error if a board is unaccounted for or fails its replay.
  int search(StageTable::Coset coset, int depth);
  /// Looks only at the first few boards of the tail, for one that raises the lower bound.
  void probe(StageTable::Coset coset, int depth);

  RadiusCounts counts;

 private:
  struct Path {
    std::vector<Cell> cells;
    Places shuffle;  ///< where it leaves what the first path leaves in each inner cell
  };

  [[nodiscard]] int bound() const { return std::max(least_bound_, findings_.wanted_bound()); }
  /// Makes it the present one. Returns how many mirror images it has, or 0 unless it is the first of them.
  int choose(StageTable::Coset coset, int depth);
  /// Returns the distance past which an inner board is then in the tail.
  int make_first_path();
  [[nodiscard]] Pieces pieces_of(const Places& places) const;

  void settle(std::span<const Places> boards);
  /// Drops the boards that a path brings within the bound, and returns whether there were any.
  bool clear_by(const Path& path);
  [[nodiscard]] std::size_t widest_beam() const;
  void try_path(StagePath found, const Places& places);
  bool search_for(const Places& places);
  void solve(const Places& places);
  void replay(const Places& places, const Path& path);

  const StageTables& tables_;
  BoardSolver& solver_;
  Findings& findings_;
  int least_bound_;
  Limits limits_;
  Stopwatch stopwatch_;  ///< of the present coset
  StageBeam beam_;
  Random random_;
  std::uint64_t until_replay_ = 0;

  Pieces start_{};
  int depth_ = 0;
  Cell end_blank_ = 0;       ///< the inner cell in which the first path ends
  Places origins_{};         ///< by inner cell: the cell from which the first path fills it
  std::vector<Path> paths_;  ///< the first, and those that have cleared a board
  std::vector<Places> left_;
  std::vector<std::uint32_t> indexes_;
  std::uint64_t settled_ = 0;
};

}  // namespace taquin
