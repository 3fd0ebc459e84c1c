#pragma once

#include <atomic>
#include <mutex>

#include "taquin/errors.hpp"
#include "taquin/solver.hpp"

namespace taquin {

/// An offer that does not lead from the start to the goal.
class WrongSolution : public Error {
 public:
  using Error::Error;
};

/// What one search has achieved: its best solution, its lower bound and its counts. Threads may share it.
class Incumbent {
 public:
  Incumbent(const Board& start, const Board& goal, Metric metric = Metric::single);

  /// Both throw WrongSolution.
  void offer(Moves moves);
  void offer_all(std::vector<Moves> solutions);
  void prove_at_least(int length);
  void count(std::uint64_t expanded, std::uint64_t generated);

  [[nodiscard]] std::optional<int> best_length() const {
    const int length = best_length_;
    return length == kNone ? std::nullopt : std::optional(length);
  }
  [[nodiscard]] std::optional<std::int64_t> best_cost() const {
    return best_length() ? std::optional(best_cost_.load()) : std::nullopt;
  }
  [[nodiscard]] int lower_bound() const { return lower_bound_; }
  [[nodiscard]] bool is_proved() const { return best_cost_ <= lower_bound_; }
  [[nodiscard]] std::uint64_t generated() const { return generated_; }

  /// The best solution, with the bound and the counts.
  [[nodiscard]] Solution so_far();
  /// Gives up the solutions, with the bound and the counts.
  void move_into(Solution& solution);

 private:
  static constexpr int kNone = INT32_MAX;

  void require_solves(const Moves& moves) const;

  const Board& start_;
  const Board& goal_;
  Metric metric_;
  std::optional<int> parity_;  ///< that every solution's cost has
  std::mutex mutex_;
  Moves best_;
  std::vector<Moves> all_;
  std::atomic<int> best_length_ = kNone;
  std::atomic<std::int64_t> best_cost_ = INT64_MAX;
  std::atomic<int> lower_bound_ = 0;
  std::atomic<std::uint64_t> expanded_ = 0;
  std::atomic<std::uint64_t> generated_ = 0;
};

}  // namespace taquin
