#include "support/huge_buffer.hpp"

#include <sys/mman.h>

#include <new>

namespace taquin {

void Unmap::operator()(void* pages) const { munmap(pages, bytes); }

Pages map_zeroed(std::size_t bytes) {
  if (bytes == 0) return {};
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
  madvise(pages, bytes, MADV_HUGEPAGE);  // only advice: small pages work too
  return {pages, Unmap{bytes}};
}

}  // namespace taquin
