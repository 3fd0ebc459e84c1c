#pragma once

#include <cstdint>
#include <new>

namespace taquin::cli {

/// An allocation that --memory does not allow.
class OverMemoryLimit : public std::bad_alloc {};

/// From now on a large allocation that would take the process past `bytes` throws OverMemoryLimit.
/// The searches plan their memory; this holds all else, such as a huge board and its text, to the limit.
void guard_memory(std::uint64_t bytes);

}  // namespace taquin::cli
