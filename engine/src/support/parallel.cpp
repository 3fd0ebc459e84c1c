#include "support/parallel.hpp"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace taquin {

void run_on_threads(const Limits& limits, const std::function<void()>& job) {
  if (limits.threads <= 0 || limits.threads == thread_count()) {
    job();
  } else {
    tbb::task_arena(limits.threads).execute(job);
  }
}

int thread_count() { return tbb::this_task_arena::max_concurrency(); }

void for_ranges(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t, std::size_t)>& body) {
  if (count == 0) return;
  // Isolation keeps a waiting thread from taking up an outer task, which may want a lock that it holds.
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count, std::max<std::size_t>(grain, 1)),
        [&](const auto& range) { body(range.begin(), range.end()); }, tbb::simple_partitioner());
  });
}

}  // namespace taquin
