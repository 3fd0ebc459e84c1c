#include "solve/algorithms.hpp"
#include "solve/workshop.hpp"
#include "taquin/limits.hpp"

namespace taquin {
namespace {

/// Tries for a proof, and returns whether it came.
bool try_ida(Job& job, const Limits& limits) {
  try {
    job.with_limits(limits, run_ida);
  } catch (const Stopped& stopped) {
    if (stopped.reason() != Stop::timeout) throw;
  }
  return job.is_proved();
}

void solve_large(Job& job) {
  constexpr std::uint64_t kQuickNodes = 1 << 20;
  const SolveOptions& options = job.workshop.options;
  if (options.all) throw LimitError("listing all shortest solutions takes at most 64 cells");
  if (!options.optimal) job.start_anytime();
  if (try_wide_ida(job, options.optimal ? UINT64_MAX : kQuickNodes)) return;
  run_constructive(job);
  if (options.optimal && !job.is_proved())
    throw LimitError("the board is too far from the goal to search for a shortest solution");
}

}  // namespace

/// IDA* gets a short try, which settles easy boards. Then a beam finds a good solution, and IDA* goes on
/// for the rest of the time. It need only rule out what is shorter than that solution.
void run_automatic(Job& job) {
  const SolveOptions& options = job.workshop.options;
  const int cells = job.goal.shape().cells();
  const bool must_prove = options.optimal || options.all;
  if (cells > Topology::kMaxCells) {
    solve_large(job);
    return;
  }
  if (must_prove) {
    run_ida(job);
    return;
  }
  job.start_anytime();
  const double seconds = std::chrono::duration<double>(*job.limits.deadline - Clock::now()).count();
  // Up to 4x4 a proof nearly always comes, and past 3x3x3 it rarely does unless it comes at once.
  if (try_ida(job, job.limits.within(seconds * (cells <= 16 ? 0.5 : 0.05)))) return;
  job.with_limits({}, run_constructive);
  job.with_limits(job.limits.within(seconds * (cells <= 27 ? 0.15 : 0.6)), improve_by_beam);
  if (!job.is_proved()) try_ida(job, job.limits);
}

}  // namespace taquin
