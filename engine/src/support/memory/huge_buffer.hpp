#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace taquin {

/// From a quarter of a huge page on, whole ones are worth their waste.
inline constexpr std::size_t kLeastHugeBytes = std::size_t{512} << 10;

struct Unmap {
  std::size_t bytes = 0;
  std::size_t lead = 0;  ///< bytes of the mapping before those
  void operator()(void* pages) const;
};
using Pages = std::unique_ptr<void, Unmap>;

/// Zeroed memory, on huge pages where the system has them. Throws std::bad_alloc.
[[nodiscard]] Pages map_zeroed(std::size_t bytes);

/// The end of an open file, for reading only. Throws std::bad_alloc.
[[nodiscard]] Pages map_file(int descriptor, std::size_t offset, std::size_t bytes);

/// An array of zeroes that takes up memory only where it is touched.
template <typename T>
  requires std::is_trivially_copyable_v<T>
class HugeBuffer {
 public:
  HugeBuffer() = default;
  explicit HugeBuffer(Pages pages) : pages_(std::move(pages)) {}
  explicit HugeBuffer(std::size_t size) : pages_(map_zeroed(size * sizeof(T))) {}

  [[nodiscard]] T* data() { return static_cast<T*>(pages_.get()); }
  [[nodiscard]] const T* data() const { return static_cast<const T*>(pages_.get()); }
  [[nodiscard]] std::size_t size() const { return pages_ ? pages_.get_deleter().bytes / sizeof(T) : 0; }
  [[nodiscard]] std::span<T> span() { return {data(), size()}; }
  [[nodiscard]] std::span<const T> span() const { return {data(), size()}; }
  [[nodiscard]] bool has_huge_pages() const { return span().size_bytes() >= kLeastHugeBytes; }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }

 private:
  Pages pages_;
};

}  // namespace taquin
