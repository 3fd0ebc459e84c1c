#include "bfs/sweep/kernel/kernel.hpp"

#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "bfs/sweep/cohort_sweep.hpp"
#include "taquin/random.hpp"

namespace taquin::testing {
namespace {

/// Each test runs, under the target's name, as if each target that this processor has were its best.
class Kernel : public ::testing::TestWithParam<std::int64_t> {
  // A better target has a lower bit.
  void SetUp() override { hwy::SetSupportedTargetsForTest(hwy::SupportedTargets() & ~(GetParam() - 1)); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

INSTANTIATE_TEST_SUITE_P(Vectors, Kernel, ::testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

TEST_P(Kernel, IsTheOneForTheTarget) {
  const std::string target = hwy::TargetName(GetParam());
  if (target.starts_with("SVE")) {
    EXPECT_THAT(best_kernel_name(), ::testing::StartsWith("NEON"));
  } else {
    EXPECT_EQ(best_kernel_name(), GetParam() == HWY_SCALAR ? "portable" : target);
  }
  EXPECT_EQ(best_absorb_kernel() == absorb_portable, GetParam() == HWY_SCALAR);
}

TEST_P(Kernel, MovesEveryOrderAsTheShiftDoes) {
  Random random(6);
  for (int tiles = 2; tiles <= kMaxChunkTiles; ++tiles) {
    for (int code = 0; code < tiles * tiles; ++code) {
      const Shift shift{code / tiles, code % tiles};
      const ShiftPlan plan(tiles, shift);
      ChunkBuffer source{};
      ChunkBuffer expected{};
      for (int sample = 0; sample < 300; ++sample) {
        Order order = Order::ascending(tiles);
        random.shuffle(std::span(order.tiles).first(tiles));
        const OrderRank here = rank_order(order);
        const OrderRank there = rank_order(order.shifted(shift));
        expected.words[here.word].set(here.bit);
        source.words[there.word].set(there.bit);
      }
      const ShiftedChunk shifted{source.words.data(), &plan};
      for (const AbsorbKernel absorb : {best_absorb_kernel(), absorb_portable}) {
        ChunkBuffer reached{};
        ChunkBuffer fresh{};
        absorb({.shifted = {&shifted, 1}}, std::span(reached.words).first(chunk_words(tiles)),
               fresh.words.data());
        EXPECT_TRUE(reached.words == expected.words && fresh.words == expected.words)
            << tiles << " tiles, shift " << code;
      }
    }
  }
}

}  // namespace
}  // namespace taquin::testing
