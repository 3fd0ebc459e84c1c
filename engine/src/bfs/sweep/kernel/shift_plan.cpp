#include "bfs/sweep/kernel/shift_plan.hpp"

#include <algorithm>
#include <mutex>
#include <optional>

namespace taquin {
namespace {

/// In a chunk this small, a second loop of varying length costs more than the shuffles that it saves.
constexpr int kFewWords = 6;

void fill_half(BitShuffle& shuffle, int half, Shift inner_shift) {
  const int offset = half * static_cast<int>(sizeof(Word));
  shuffle.source_byte[offset + sizeof(Word) - 1] = sizeof(Word) - 1;
  for (int bit = 0; bit < kInnerOrders; ++bit) {
    const int source = shift_bit(bit, inner_shift);
    const int byte = offset + bit / 8;
    shuffle.source_byte[byte] = source / 8;
    int place = source % 8;
    for (int round = 0; round < 3; ++round) {
      const int distance = 1 << round;
      if (((place ^ bit) & distance) == 0) continue;
      shuffle.exchange_mask[round][byte] |= 1 << (place & ~distance);
      place ^= distance;
    }
  }
}

}  // namespace

int chunk_words(int tiles) { return static_cast<int>(order_words(tiles) + 1) / 2 * 2; }

const ShiftPlan& ShiftPlan::of(int tiles, Shift shift) {
  struct Kept {
    std::once_flag once;
    std::optional<ShiftPlan> plan;
  };
  static std::array<std::array<std::array<Kept, kMaxChunkTiles>, kMaxChunkTiles>, kMaxChunkTiles + 1> all;
  Kept& kept = all[tiles][shift.from][shift.to];
  std::call_once(kept.once, [&] { kept.plan.emplace(tiles, shift); });
  return kept.plan.value();
}

ShiftPlan::ShiftPlan(int tiles, Shift shift) {
  const int words = static_cast<int>(order_words(tiles));
  const int any_bit = rank_order(Order::ascending(tiles)).bit;
  std::vector<std::array<Shift, 2>> known;
  for (int first = 0; first < words; first += 2) {
    PairStep step{.target = static_cast<std::uint16_t>(first * sizeof(Word))};
    std::array<Shift, 2> inner{};
    for (int half = 0; half < 2; ++half) {
      std::uint64_t source = first + half;  // a padding word takes from its empty counterpart
      if (first + half < words) {
        const Order order = unrank_order({source, any_bit}, tiles);
        source = rank_order(order.shifted(shift)).word;
        inner[half] = order.shift_among(kInnerTiles, shift);
      }
      step.source[half] = source * sizeof(Word);
    }
    if (words > kFewWords && inner[0].is_identity() && inner[1].is_identity()) {
      copies.push_back(step);
      continue;
    }
    step.shuffle = std::ranges::find(known, inner) - known.begin();
    if (step.shuffle == known.size()) {
      known.push_back(inner);
      shuffles.emplace_back();
      for (int half = 0; half < 2; ++half) fill_half(shuffles.back(), half, inner[half]);
    }
    shuffled.push_back(step);
  }
}

}  // namespace taquin
