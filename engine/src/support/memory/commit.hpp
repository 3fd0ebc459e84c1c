#pragma once

#include <span>

#include "support/memory/huge_buffer.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Makes fresh pages resident, or throws MemoryError if that would pass the limit. Searches that grow
/// side by side share one budget this way: each sees what the others have taken. Throws Stopped.
void commit_pages(std::span<std::byte> pages, const Limits& limits);

template <typename T>
[[nodiscard]] HugeBuffer<T> committed_buffer(std::size_t size, const Limits& limits) {
  HugeBuffer<T> buffer(size);
  commit_pages(std::as_writable_bytes(buffer.span()), limits);
  return buffer;
}

}  // namespace taquin
