#include "support/parallel/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/task_group.h>

#include <atomic>
#include <thread>

#include "common/testing.hpp"
#include "support/parallel/once_map.hpp"
#include "taquin/census.hpp"

namespace taquin::testing {
namespace {

TEST(Parallel, WorkInsideACancelledGroupIsWhole) {
  tbb::task_group group;
  std::uint64_t boards = 0;
  group.run_and_wait([&] {
    group.cancel();
    for (const std::uint64_t layer : take_census(Board::blank_last(Shape::parse("3x3"))).layers)
      boards += layer;
  });
  EXPECT_EQ(boards, 181440U);
}

TEST(Parallel, AFailedTaskCancelsTheOthers) {
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 2);
  std::atomic<bool> is_waiting = false;
  const std::vector<OrderedTask> tasks{
      [&](const Limits&) -> std::function<void()> {
        while (!is_waiting) std::this_thread::yield();
        throw FileError("the disk is full");
      },
      [&](const Limits& limits) -> std::function<void()> {
        for (is_waiting = true; !limits.stopped();) std::this_thread::yield();
        return [] { ADD_FAILURE() << "a task was finished after the one before it had failed"; };
      },
      nullptr};
  auto next = tasks.begin();
  EXPECT_TRUE(fails_with<FileError>("the disk is full", [&] {
    run_on_threads({.threads = 2}, [&] { run_side_by_side({}, 2, [&] { return *next++; }); });
  }));
}

TEST(OnceMap, ThreadsThatWaitHelp) {
  const tbb::global_control threads(tbb::global_control::max_allowed_parallelism, 2);
  OnceMap<int> map;
  std::atomic<int> asking = 0;
  std::atomic<int> working = 0;
  const auto meet = [](std::atomic<int>& arrived) {
    for (++arrived; arrived < 2;) std::this_thread::yield();  // ends only if both threads come
  };
  run_on_threads({.threads = 2}, [&] {
    for_ranges(2, 1, [&](std::size_t, std::size_t) {
      meet(asking);
      map.get("key", [&] {
        for_ranges(2, 1, [&](std::size_t, std::size_t) { meet(working); });
        return std::make_shared<int>(7);
      });
    });
  });
  EXPECT_EQ(working, 2);
}

TEST(OnceMap, ForgetsTheOldestAndRetriesAFailure) {
  OnceMap<int> map(2);
  const auto make = [] { return std::make_shared<int>(1); };
  const auto refuse = []() -> std::shared_ptr<int> { throw LimitError("refused"); };
  EXPECT_TRUE(fails_with<LimitError>("refused", [&] { return map.get("a", refuse); }));
  for (const char* key : {"a", "b", "a", "c"}) EXPECT_EQ(*map.get(key, make), 1);
  EXPECT_TRUE(map.has("a"));
  EXPECT_FALSE(map.has("b"));
}

}  // namespace
}  // namespace taquin::testing
