#include "common/testing.hpp"
#include "support/io/line_reader.hpp"
#include "support/memory/memory.hpp"
#include "taquin/front_end/report.hpp"
#include "taquin/front_end/text.hpp"
#include "taquin/random.hpp"

namespace taquin::testing {
namespace {

TEST(Field, AHugeFractionGetsAnExponentInJson) {
  EXPECT_EQ(Field(1.5).json(), "1.500000");
  EXPECT_EQ(Field(1e20).json(), "1.0000000000000000e+20");
}

TEST(Memory, TakesTheTightestOfMachineAndControlGroups) {
  const Scratch root;
  root.write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n");
  EXPECT_EQ(free_memory(root.path()), 8000U * 1024);

  root.write("proc/self/cgroup", "0::/outer/inner\n");
  root.write("sys/fs/cgroup/outer/inner/memory.max", "max\n");
  root.write("sys/fs/cgroup/outer/memory.max", "5000\n");
  root.write("sys/fs/cgroup/outer/memory.current", "3000\n");
  root.write("sys/fs/cgroup/outer/memory.stat", "anon 7\ninactive_file 1000\n");
  EXPECT_EQ(free_memory(root.path()), 3000U);

  root.write("proc/self/cgroup", "4:memory:/hidden\n");
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "700\n");
  EXPECT_EQ(free_memory(root.path()), 700U);
}

TEST(Memory, RefusalSaysWhatIsNeeded) {
  EXPECT_TRUE(fails_with<LimitError>("the job needs 2 PB of memory, and",
                                     [] { require_memory(2e15, "the job", {}); }));
}

TEST(LineReader, TakesEveryLineEndingAcrossBlocks) {
  const Scratch folder;
  for (std::size_t length = 65530; length < 65540; ++length) {
    const std::string wide(length, 'x');
    LineReader reader(folder.write("lines", "\xEF\xBB\xBF" + wide + "\r\nb\rc\n\nd"));
    for (const std::string& expected : std::vector<std::string>{wide, "b", "c", "", "d"})
      EXPECT_EQ(reader.next(), expected);
    EXPECT_FALSE(reader.next());
  }
}

TEST(Random, MatchesTheValueThatTheStandardFixes) {
  Random random(5489);
  for (int draw = 1; draw < 10000; ++draw) random.below(2);
  EXPECT_EQ(random.below(1ULL << 63), 9981545732273789042ULL % (1ULL << 63));
}

TEST(Text, FormatsForPeople) {
  EXPECT_EQ(format_count(239500800), "239,500,800");
  EXPECT_EQ(format_bytes(5.81e9), "5.81 GB");
  EXPECT_EQ(quote("a\x1b[0m"), "'a\\x1b[0m'");
}

}  // namespace
}  // namespace taquin::testing
