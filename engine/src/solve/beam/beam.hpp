#pragma once

#include <cmath>

#include "solve/beam/beam_search.hpp"
#include "taquin/algorithm.hpp"

namespace taquin {

/// What results call the learned ranking, in place of a heuristic.
inline constexpr const char* kLearnedLabel = "learned";

/// Sets a beam's width at each depth so that it ends on time, whatever else the machine does.
class Pace {
 public:
  Pace(double seconds, int length, double seconds_per_board)
      : seconds_(seconds), length_(length), cost_(seconds_per_board) {}

  /// For the next depth, when `now` of its seconds have passed.
  double width_at(double now, const BeamSearch& beam);
  double width_for(const BeamSearch& beam) { return width_at(stopwatch_.seconds(), beam); }

 private:
  Stopwatch stopwatch_;
  double seconds_;
  int length_;
  double cost_;  ///< of a depth, for each board of its width
  double before_ = 0;
  double width_ = HUGE_VAL;
  std::uint64_t expanded_ = 0;
};

/// Offers what a beam from the goal finds: two beams from opposite ends miss less than one that is twice as
/// wide. The search must have a solution. Throws Stopped.
void run_backward_beam(SearchContext& search, double widest, std::optional<Pace> pace);

/// A whole solution that goes on from where a beam was stuck after `moves`, by further beams of `width`. Once
/// the search's limits say stop, the rest is constructive.
[[nodiscard]] Moves finish_by_parts(SearchContext& search, const Moves& moves, std::size_t width);

/// The constructive one. On a board that a beam takes it is quick, and no deadline cuts it short.
void offer_first_solution(SearchContext& search);

/// Whether the shape suits it, and so few of the goal's cells are free that they may as well be filled.
[[nodiscard]] bool is_learned_beam_first(const Goal& goal);

/// Shortens the search's solution by ever wider beams until its deadline. It must have both. Unless
/// `by_heuristic`, they take the learned ranking where that suits. Throws Stopped.
void improve_by_beam(SearchContext& search, bool by_heuristic = false);

}  // namespace taquin
