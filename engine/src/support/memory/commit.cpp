#include "support/memory/commit.hpp"

#include <mutex>

#include "support/memory/memory.hpp"
#include "taquin/limits.hpp"

namespace taquin {

void commit_pages(std::span<std::byte> pages, const Limits& limits) {
  constexpr std::size_t kPage = 4096;
  constexpr std::size_t kTrivial = std::size_t{256} << 10;  // asking the system costs more than this is worth
  if (pages.size() < kTrivial) return;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  require_memory(static_cast<double>(pages.size()), "the search's next step", limits);
  for (std::size_t at = 0; at < pages.size(); at += kPage) {
    if (at % (kPage * 4096) == 0) throw_if_stopped(limits);
    pages[at] = std::byte{0};
  }
}

}  // namespace taquin
