#pragma once

#include <cstddef>
#include <functional>

#include "taquin/limits.hpp"

// The engine's few uses of oneTBB, kept out of headers because it is slow to compile.
namespace taquin {

/// Runs `job`, and the loops inside it, on the threads that `limits` allows.
void run_on_threads(const Limits& limits, const std::function<void()>& job);

/// How many threads serve the calling job.
[[nodiscard]] int thread_count();

/// Calls `body(begin, end)` in parallel on ranges of at most `grain` that cover 0 to `count`.
void for_ranges(std::size_t count, std::size_t grain,
                const std::function<void(std::size_t, std::size_t)>& body);

}  // namespace taquin
