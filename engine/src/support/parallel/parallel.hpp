#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "taquin/front_end/machine.hpp"
#include "taquin/limits.hpp"

// The engine's few uses of oneTBB, kept out of headers because it is slow to compile.
//
// oneTBB cancels nested work when an outer task throws or a user cancels their task_group, and that work
// then returns as if it were done. So everything here has a context of its own: it runs whole, or throws.

namespace taquin {

/// How many threads the loops that are called from here will have.
[[nodiscard]] int thread_count();

/// Throws LimitError unless the process can have `count` threads. oneTBB starts its workers from one another,
/// where a failure ends the program, so the same number are first started here.
void require_threads(int count, std::size_t stack_bytes);

/// Calls `body(begin, end)` in parallel on ranges of at most `grain` that cover 0 to `count`.
/// Throws LimitError if the system will not start the threads.
void for_ranges(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t, std::size_t)>& body);

/// A task of `run_side_by_side`. It returns what remains to be done in order.
using OrderedTask = std::function<std::function<void()>(const Limits&)>;

/// Runs the tasks that `next` gives, until it gives an empty one, with at most `most_open` begun and not
/// finished. If one throws, the others are cancelled through the limits that they were given.
void run_side_by_side(const Limits& limits, std::size_t most_open, const std::function<OrderedTask()>& next);

/// Work that is done once, with the help of the threads that wait for it.
class SharedWork {
 public:
  SharedWork();
  ~SharedWork();

  /// If `work` throws, the next caller runs its own.
  void run_once(const std::function<void()>& work);

 private:
  struct Flag;
  std::unique_ptr<Flag> flag_;
};

}  // namespace taquin
