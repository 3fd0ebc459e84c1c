#include <fmt/format.h>
#include <pthread.h>

#include <atomic>
#include <cstdlib>
#include <mutex>
#include <shared_mutex>
#include <system_error>
#include <vector>

#include "support/parallel/parallel.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

extern "C" void* wait_at_gate(void* gate) {
  // A thread's first allocation reserves a heap for it, which takes more address space than its stack.
  void* volatile allocation = std::malloc(1);
  std::free(allocation);
  const std::shared_lock passing(*static_cast<std::shared_mutex*>(gate));
  return nullptr;
}

/// Holds `count` further threads at once, and returns the error that prevented it, or 0.
int try_threads(int count, std::size_t stack_bytes) {
  std::vector<pthread_t> threads;
  threads.reserve(count);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  std::shared_mutex gate;
  gate.lock();
  int error = 0;
  for (pthread_t thread{}; std::ssize(threads) < count; threads.push_back(thread)) {
    error = pthread_create(&thread, &attributes, wait_at_gate, &gate);
    if (error != 0) break;
  }
  gate.unlock();
  for (const pthread_t thread : threads) pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return error;
}

}  // namespace

void require_threads(int count, std::size_t stack_bytes) {
  static std::atomic<int> known = 1;
  if (count <= known) return;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  if (count <= known) return;
  if (const int error = try_threads(count - known, stack_bytes); error != 0) {
    throw LimitError(fmt::format("the system will not start {} threads ({}); use fewer", count,
                                 std::generic_category().message(error)));
  }
  known = count;
}

}  // namespace taquin
