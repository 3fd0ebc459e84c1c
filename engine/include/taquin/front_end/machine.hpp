#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "taquin/limits.hpp"

// What the machine has, and what this process takes of it.
namespace taquin {

/// The cores that this process and its like have among them: the machine's, within a container's quota.
[[nodiscard]] int machine_cores();
/// The same, and no more than this process is bound to. At least 1.
[[nodiscard]] int usable_cores();
/// Empty if the system does not say.
[[nodiscard]] std::string processor_name();

/// What `Limits::threads` of 0 means: those of the caller's own oneTBB arena, or else the usable cores.
[[nodiscard]] int default_thread_count();
/// Runs `job`, and the parallel work inside it, on the threads that `limits` allows.
void run_on_threads(const Limits& limits, const std::function<void()>& job);
/// For just before `fork`, which a thread that holds a lock would not survive. Unless a job is running, it
/// ends the engine's threads. Each process starts new ones when it needs them.
void end_threads();

/// What a job may still allocate under `limits`.
[[nodiscard]] std::uint64_t available_memory(const Limits& limits);
[[nodiscard]] std::uint64_t resident_memory();
/// From now on large blocks go back to the system when they are freed. Otherwise the C library keeps some for
/// each thread, and they count against a memory limit.
void return_freed_memory();
/// The most that has been resident since the process began, or since a benchmark began its latest run.
[[nodiscard]] std::uint64_t peak_memory();

}  // namespace taquin
