#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "taquin/board.hpp"

namespace taquin {

/// Keeps the `width` lowest-scored children at each depth of a beam, ties to the earliest, and remembers
/// the way to each. At a depth, `tally` every child, then `cut`, then ask `keeps` of each in the same order.
class BeamSelection {
 public:
  explicit BeamSelection(std::size_t width) : width_(width) {}

  /// What to remember of a child: its parent's index in the beam, and its move.
  static std::uint32_t step(std::size_t parent, Move move) {
    return parent * kMoveCodes + static_cast<unsigned>(move);
  }

  void tally(int score) {
    if (score >= std::ssize(by_score_)) by_score_.resize(score + 1);
    ++by_score_[score];
    lowest_ = std::min(lowest_, score);
    end_ = std::max(end_, score + 1);
  }

  void cut() {
    room_ = width_;
    for (worst_ = lowest_; worst_ < end_ && by_score_[worst_] <= room_; ++worst_) room_ -= by_score_[worst_];
    has_dropped_ |= worst_ < end_;
    if (lowest_ < end_) std::fill(by_score_.begin() + lowest_, by_score_.begin() + end_, 0);
    lowest_ = INT32_MAX;
    end_ = 0;
    history_.emplace_back();
  }

  bool keeps(int score, std::uint32_t its_step) {
    if (score > worst_ || (score == worst_ && room_ == 0)) return false;
    room_ -= score == worst_ ? 1 : 0;
    history_.back().push_back(its_step);
    return true;
  }

  /// Whether the beam has ever been too narrow for all its children.
  [[nodiscard]] bool has_dropped() const { return has_dropped_; }

  /// The moves to a member of the latest beam.
  [[nodiscard]] Moves trace(std::size_t index) const {
    Moves moves(history_.size());
    for (std::size_t depth = moves.size(); depth-- > 0; index = history_[depth][index] / kMoveCodes)
      moves[depth] = static_cast<Move>(history_[depth][index] % kMoveCodes);
    return moves;
  }

 private:
  static constexpr std::uint32_t kMoveCodes = 128;

  std::size_t width_;
  std::vector<std::size_t> by_score_;
  int lowest_ = INT32_MAX;
  int end_ = 0;
  int worst_ = 0;         ///< the score at the cut
  std::size_t room_ = 0;  ///< for children of that score
  bool has_dropped_ = false;
  std::vector<std::vector<std::uint32_t>> history_;  ///< by depth and index in the beam
};

}  // namespace taquin
