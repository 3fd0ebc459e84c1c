#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "radius/split.hpp"
#include "taquin/radius.hpp"

namespace taquin {

/// The far boards that are known, and the lower bound. Threads may share it.
class Findings {
 public:
  Findings(const Split& split, const RadiusOptions& options) : split_(split), options_(options) {}

  [[nodiscard]] int lower() const { return lower_; }
  void prove_at_least(int distance);
  /// The bound beyond which the options ask for every board.
  [[nodiscard]] int wanted_bound() const {
    return options_.bound ? *options_.bound : std::min(lower(), options_.at_least.value_or(INT32_MAX)) - 1;
  }
  /// The hardest boards are kept under any bound, since a later run from the checkpoint may want them.
  [[nodiscard]] int kept_bound() const { return std::min(wanted_bound(), lower() - 1); }
  /// Whether a board lies beyond the options' own bound.
  [[nodiscard]] bool refute_bound() const { return refute_bound_; }

  /// Takes a shortest solution, which stands for its board and the mirror images of that. Throws LimitError
  /// past kMaxFarBoards.
  void add(const Moves& solution);

  /// Whether it is among the hardest so far.
  [[nodiscard]] bool has(const Board& board) const;
  /// The solutions that have been added since it was last asked.
  [[nodiscard]] std::vector<Moves> take_news();
  /// Farthest first.
  [[nodiscard]] std::vector<FarBoard> boards_beyond(int bound) const;

 private:
  const Split& split_;
  const RadiusOptions& options_;
  std::atomic<int> lower_ = 0;
  std::atomic<bool> refute_bound_ = false;
  mutable std::mutex mutex_;
  std::map<std::pair<int, std::vector<Tile>>, Moves> solutions_;  ///< by negated length and board
  std::vector<Moves> news_;
};

}  // namespace taquin
