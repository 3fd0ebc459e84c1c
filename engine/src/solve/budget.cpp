#include "solve/budget.hpp"

#include <algorithm>
#include <utility>

namespace taquin {

Budget::Budget(const Limits& given, bool has_untimed_tables)
    : given_{.clock = given.clock}, limits_(given), has_untimed_tables_(has_untimed_tables) {
  if (!has_untimed_tables) return;
  limits_.clock = [given = given_, behind = table_seconds_] {
    return given.now() - std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(*behind));
  };
}

Budget::Pause::Pause(Budget& budget) : budget_(budget), start_(budget.given_.now()), limits_(budget.limits_) {
  ++budget.pauses_;
  if (budget.has_untimed_tables_) limits_.deadline.reset();
}

double Budget::search_seconds() const { return std::max(seconds_since(start_) - table_seconds(), 0.0); }

void Budget::set_default_deadline(double seconds) {
  if (limits_.deadline) return;
  limits_.deadline = limits_.within(seconds).deadline;
  has_default_deadline_ = true;
}

Limits Budget::asked_limits() const {
  Limits asked = limits_;
  if (has_default_deadline_) asked.deadline.reset();
  return asked;
}

void Budget::run_within(double seconds, const std::function<void()>& part) {
  const auto whole = std::exchange(limits_.deadline, limits_.within(seconds).deadline);
  std::exception_ptr failure;
  try {
    part();
  } catch (const Stopped& stopped) {
    if (stopped.reason() != Stop::timeout) failure = std::current_exception();
  } catch (...) {
    failure = std::current_exception();
  }
  limits_.deadline = whole;
  if (failure) std::rethrow_exception(failure);
}

}  // namespace taquin
