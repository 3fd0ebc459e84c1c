// InnerTable::index for many shuffled boards, one to each 16 bytes of a vector.

#include "radius/inner_table.hpp"

// Every processor with SVE also has NEON, whose vectors have a size at compile time.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "radius/index_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace taquin::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Returns how many it did, which leaves less than a vector's worth.
std::size_t index_in_vectors([[maybe_unused]] std::span<const Places> boards,
                             [[maybe_unused]] const Places& shuffle,
                             [[maybe_unused]] const IndexWeights& weights,
                             [[maybe_unused]] std::uint32_t* indexes) {
#if HWY_TARGET == HWY_SCALAR
  return 0;
#else
  const hn::CappedTag<std::int8_t, 64> bytes;
  const hn::Repartition<std::uint16_t, decltype(bytes)> pairs;
  const hn::Repartition<std::uint32_t, decltype(bytes)> fours;
  const std::size_t step = hn::Lanes(bytes) / sizeof(Places);
  alignas(16) const Places table = shuffle;
  const auto images = hn::LoadDup128(bytes, reinterpret_cast<const std::int8_t*>(table.data()));
  std::size_t at = 0;
  for (; at + step <= boards.size(); at += step) {
    auto digits =
        hn::TableLookupBytes(images, hn::LoadU(bytes, reinterpret_cast<const std::int8_t*>(&boards[at])));
    // Each place loses 1 for every earlier piece in a lower one. Reversed, the zeros that shift in count as
    // none.
    const auto own = hn::Sub(hn::Set(bytes, 15), digits);
    auto earlier = own;
    for (int shift = 1; shift < weights.digits; ++shift) {
      earlier = hn::ShiftLeftBytes<1>(bytes, earlier);
      digits = hn::Add(digits, hn::VecFromMask(bytes, hn::Gt(earlier, own)));
    }
    const auto two = hn::BitCast(pairs, digits);
    const auto four = hn::BitCast(
        fours,
        hn::Add(hn::Mul(hn::And(two, hn::Set(pairs, 0xFF)), hn::LoadDup128(pairs, weights.of_even.data())),
                hn::Mul(hn::ShiftRight<8>(two), hn::LoadDup128(pairs, weights.of_odd.data()))));
    auto sum = hn::Mul(hn::Add(hn::And(four, hn::Set(fours, 0xFFFF)), hn::ShiftRight<16>(four)),
                       hn::LoadDup128(fours, weights.of_fours.data()));
    sum = hn::Add(sum, hn::Shuffle1032(sum));
    alignas(64) std::array<std::uint32_t, 16> sums;
    hn::Store(hn::Add(sum, hn::Shuffle2301(sum)), fours, sums.data());
    for (std::size_t board = 0; board < step; ++board) indexes[at + board] = sums[4 * board];
  }
  return at;
#endif
}

}  // namespace taquin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace taquin {

HWY_EXPORT(index_in_vectors);

IndexWeights::IndexWeights(int size) : digits(size - 2) {
  std::uint32_t weight = 1;
  for (int digit = digits - 1; digit >= 0; weight *= size - digit--) {
    std::uint32_t& of_its_four = of_fours[digit / 4];
    if (of_its_four == 0) of_its_four = weight;
    (digit % 2 == 0 ? of_even : of_odd)[digit / 2] = weight / of_its_four;
  }
}

void InnerTable::index_all(std::span<const Places> boards, const Places& shuffle,
                           std::uint32_t* indexes) const {
  std::size_t at = HWY_DYNAMIC_DISPATCH(index_in_vectors)(boards, shuffle, weights_, indexes);
  for (; at < boards.size(); ++at) indexes[at] = index(shuffled(boards[at], shuffle));
}

}  // namespace taquin
#endif
