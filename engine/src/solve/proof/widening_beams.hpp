#pragma once

#include "solve/proof/planner.hpp"

namespace taquin {

/// Ever wider beams for a solution that is shorter than the best so far. They take the directions in turn,
/// since two beams from opposite ends miss less often than one that is six times as wide.
class WideningBeams {
 public:
  WideningBeams(Search& search, Planner& planner) : search_(search), planner_(planner) {}

  /// The next length below the best, or if there is none near the estimate, a length that a beam should
  /// reach.
  [[nodiscard]] int bound() const;
  [[nodiscard]] bool has_solution() const;

  /// A forecast of the next beam.
  [[nodiscard]] TreeSize next() const;
  [[nodiscard]] const TreeSize& spent() const { return spent_; }
  /// Whether the next would cost more than its share of the proof of the best solution. Throws Stopped.
  [[nodiscard]] bool have_done_enough() const;
  /// Whether the next would be too wide for the memory.
  [[nodiscard]] bool are_exhausted() const;

  /// These throw Stopped.
  void run_next();
  /// One forward beam of about so many expansions, for a solution of `bound` moves.
  void run_one(int bound, double nodes);

 private:
  [[nodiscard]] Direction next_direction() const;
  void run(Direction direction, int bound, double width);

  Search& search_;
  Planner& planner_;
  double width_ = 256;
  Direction last_direction_ = Direction::forward;
  TreeSize spent_;
};

}  // namespace taquin
