#include "support/memory.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <optional>
#include <string>

#include "support/text.hpp"
#include "taquin/errors.hpp"

namespace taquin {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t kUnlimited = std::numeric_limits<std::uint64_t>::max();
constexpr std::uint64_t kKibibyte = 1024;

std::uint64_t left_of(std::uint64_t limit, std::uint64_t used) { return limit - std::min(limit, used); }

/// The number after the word `key` in a file of the kernel's; with no key, its first word.
std::optional<std::uint64_t> read_number(const fs::path& file, std::string_view key = {}) {
  std::ifstream in(file);
  std::string word;
  while (!key.empty() && in >> word && word != key) {
  }
  return in >> word ? parse_integer<std::uint64_t>(word) : std::nullopt;
}

struct GroupFiles {
  const char* mount;
  const char* limit;
  const char* usage;
  const char* reclaimable;
};
constexpr GroupFiles kVersion1{"sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
                               "total_inactive_file"};
constexpr GroupFiles kVersion2{"sys/fs/cgroup", "memory.max", "memory.current", "inactive_file"};

/// A control group is bound by its own limit and by those of all the groups above it.
std::uint64_t free_in_group(const fs::path& root, const GroupFiles& files, fs::path group) {
  std::uint64_t free = kUnlimited;
  for (;; group = group.parent_path()) {
    const fs::path folder = root / files.mount / group;
    if (const auto limit = read_number(folder / files.limit)) {
      const auto used = left_of(read_number(folder / files.usage).value_or(0),
                                read_number(folder / "memory.stat", files.reclaimable).value_or(0));
      free = std::min(free, left_of(*limit, used));
    }
    if (group.empty()) return free;
  }
}

std::uint64_t free_in_container(const fs::path& root) {
  std::uint64_t free = kUnlimited;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const auto fields = split(line, ':');
    if (fields.size() < 3) continue;
    const fs::path group = fs::path(fields[2]).relative_path();
    if (fields[1].empty()) free = std::min(free, free_in_group(root, kVersion2, group));
    if (fields[1] == "memory") free = std::min(free, free_in_group(root, kVersion1, group));
  }
  return free;
}

std::uint64_t own_status(std::string_view key) {
  return read_number("/proc/self/status", key).value_or(0) * kKibibyte;
}

std::uint64_t free_address_space() {
  rlimit limit{};
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return kUnlimited;
  return left_of(limit.rlim_cur, own_status("VmSize:"));
}

}  // namespace

std::uint64_t free_memory(const fs::path& root) {
  const auto kibibytes = read_number(root / "proc/meminfo", "MemAvailable:");
  const std::uint64_t machine = kibibytes ? *kibibytes * kKibibyte : sysconf(_SC_PHYS_PAGES) * getpagesize();
  return std::min({machine, free_in_container(root), free_address_space()});
}

std::uint64_t resident_memory() { return own_status("VmRSS:"); }

std::uint64_t peak_memory() { return own_status("VmHWM:"); }

bool restart_peak_memory() {
#ifdef __GLIBC__
  malloc_trim(0);  // or what earlier work has freed would count
#endif
  return static_cast<bool>(std::ofstream("/proc/self/clear_refs") << '5' << std::flush);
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
