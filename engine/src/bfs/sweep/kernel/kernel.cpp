// Highway compiles this file once for each kind of vector, and picks one at run time.
#include "bfs/sweep/kernel/kernel.hpp"

#include <cstring>

// SVE's vectors have no size at compile time and no operators. Every processor with SVE also has NEON.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bfs/sweep/kernel/kernel.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace taquin::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_HAVE_SCALABLE

AbsorbKernel absorb_kernel() { return absorb_portable; }
const char* kernel_name() { return "portable"; }

#else

namespace hn = hwy::HWY_NAMESPACE;

using Byte = std::uint8_t;
using ByteTag = hn::CappedTag<Byte, kPairBytes>;
using WideTag = hn::Repartition<std::uint64_t, ByteTag>;
using Vector = hn::Vec<ByteTag>;
constexpr ByteTag kBytes;
constexpr WideTag kWide;
constexpr std::size_t kVectorBytes = hn::MaxLanes(kBytes);
constexpr std::size_t kVectorsInPair = kPairBytes / kVectorBytes;

HWY_INLINE const Byte* bytes_of(const Word* words) { return reinterpret_cast<const Byte*>(words); }
HWY_INLINE Byte* bytes_of(Word* words) { return reinterpret_cast<Byte*>(words); }

HWY_INLINE Vector gather(const Byte* chunk, const PairStep& step, [[maybe_unused]] std::size_t part) {
#if HWY_MAX_BYTES >= 32
  const hn::Half<ByteTag> word;
  return hn::Combine(kBytes, hn::Load(word, chunk + step.source[1]), hn::Load(word, chunk + step.source[0]));
#else
  return hn::Load(kBytes, chunk + step.source[part]);
#endif
}

template <int kDistance>
HWY_INLINE Vector exchange_bits(Vector bytes, const Byte* mask) {
  const auto bits = hn::BitCast(kWide, bytes);
  const auto differ = (bits ^ hn::ShiftRight<kDistance>(bits)) & hn::BitCast(kWide, hn::Load(kBytes, mask));
  return hn::BitCast(kBytes, bits ^ differ ^ hn::ShiftLeft<kDistance>(differ));
}

HWY_INLINE Vector shuffle_bits(Vector bytes, const BitShuffle& shuffle, std::size_t offset) {
  bytes = hn::TableLookupBytes(bytes, hn::Load(kBytes, &shuffle.source_byte[offset]));
  bytes = exchange_bits<1>(bytes, &shuffle.exchange_mask[0][offset]);
  bytes = exchange_bits<2>(bytes, &shuffle.exchange_mask[1][offset]);
  return exchange_bits<4>(bytes, &shuffle.exchange_mask[2][offset]);
}

/// The first shifted source overwrites `sum`, which saves clearing it.
template <bool kFirst>
HWY_INLINE void deposit(Vector bytes, Byte* sum) {
  hn::Store(kFirst ? bytes : bytes | hn::Load(kBytes, sum), kBytes, sum);
}

/// Each step also asks for its own part of `ahead`, which spreads those requests over the work.
template <bool kFirst>
HWY_INLINE void add_shifted(const ShiftedChunk& source, Byte* HWY_RESTRICT sum, const Byte* ahead) {
  const Byte* chunk = bytes_of(source.words);
  const BitShuffle* shuffles = source.plan->shuffles.data();
  for (const PairStep& step : source.plan->shuffled) {
    hwy::Prefetch(ahead + step.target);
    for (std::size_t part = 0; part < kVectorsInPair; ++part) {
      const std::size_t offset = part * kVectorBytes;
      deposit<kFirst>(shuffle_bits(gather(chunk, step, part), shuffles[step.shuffle], offset),
                      sum + step.target + offset);
    }
  }
  for (const PairStep& step : source.plan->copies) {
    hwy::Prefetch(ahead + step.target);
    for (std::size_t part = 0; part < kVectorsInPair; ++part) {
      deposit<kFirst>(gather(chunk, step, part), sum + step.target + part * kVectorBytes);
    }
  }
}

/// While one source is added the next is fetched, and during the last the chunk itself.
HWY_INLINE void add_all_shifted(const Inflow& inflow, Byte* sum, const Byte* reached) {
  const auto sources = inflow.shifted;
  const auto after = [&](std::size_t index) {
    return index + 1 < sources.size() ? bytes_of(sources[index + 1].words) : reached;
  };
  add_shifted<true>(sources[0], sum, after(0));
  for (std::size_t index = 1; index < sources.size(); ++index)
    add_shifted<false>(sources[index], sum, after(index));
}

/// One pass merges the sources, finds what is new, stores it and counts it.
template <std::size_t kSources>
HWY_INLINE int settle(const std::array<const Byte*, 4>& sources, Byte* reached, Byte* fresh, std::size_t size,
                      const Byte* ahead) {
  auto counts = hn::Zero(kWide);
  for (std::size_t at = 0; at < size; at += kVectorBytes) {
    hwy::Prefetch(ahead + at);
    Vector offered = hn::Load(kBytes, sources[0] + at);
    for (std::size_t source = 1; source < kSources; ++source)
      offered |= hn::Load(kBytes, sources[source] + at);
    const Vector before = hn::Load(kBytes, reached + at);
    const Vector added = hn::AndNot(before, offered);
    hn::Store(before | offered, kBytes, reached + at);
    hn::Store(added, kBytes, fresh + at);
    counts += hn::SumsOf8(hn::PopulationCount(added));
  }
  return static_cast<int>(hn::GetLane(hn::SumOfLanes(kWide, counts)));
}

int absorb(const Inflow& inflow, std::span<Word> reached, Word* fresh) {
  const std::size_t size = reached.size_bytes();
  Byte* sum = bytes_of(fresh);
  std::array<const Byte*, 4> sources{};
  std::size_t count = 0;
  auto plain = inflow.plain;
  if (!inflow.shifted.empty()) {
    add_all_shifted(inflow, sum, bytes_of(reached.data()));
    sources[count++] = sum;
  } else if (plain.empty() || plain.size() > sources.size()) {
    std::memset(sum, 0, size);
    sources[count++] = sum;
  }
  for (; count + plain.size() > sources.size(); plain = plain.subspan(1)) {
    const Byte* chunk = bytes_of(plain.front());
    for (std::size_t at = 0; at < size; at += kVectorBytes)
      deposit<false>(hn::Load(kBytes, chunk + at), sum + at);
  }
  for (const Word* words : plain) sources[count++] = bytes_of(words);

  Byte* own = bytes_of(reached.data());
  const Byte* ahead = inflow.upcoming.empty() ? own : bytes_of(inflow.upcoming.front().words);
  switch (count) {
    case 1: return settle<1>(sources, own, sum, size, ahead);
    case 2: return settle<2>(sources, own, sum, size, ahead);
    case 3: return settle<3>(sources, own, sum, size, ahead);
    default: return settle<4>(sources, own, sum, size, ahead);
  }
}

AbsorbKernel absorb_kernel() { return absorb; }
const char* kernel_name() { return hwy::TargetName(HWY_TARGET); }

#endif

}  // namespace taquin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace taquin {

HWY_EXPORT(absorb_kernel);
HWY_EXPORT(kernel_name);

AbsorbKernel best_absorb_kernel() { return HWY_DYNAMIC_DISPATCH(absorb_kernel)(); }

const char* best_kernel_name() { return HWY_DYNAMIC_DISPATCH(kernel_name)(); }

}  // namespace taquin
#endif
