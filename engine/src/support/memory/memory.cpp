#include "support/memory/memory.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <limits>

#include "taquin/errors.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) { return limit - std::min(limit, used); }

std::uint64_t free_address_space() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return left_of(limit.rlim_cur, mapped_memory());
}

}  // namespace

std::uint64_t free_memory(const std::filesystem::path& root) {
  return std::min(free_physical_memory(root), free_address_space());
}

std::uint64_t available_memory(const Limits& limits) {
  const std::uint64_t free = free_memory();
  if (limits.memory == 0) return free - free / 10;
  return std::min(free, left_of(limits.memory, resident_memory()));
}

void require_memory(double bytes, std::string_view job, const Limits& limits) {
  const auto available = static_cast<double>(available_memory(limits));
  if (bytes <= available) return;
  throw MemoryError(fmt::format("{} needs {} of memory, and {} is available", job, format_bytes(bytes),
                                format_bytes(available)));
}

}  // namespace taquin
