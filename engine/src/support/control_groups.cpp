#include "support/control_groups.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "support/kernel_file.hpp"

namespace taquin {
namespace {

namespace fs = std::filesystem;

struct ControlGroup {
  fs::path folder;
  bool is_version2;
};

/// The groups of this process and all those above them, for it is bound by the limits of each.
std::vector<ControlGroup> groups_under(std::string_view controller, const fs::path& root) {
  std::vector<ControlGroup> groups;
  std::ifstream memberships(root / "proc/self/cgroup");
  // A line is NUMBER:CONTROLLERS:PATH, with no controllers in version 2. The path may hold colons.
  for (std::string line; std::getline(memberships, line);) {
    const auto fields = split(line, ':');
    if (fields.size() < 3) continue;
    const std::string_view controllers = fields[1];
    if (!controllers.empty() && std::ranges::count(split(controllers, ','), controller) == 0) continue;
    fs::path mount = root / "sys/fs/cgroup" / controllers;
    if (std::error_code ignored; !fs::exists(mount, ignored)) mount.replace_filename(controller);
    const fs::path own = line.substr(fields[0].size() + controllers.size() + 2);
    for (fs::path group = own.relative_path();; group = group.parent_path()) {
      groups.push_back({mount / group, controllers.empty()});
      if (group.empty()) break;
    }
  }
  return groups;
}

/// The active list holds any file that was read twice, and is given up as the inactive one is.
std::uint64_t page_cache_of(const ControlGroup& group) {
  const std::string prefix = group.is_version2 ? "" : "total_";
  std::ifstream statistics(group.folder / "memory.stat");
  std::uint64_t cache = 0;
  std::string key;
  for (std::uint64_t bytes = 0; statistics >> key >> bytes;) {
    if (key == prefix + "inactive_file" || key == prefix + "active_file") cache += bytes;
  }
  return cache;
}

std::optional<std::uint64_t> free_memory_of(const ControlGroup& group) {
  constexpr std::uint64_t kNoLimit = std::uint64_t{1} << 62;  // version 1 writes a number above this
  const auto limit = read_number(group.folder / (group.is_version2 ? "memory.max" : "memory.limit_in_bytes"));
  if (!limit || *limit > kNoLimit) return std::nullopt;
  const std::uint64_t charged =
      read_number(group.folder / (group.is_version2 ? "memory.current" : "memory.usage_in_bytes"))
          .value_or(0);
  const std::uint64_t used = charged - std::min(charged, page_cache_of(group));
  return *limit - std::min(*limit, used);
}

std::optional<std::int64_t> cores_of(const ControlGroup& group) {
  std::int64_t quota = 0;  // "max" or -1 if there is none
  std::int64_t period = 0;
  if (group.is_version2) {
    std::ifstream(group.folder / "cpu.max") >> quota >> period;
  } else {
    std::ifstream(group.folder / "cpu.cfs_quota_us") >> quota;
    std::ifstream(group.folder / "cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return (quota - 1) / period + 1;
}

}  // namespace

std::uint64_t free_in_control_groups(const fs::path& root) {
  std::uint64_t free = std::numeric_limits<std::uint64_t>::max();
  for (const ControlGroup& group : groups_under("memory", root))
    free = std::min(free, free_memory_of(group).value_or(free));
  return free;
}

int cores_in_control_groups(const fs::path& root) {
  std::int64_t cores = std::numeric_limits<int>::max();
  for (const ControlGroup& group : groups_under("cpu", root))
    cores = std::min(cores, cores_of(group).value_or(cores));
  return static_cast<int>(cores);
}

}  // namespace taquin
