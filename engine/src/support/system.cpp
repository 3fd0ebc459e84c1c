#include "support/system.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <limits>
#include <thread>

#include "support/control_groups.hpp"
#include "support/kernel_file.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace taquin {
namespace {

constexpr std::uint64_t kKibibyte = 1024;

int online_cores() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

std::uint64_t installed_memory() {
#ifdef _SC_PHYS_PAGES
  if (const long pages = sysconf(_SC_PHYS_PAGES); pages > 0)
    return static_cast<std::uint64_t>(pages) * sysconf(_SC_PAGESIZE);
#endif
  return std::numeric_limits<std::uint64_t>::max();
}

}  // namespace

#if defined(__linux__) && !defined(TAQUIN_POSIX_ONLY)

namespace {

std::uint64_t own_status(std::string_view key) {
  return read_number("/proc/self/status", key).value_or(0) * kKibibyte;
}

}  // namespace

int machine_cores(const std::filesystem::path& root) {
  return std::min(online_cores(), cores_in_control_groups(root));
}

int usable_cores(const std::filesystem::path& root) {
  std::array<cpu_set_t, 8> bound{};  // one set holds 1,024 cores, and the kernel allows 8,192
  if (sched_getaffinity(getpid(), sizeof bound, bound.data()) != 0) return machine_cores(root);
  return std::clamp(CPU_COUNT_S(sizeof bound, bound.data()), 1, cores_in_control_groups(root));
}

std::string processor_name() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  return "";
}

std::uint64_t free_physical_memory(const std::filesystem::path& root) {
  const auto kibibytes = read_number(root / "proc/meminfo", "MemAvailable:");
  return std::min(kibibytes ? *kibibytes * kKibibyte : installed_memory(), free_in_control_groups(root));
}

std::uint64_t mapped_memory() { return own_status("VmSize:"); }
std::uint64_t resident_memory() { return own_status("VmRSS:"); }
std::uint64_t peak_memory() { return own_status("VmHWM:"); }

bool restart_peak_memory() {
#ifdef __GLIBC__
  malloc_trim(0);  // or what earlier work has freed would count
#endif
  return static_cast<bool>(std::ofstream("/proc/self/clear_refs") << '5' << std::flush);
}

void prefer_huge_pages(std::span<std::byte> pages) { madvise(pages.data(), pages.size(), MADV_HUGEPAGE); }

std::optional<int> nameless_file_flag() {
  return access("/proc/self/fd", F_OK) == 0 ? std::optional(O_TMPFILE) : std::nullopt;
}

int name_file(int descriptor, const std::filesystem::path& path) {
  const std::string handle = "/proc/self/fd/" + std::to_string(descriptor);
  return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW);
}

#else

int machine_cores(const std::filesystem::path& /*root*/) { return online_cores(); }
int usable_cores(const std::filesystem::path& /*root*/) { return online_cores(); }
std::string processor_name() { return ""; }

// Only the peak is known, so memory that was freed still counts: limits are kept, with room to spare.
std::uint64_t peak_memory() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return usage.ru_maxrss * kKibibyte;
#endif
}

std::uint64_t resident_memory() { return peak_memory(); }
std::uint64_t mapped_memory() { return peak_memory(); }
bool restart_peak_memory() { return false; }

std::uint64_t free_physical_memory(const std::filesystem::path& /*root*/) {
  return installed_memory() - std::min(installed_memory(), resident_memory());
}

void prefer_huge_pages(std::span<std::byte> /*pages*/) {}

std::optional<int> nameless_file_flag() { return std::nullopt; }

int name_file(int /*descriptor*/, const std::filesystem::path& /*path*/) {
  errno = ENOTSUP;
  return -1;
}

#endif

void return_freed_memory() {
#ifdef __GLIBC__
  mallopt(M_MMAP_THRESHOLD, 128 << 10);  // the default, which then no longer grows
#endif
}

int machine_cores() { return machine_cores("/"); }
int usable_cores() { return usable_cores("/"); }

}  // namespace taquin
