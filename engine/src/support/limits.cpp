#include "taquin/limits.hpp"

#include <algorithm>
#include <cmath>

namespace taquin {

double Limits::seconds_left() const {
  return deadline ? std::chrono::duration<double>(*deadline - now()).count() : HUGE_VAL;
}

Stop Limits::stop() const {
  if (is_cancelled && is_cancelled()) return Stop::interrupted;
  if (deadline && now() >= *deadline) return Stop::timeout;
  return Stop::none;
}

Limits Limits::within(std::optional<double> seconds) const {
  if (!seconds) return *this;
  constexpr double kLongest = 1e9;  // 31 years; the clock overflows at 292
  const std::chrono::duration<double> span(std::min(*seconds, kLongest));
  const auto end = now() + std::chrono::duration_cast<Clock::duration>(span);
  Limits limits = *this;
  limits.deadline = std::min(end, deadline.value_or(end));
  return limits;
}

Limits Limits::unwatched() const {
  Limits limits = *this;
  limits.on_progress = nullptr;
  return limits;
}

Stopped::Stopped(Stop reason)
    : LimitError(reason == Stop::interrupted ? "interrupted"
                 : reason == Stop::memory    ? "stopped by the memory limit"
                                             : "stopped by the time limit"),
      reason_(reason) {}

}  // namespace taquin
