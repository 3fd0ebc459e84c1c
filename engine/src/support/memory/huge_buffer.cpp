#include "support/memory/huge_buffer.hpp"

#include <sys/mman.h>

#include <cstdint>
#include <cstring>
#include <new>

#include "support/system.hpp"

namespace taquin {

namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20;

/// Below this the heap is far quicker than the system.
constexpr std::size_t kLeastMappedBytes = std::size_t{32} << 10;
constexpr std::align_val_t kLine{64};

std::size_t mapped_size(std::size_t bytes) {
  return bytes < kLeastHugeBytes ? bytes : (bytes + kHugePage - 1) / kHugePage * kHugePage;
}

}  // namespace

void Unmap::operator()(void* pages) const {
  if (lead == 0 && bytes < kLeastMappedBytes) return operator delete(pages, kLine);
  munmap(static_cast<std::byte*>(pages) - lead, lead + mapped_size(bytes));
}

Pages map_file(int descriptor, std::size_t offset, std::size_t bytes) {
  void* mapping = mmap(nullptr, offset + mapped_size(bytes), PROT_READ, MAP_SHARED, descriptor, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  prefer_huge_pages({static_cast<std::byte*>(mapping), offset + bytes});
  return {static_cast<std::byte*>(mapping) + offset, Unmap{bytes, offset}};
}

Pages map_zeroed(std::size_t bytes) {
  if (bytes == 0) return {};
  if (bytes < kLeastMappedBytes) return {std::memset(operator new(bytes, kLine), 0, bytes), Unmap{bytes}};
  const std::size_t size = mapped_size(bytes);
  const std::size_t spare = size < kHugePage ? 0 : kHugePage;
  void* mapping = mmap(nullptr, size + spare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  auto* pages = static_cast<std::byte*>(mapping);
  if (spare > 0) {
    const std::size_t lead = -reinterpret_cast<std::uintptr_t>(pages) % kHugePage;
    if (lead > 0) munmap(pages, lead);
    pages += lead;
    munmap(pages + size, spare - lead);
    prefer_huge_pages({pages, size});
  }
  return {pages, Unmap{bytes}};
}

}  // namespace taquin
