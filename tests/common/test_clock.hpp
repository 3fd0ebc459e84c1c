#pragma once

#include <atomic>

#include "taquin/limits.hpp"

namespace taquin::testing {

/// Time that passes only when a test says so, or by a tick at each look.
class TestClock {
 public:
  explicit TestClock(double seconds_a_look = 0) : tick_(seconds_a_look) {}

  void pass(double seconds) { seconds_ += seconds; }

  /// They must not outlive the clock.
  [[nodiscard]] Limits limits() {
    return {.threads = 1, .clock = [this] {
              const std::chrono::duration<double> time(seconds_ += tick_);
              return Clock::time_point(std::chrono::duration_cast<Clock::duration>(time));
            }};
  }

 private:
  double tick_;
  std::atomic<double> seconds_ = 0;
};

}  // namespace taquin::testing
