#include "support/control_groups.hpp"

#include <limits>

#include "common/testing.hpp"
#include "support/system.hpp"

namespace taquin::testing {
namespace {

constexpr std::uint64_t kNoMemoryLimit = std::numeric_limits<std::uint64_t>::max();
constexpr int kNoCoreLimit = std::numeric_limits<int>::max();

TEST(ControlGroups, Version2CountsPageCacheAsFree) {
  const Scratch root;
  root.write("proc/self/cgroup", "0::/\n");
  root.write("sys/fs/cgroup/memory.max", "10000\n");
  root.write("sys/fs/cgroup/memory.current", "9900\n");
  // Shared memory is in `file` too, and cannot be dropped.
  root.write("sys/fs/cgroup/memory.stat",
             "anon 900\nfile 9000\nshmem 1000\ninactive_file 3000\nactive_file 5000\n");
  EXPECT_EQ(free_in_control_groups(root.path()), 8100U);

  root.write("sys/fs/cgroup/memory.current", "7000\n");  // the files are not read at one moment
  EXPECT_EQ(free_in_control_groups(root.path()), 10000U);
  root.write("sys/fs/cgroup/memory.current", "19000\n");
  EXPECT_EQ(free_in_control_groups(root.path()), 0U);
  root.write("sys/fs/cgroup/memory.max", "max\n");
  EXPECT_EQ(free_in_control_groups(root.path()), kNoMemoryLimit);
}

TEST(ControlGroups, Version1CountsThePageCacheOfTheGroupsBelow) {
  const Scratch root;
  root.write("proc/self/cgroup", "5:pids:/other\n4:memory:/slurm/job:7/step\n0::/\n");
  root.write("sys/fs/cgroup/memory/other/memory.limit_in_bytes", "1\n");
  root.write("sys/fs/cgroup/memory/slurm/job:7/step/memory.limit_in_bytes", "9223372036854771712\n");
  EXPECT_EQ(free_in_control_groups(root.path()), kNoMemoryLimit);

  root.write("sys/fs/cgroup/memory/slurm/job:7/memory.limit_in_bytes", "10000\n");
  root.write("sys/fs/cgroup/memory/slurm/job:7/memory.usage_in_bytes", "9000\n");
  root.write("sys/fs/cgroup/memory/slurm/job:7/memory.stat",
             "inactive_file 1\nactive_file 2\ntotal_inactive_file 3000\ntotal_active_file 5000\n");
  EXPECT_EQ(free_in_control_groups(root.path()), 9000U);
}

TEST(ControlGroups, Version2TakesTheTightestQuotaRoundedUp) {
  const Scratch root;
  EXPECT_EQ(cores_in_control_groups(root.path()), kNoCoreLimit);
  root.write("proc/self/cgroup", "0::/pod/box\n");
  for (const auto& [quota, cores] : {std::pair{"max 100000\n", kNoCoreLimit},
                                     {"junk", kNoCoreLimit},
                                     {"5 0\n", kNoCoreLimit},
                                     {"1000 100000\n", 1},
                                     {"200000 100000\n", 2},
                                     {"200001 100000\n", 3}}) {
    root.write("sys/fs/cgroup/pod/box/cpu.max", quota);
    EXPECT_EQ(cores_in_control_groups(root.path()), cores) << quota;
  }
  root.write("sys/fs/cgroup/pod/cpu.max", "50000 50000\n");
  EXPECT_EQ(cores_in_control_groups(root.path()), 1);
  EXPECT_EQ(usable_cores(root.path()), 1);
  EXPECT_EQ(machine_cores(root.path()), 1);
}

TEST(ControlGroups, Version1FindsTheQuotaUnderEitherName) {
  for (const std::string mount : {"sys/fs/cgroup/cpu,cpuacct/", "sys/fs/cgroup/cpu/"}) {
    const Scratch root;
    // Docker mounts the container's own group as the top one, yet names it by its path on the host.
    root.write("proc/self/cgroup", "6:cpuset:/\n3:cpu,cpuacct:/docker/abc\n");
    root.write(mount + "cpu.cfs_period_us", "100000\n");
    root.write(mount + "cpu.cfs_quota_us", "-1\n");
    EXPECT_EQ(cores_in_control_groups(root.path()), kNoCoreLimit);
    root.write(mount + "cpu.cfs_quota_us", "350000\n");
    EXPECT_EQ(cores_in_control_groups(root.path()), 4);
  }
}

}  // namespace
}  // namespace taquin::testing
