#include "support/parallel/parallel.hpp"

#include <tbb/collaborative_call_once.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <utility>

#include "support/system.hpp"

namespace taquin {
namespace {

/// Whether this thread is directly inside SharedWork, which has isolated it already.
thread_local bool is_in_shared_work = false;

class SharedWorkScope {
 public:
  explicit SharedWorkScope(bool is_inside) : before_(std::exchange(is_in_shared_work, is_inside)) {}
  SharedWorkScope(const SharedWorkScope&) = delete;
  SharedWorkScope& operator=(const SharedWorkScope&) = delete;
  ~SharedWorkScope() { is_in_shared_work = before_; }

  [[nodiscard]] bool was_inside() const { return before_; }

 private:
  bool before_;
};

void require_workers() {
  using Control = tbb::global_control;
  const auto allowed = static_cast<int>(Control::active_value(Control::max_allowed_parallelism));
  // Beside its stack, a worker takes about twice that from oneTBB's allocator.
  require_threads(std::min(thread_count(), allowed), 3 * Control::active_value(Control::thread_stack_size));
}

}  // namespace

int default_thread_count() {
  static const int cores = usable_cores();  // oneTBB reads a container's quota only from 2022.3
  return thread_count() == tbb::info::default_concurrency() ? std::min(cores, thread_count())
                                                            : thread_count();
}

void run_on_threads(const Limits& limits, const std::function<void()>& job) {
  const int threads = limits.threads > 0 ? limits.threads : default_thread_count();
  if (threads == thread_count()) {
    job();
  } else {
    tbb::task_arena(threads).execute(job);
  }
}

void end_threads() {
  tbb::task_scheduler_handle scheduler{tbb::attach()};
  tbb::finalize(scheduler, std::nothrow);
}

int thread_count() { return tbb::this_task_arena::max_concurrency(); }

void for_ranges(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t, std::size_t)>& body) {
  if (count == 0) return;
  const SharedWorkScope scope(false);
  if (count <= grain) {
    body(0, count);
    return;
  }
  require_workers();
  const auto loop = [&] {
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count, std::max<std::size_t>(grain, 1)),
        [&](const auto& range) { body(range.begin(), range.end()); }, tbb::simple_partitioner(), context);
  };
  // Isolation keeps a waiting thread from taking up an outer task, which may want a lock that it holds.
  // A second isolation would hide the loop from the threads that wait for shared work.
  if (scope.was_inside()) {
    loop();
  } else {
    tbb::this_task_arena::isolate(loop);
  }
}

void run_side_by_side(const Limits& limits, std::size_t most_open, const std::function<OrderedTask()>& next) {
  using Rest = std::function<void()>;
  require_workers();
  // oneTBB leaks what waits between the stages of a pipeline that an exception cancels, so this one drains.
  std::atomic<bool> has_failed{false};
  std::exception_ptr failure;
  const auto unless_failed = [&](const auto& stage) -> decltype(stage()) {
    try {
      if (!has_failed) return stage();
    } catch (...) {
      if (!has_failed.exchange(true)) failure = std::current_exception();
    }
    return decltype(stage())();
  };
  Limits own = limits;
  own.is_cancelled = [&] { return has_failed || (limits.is_cancelled && limits.is_cancelled()); };
  const auto take = [&](tbb::flow_control& flow) {
    OrderedTask task = unless_failed(next);
    if (!task) flow.stop();
    return task;
  };
  const auto run = [&](const OrderedTask& task) { return unless_failed([&] { return task(own); }); };
  const auto finish = [&](const Rest& rest) { unless_failed(rest); };
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_pipeline(most_open,
                         tbb::make_filter<void, OrderedTask>(tbb::filter_mode::serial_in_order, take) &
                             tbb::make_filter<OrderedTask, Rest>(tbb::filter_mode::parallel, run) &
                             tbb::make_filter<Rest, void>(tbb::filter_mode::serial_in_order, finish),
                         context);
  if (failure) std::rethrow_exception(failure);
}

struct SharedWork::Flag : tbb::collaborative_once_flag {};

SharedWork::SharedWork() : flag_(std::make_unique<Flag>()) {}
SharedWork::~SharedWork() = default;

void SharedWork::run_once(const std::function<void()>& work) {
  tbb::task_group_context context(tbb::task_group_context::isolated);
  const auto call_once = [&](int) {
    tbb::collaborative_call_once(*flag_, [&] {
      const SharedWorkScope scope(true);
      work();
    });
  };
  // A loop of one turn is the way to give the call a context.
  tbb::this_task_arena::isolate([&] { tbb::parallel_for(0, 1, call_once, context); });
}

}  // namespace taquin
