#include <algorithm>
#include <cstring>

#include "bfs/sweep/kernel/kernel.hpp"

namespace taquin {
namespace {

using Bytes = std::array<std::uint8_t, sizeof(Word)>;

Word shuffle_bits(const Word& word, const BitShuffle& shuffle, std::size_t offset) {
  const auto before = std::bit_cast<Bytes>(word);
  Bytes after{};
  for (std::size_t byte = 0; byte < after.size(); ++byte)
    after[byte] = before[shuffle.source_byte[offset + byte]];
  auto result = std::bit_cast<Word>(after);
  for (int round = 0; round < 3; ++round) {
    for (int half = 0; half < 2; ++half) {
      std::uint64_t mask = 0;
      std::memcpy(&mask, &shuffle.exchange_mask[round][offset + half * sizeof mask], sizeof mask);
      std::uint64_t& bits = result.halves[half];
      const std::uint64_t differ = (bits ^ bits >> (1 << round)) & mask;
      bits ^= differ ^ differ << (1 << round);
    }
  }
  return result;
}

}  // namespace

int absorb_portable(const Inflow& inflow, std::span<Word> reached, Word* fresh) {
  std::fill_n(fresh, reached.size(), Word{});
  for (const auto& [words, plan] : inflow.shifted) {
    for (std::size_t half = 0; half < 2; ++half) {
      for (const PairStep& step : plan->copies) {
        fresh[step.target / sizeof(Word) + half] |= words[step.source[half] / sizeof(Word)];
      }
      for (const PairStep& step : plan->shuffled) {
        fresh[step.target / sizeof(Word) + half] |= shuffle_bits(
            words[step.source[half] / sizeof(Word)], plan->shuffles[step.shuffle], half * sizeof(Word));
      }
    }
  }
  int count = 0;
  for (std::size_t at = 0; at < reached.size(); ++at) {
    for (const Word* words : inflow.plain) fresh[at] |= words[at];
    fresh[at] = fresh[at].without(reached[at]);
    reached[at] |= fresh[at];
    count += fresh[at].count();
  }
  return count;
}

}  // namespace taquin
