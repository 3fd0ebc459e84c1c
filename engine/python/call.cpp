#include "call.hpp"

#include <shared_mutex>
#include <thread>
#include <utility>

#include "taquin/front_end/machine.hpp"

namespace taquin::python {

namespace {

std::atomic<bool> is_exiting = false;
/// Each call's work holds it shared.
std::shared_timed_mutex running_calls;

/// Once Python is exiting, it ends a daemon thread that asks for the GIL by unwinding its stack. That aborts
/// in a destructor, such as that of py::gil_scoped_release, and elsewhere frees objects without the GIL. So
/// the thread sleeps until the process ends, as it does from Python 3.14.
[[noreturn]] void sleep_for_ever() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

void take_gil(PyThreadState* thread) {
  try {
    PyEval_RestoreThread(thread);
  } catch (...) {
    sleep_for_ever();
  }
}

}  // namespace

void end_calls() {
  constexpr std::chrono::seconds kLongestWait(5);  // a forked child has the lock, but not the threads
  is_exiting = true;
  static_cast<void>(running_calls.try_lock_for(kLongestWait));
}

Limits Call::limits(std::function<bool()> is_cancelled) {
  const Limits limits{.threads = allowance_.threads,
                      .memory = allowance_.memory > 0 ? resident_memory() + allowance_.memory : 0,
                      .is_cancelled = std::move(is_cancelled),
                      .on_notice = [this](const std::string& notice) {
                        const std::scoped_lock lock(mutex_);
                        notices_.push_back(notice);
                      }};
  return limits.within(allowance_.seconds);
}

void Call::run(const Work& work, bool may_be_quick) {
  // A process's first call sets up the threads and has no tables yet, so a moment's try would be wasted.
  static std::atomic_flag has_called;
  if (!has_called.test_and_set() || !may_be_quick || !finishes_at_once(work)) run_apart(work);
  warn();
}

bool Call::finishes_at_once(const Work& work) {
  constexpr double kMoment = 0.001;  // starting a thread takes a tenth of this
  struct {
    Stopwatch stopwatch;
    std::atomic<bool> is_over = false;
  } moment;
  const Limits own = limits([&moment] {
    if (moment.stopwatch.seconds() > kMoment) moment.is_over = true;
    return moment.is_over.load();
  });
  try {
    run_on_threads(own, [&] { work(own); });
  } catch (const LimitError&) {
    if (!moment.is_over) throw;
  }
  return !moment.is_over;
}

void Call::run_apart(const Work& work) {
  constexpr std::chrono::milliseconds kGlance(50);
  const Limits own = limits([this] { return has_failed_ || is_exiting; });
  std::packaged_task<void()> job([&] {
    const std::shared_lock running(running_calls);
    run_on_threads(own, [&] { work(own); });
  });
  std::thread worker([&] {
    job();
    const std::scoped_lock lock(mutex_);
    is_done_ = true;
    changed_.notify_one();
  });
  for (bool is_done = false; !is_done;) {
    PyThreadState* const thread = PyEval_SaveThread();
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, kGlance, [&] { return is_done_ || !tasks_.empty(); });
    std::vector<std::packaged_task<void()>> tasks = std::exchange(tasks_, {});
    is_done = is_done_;
    lock.unlock();
    if (is_done) worker.join();
    take_gil(thread);
    for (auto& task : tasks) task();
    attempt([&] {
      if (PyErr_CheckSignals() != 0) throw py::error_already_set();
      warn();
    });
  }
  if (failure_) std::rethrow_exception(failure_);
  job.get_future().get();
}

void Call::attempt(const std::function<void()>& task) {
  try {
    if (!has_failed_) task();
  } catch (const std::exception&) {
    failure_ = std::current_exception();
    has_failed_ = true;
  } catch (...) {
    sleep_for_ever();
  }
}

void Call::on_caller(const std::function<void()>& task) {
  std::unique_lock lock(mutex_);
  std::future<void> done = tasks_.emplace_back([&] { attempt(task); }).get_future();
  lock.unlock();
  changed_.notify_one();
  done.get();
  if (has_failed_) throw Stopped(Stop::interrupted);
}

void Call::warn() {
  std::unique_lock lock(mutex_);
  const std::vector<std::string> notices = std::exchange(notices_, {});
  lock.unlock();
  for (const std::string& notice : notices)
    py::module_::import("taquin._limits").attr("warn")(py::bytes(notice));
}

}  // namespace taquin::python
