#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "taquin/errors.hpp"

namespace taquin {

using Clock = std::chrono::steady_clock;

/// Why a job ended before its answer.
enum class Stop : std::uint8_t { none, timeout, memory, interrupted };

struct Progress {
  std::string task;
  std::string unit;
  double done = 0;
  double total = 0;  ///< 0 where it is unknown
};

/// What a job may use, and how it is watched. The defaults allow the whole machine, for ever.
struct Limits {
  int threads = 0;           ///< 0: all
  std::uint64_t memory = 0;  ///< bytes for the whole process; 0: most of what is free
  std::optional<Clock::time_point> deadline;
  std::function<void(const Progress&)> on_progress;  ///< called often, from any thread
  std::function<bool()> is_cancelled;                ///< likewise; the job stops soon after it is true
  std::function<Clock::time_point()> clock;          ///< what the deadline goes by, in place of Clock::now
  OnNotice on_notice;  ///< told, from any thread, of a resumed checkpoint, a rebuilt table and the like

  [[nodiscard]] Clock::time_point now() const { return clock ? clock() : Clock::now(); }
  /// Infinite if there is no deadline.
  [[nodiscard]] double seconds_left() const;
  [[nodiscard]] Stop stop() const;
  [[nodiscard]] bool stopped() const { return stop() != Stop::none; }

  /// The same limits, ending no later than `seconds` from now, if that is given.
  [[nodiscard]] Limits within(std::optional<double> seconds) const;
  /// The same limits, for a part of a job whose own progress is not to show.
  [[nodiscard]] Limits unwatched() const;

  void report(const Progress& progress) const {
    if (on_progress) on_progress(progress);
  }
  void notify(const std::string& notice) const {
    if (on_notice) on_notice(notice);
  }
};

/// How work says that its limits have stopped it. Functions whose result has a `stop` or a `status` catch it.
class Stopped : public LimitError {
 public:
  explicit Stopped(Stop reason);

  [[nodiscard]] Stop reason() const { return reason_; }

 private:
  Stop reason_;
};

inline void throw_if_stopped(const Limits& limits) {
  if (const Stop reason = limits.stop(); reason != Stop::none) throw Stopped(reason);
}

class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

 private:
  Clock::time_point start_ = Clock::now();
};

}  // namespace taquin
