#include "cli/memory_guard.hpp"

#include <atomic>
#include <cstdlib>

#include "taquin/front_end/machine.hpp"

namespace taquin::cli {
namespace {

std::atomic<std::uint64_t> guarded_bytes = 0;

[[maybe_unused]] void* allocate_within_limit(std::size_t bytes) {
  constexpr std::size_t kLarge = std::size_t{1} << 20;  // asking the system then costs less than the pages
  if (bytes >= kLarge && guarded_bytes > 0 && resident_memory() + bytes > guarded_bytes)
    throw OverMemoryLimit();
  void* memory = std::malloc(bytes == 0 ? 1 : bytes);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

}  // namespace

void guard_memory(std::uint64_t bytes) {
  guarded_bytes = bytes;
  if (bytes > 0) return_freed_memory();
}

}  // namespace taquin::cli

// AddressSanitizer needs its own operators.
#ifndef __SANITIZE_ADDRESS__
[[gnu::noinline]] void* operator new(std::size_t bytes) { return taquin::cli::allocate_within_limit(bytes); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
#endif
