#pragma once

#include <atomic>
#include <memory>

#include "taquin/limits.hpp"

namespace taquin {

/// The limits of one search, and its account of time. Where tables are untimed, the clock of its limits falls
/// behind by what they take, so that no deadline has to move while threads read it.
class Budget {
 public:
  Budget(const Limits& given, bool has_untimed_tables);
  Budget(const Budget&) = delete;
  Budget& operator=(const Budget&) = delete;

  /// While it lives, time goes to tables. One within another adds nothing.
  class Pause {
   public:
    explicit Pause(Budget& budget);
    Pause(const Pause&) = delete;
    Pause& operator=(const Pause&) = delete;
    ~Pause() {
      if (--budget_.pauses_ == 0) budget_.book_tables(budget_.seconds_since(start_));
    }

    [[nodiscard]] const Limits& limits() const { return limits_; }

   private:
    Budget& budget_;
    Clock::time_point start_;
    Limits limits_;
  };

  [[nodiscard]] const Limits& limits() const { return limits_; }
  void book_tables(double seconds) { *table_seconds_ += seconds; }
  [[nodiscard]] double table_seconds() const { return *table_seconds_; }
  [[nodiscard]] double search_seconds() const;

  /// Unless there is a deadline.
  void set_default_deadline(double seconds);
  /// The limits without that.
  [[nodiscard]] Limits asked_limits() const;
  /// That the part's time runs out is no failure.
  void run_within(double seconds, const std::function<void()>& part);

 private:
  [[nodiscard]] double seconds_since(Clock::time_point start) const {
    return std::chrono::duration<double>(given_.now() - start).count();
  }

  Limits given_;
  Limits limits_;
  bool has_untimed_tables_;
  bool has_default_deadline_ = false;
  std::atomic<int> pauses_ = 0;
  Clock::time_point start_ = given_.now();
  /// Copies of the limits share it, and may outlive the budget.
  std::shared_ptr<std::atomic<double>> table_seconds_ = std::make_shared<std::atomic<double>>(0);
};

}  // namespace taquin
