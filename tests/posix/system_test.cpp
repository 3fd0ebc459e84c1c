// The engine with the half of support/system that systems other than Linux get.
#include "support/system.hpp"

#include <algorithm>

#include "common/testing.hpp"
#include "support/io/atomic_file.hpp"
#include "support/memory/huge_buffer.hpp"
#include "taquin/census.hpp"

namespace taquin::testing {
namespace {

TEST(PosixSystem, ReadsNoFileOfLinux) {
  const Scratch root;
  root.write("proc/meminfo", "MemAvailable: 1 kB\n");
  EXPECT_GT(free_physical_memory(root.path()), 1024U);
  EXPECT_EQ(processor_name(), "");
}

TEST(PosixSystem, CountsTouchedMemoryInBytes) {
  const std::uint64_t bytes = peak_memory() + (32 << 20);  // a peak may be inherited from the parent
  const std::uint64_t free_before = free_physical_memory();
  HugeBuffer<char> buffer(bytes);
  std::ranges::fill(buffer.span(), 1);
  EXPECT_GE(resident_memory(), bytes - (8 << 20));  // the system's count lags a little
  EXPECT_LT(resident_memory(), 4 * bytes);
  EXPECT_LT(free_physical_memory(), free_before);
}

TEST(PosixSystem, ReplacesAFileThroughANamedDraft) {
  const Scratch folder;
  const auto files = [&] { return std::distance(std::filesystem::directory_iterator(folder.path()), {}); };
  const auto path = folder.write("table", "old");
  AtomicFile draft(path);
  draft.file().write("newer");
  EXPECT_EQ(files(), 2);
  draft.commit();
  EXPECT_EQ(files(), 1);
  EXPECT_EQ(std::filesystem::file_size(path), 5U);
}

TEST(PosixSystem, HasCoresAndMemoryForACensus) {
  EXPECT_GE(usable_cores(), 1);
  EXPECT_EQ(take_census(Board::blank_last(Shape{3, 3})).layers.size(), 32U);
}

}  // namespace
}  // namespace taquin::testing
