#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <optional>

#include "taquin/limits.hpp"

namespace taquin::python {

namespace py = pybind11;

/// What one call may use.
struct Allowance {
  int threads = 0;
  std::uint64_t memory = 0;  ///< on top of what the process holds, which is mostly the host's
  std::optional<double> seconds;
};

/// One call of the engine. Its work runs on another thread, while the caller's lets go of the GIL, watches
/// for Ctrl-C and runs any Python code that the work asks for. Notices become warnings.
class Call {
 public:
  using Work = std::function<void(const Limits&)>;

  explicit Call(const Allowance& allowance) : allowance_(allowance) {}

  /// Work that `may_be_quick` first gets a moment on this thread. If that is too short it is run again, so it
  /// must start afresh each time.
  void run(const Work& work, bool may_be_quick = false);
  /// For the work: runs `task` on the caller's thread, where such state as PyTorch's `no_grad` holds. If that
  /// raises, this throws Stopped, and `run` throws what was raised.
  void on_caller(const std::function<void()>& task);

 private:
  [[nodiscard]] Limits limits(std::function<bool()> is_cancelled);
  bool finishes_at_once(const Work& work);
  void run_apart(const Work& work);
  /// With the GIL. After a failure it runs nothing more.
  void attempt(const std::function<void()>& task);
  void warn();

  const Allowance& allowance_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::packaged_task<void()>> tasks_;
  std::vector<std::string> notices_;
  bool is_done_ = false;
  std::exception_ptr failure_;
  std::atomic<bool> has_failed_ = false;
};

/// For the end of the process: stops the calls of daemon threads before the data that they use is destroyed.
void end_calls();

}  // namespace taquin::python
