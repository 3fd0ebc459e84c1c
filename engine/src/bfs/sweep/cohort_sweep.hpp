#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "bfs/sweep/chunk_space.hpp"
#include "bfs/sweep/kernel/kernel.hpp"
#include "support/memory/huge_buffer.hpp"
#include "taquin/limits.hpp"

namespace taquin {

/// Breadth-first search at one bit an arrangement: whether it has been reached.
///
/// Every move changes a cohort's colour, so the layers take turns between the colours. A step lets
/// each chunk of one colour pull from its neighbours, which all have the other. Nothing is read and
/// written in the same step, so threads need no locks, and what a chunk gains is exactly its part of
/// the next layer. A chunk pulls only from neighbours that have just gained, and not at all when full.
///
/// An odd cycle leaves no colours, and starts of both colours put both in every layer. Then there are two
/// banks of bits, which take the turns: each begins with the starts, pulls from the other, and so comes to
/// hold every arrangement reached.
class CohortSweep {
 public:
  /// Sees what a chunk gains in a step. Called from many threads, at most once for a chunk.
  using Observer = std::function<void(ChunkId, std::span<const Word> gained)>;

  CohortSweep(const ChunkSpace& space, bool has_banks);
  CohortSweep(const ChunkSpace& space, const Arrangement& start)
      : CohortSweep(space, !space.cohorts().topology().is_bipartite()) {
    add_start(start);
  }

  /// Each once, and before the first step.
  void add_start(const Arrangement& start);

  /// Reaches the next layer and returns its size, or nothing if `limits` stopped it part way.
  std::optional<std::uint64_t> advance(const Limits& limits, const Observer& observer = {});

  /// Adds what a sweep over the same cohorts has reached. The next two steps both move on from it.
  /// Returns false if `limits` stopped it part way.
  bool merge(const CohortSweep& other, const Limits& limits);

  /// Whether the present step pulls from a chunk.
  [[nodiscard]] bool is_source(ChunkId chunk) const {
    return gained_at_[other_ + chunk] >= step_ - 1 &&
           (has_banks() || colours_[chunk % space_.width()] != colour_);
  }
  [[nodiscard]] std::span<const Word> source(ChunkId chunk) const {
    return {&bits_[(other_ + chunk) * words_], words_};
  }
  /// Adds to the present step a source that another rank holds. Threads may call it for different chunks.
  void receive(ChunkId chunk, const ShiftedChunk& source);

  /// Gives a new sweep a chunk as it was saved, and returns its count. Threads may call it for different
  /// chunks. The next two steps both move on from it.
  int restore(ChunkId chunk, std::span<const Word> words);
  /// Tells a restored sweep how many steps the saved one had made.
  void skip_steps(std::size_t steps) { colour_ ^= static_cast<int>(steps % 2); }

  [[nodiscard]] const ChunkSpace& space() const { return space_; }
  [[nodiscard]] std::uint64_t reached_count() const { return reached_count_; }
  [[nodiscard]] bool is_empty(ChunkId chunk) const { return filled_[own_ + chunk] == 0; }
  [[nodiscard]] bool is_full(ChunkId chunk) const { return filled_[own_ + chunk] == orders_; }
  [[nodiscard]] std::span<const Word> reached(ChunkId chunk) const {
    return {&bits_[(own_ + chunk) * words_], words_};
  }
  [[nodiscard]] bool has_reached(const BitAddress& at) const {
    return reached(at.chunk)[at.rank.word].test(at.rank.bit);
  }

 private:
  struct Sources;
  [[nodiscard]] bool has_banks() const { return own_ != other_; }

  void find_sources(std::uint64_t placement, CohortId cohort, Sources& sources) const;
  std::uint64_t advance_range(ChunkId begin, ChunkId end, const Observer& observer);
  int absorb(ChunkId chunk, const Inflow& inflow, ChunkBuffer& gained, int stamp);
  bool for_chunk_ranges(const Limits& limits, const std::function<std::uint64_t(ChunkId, ChunkId)>& gain);

  const ChunkSpace& space_;
  std::size_t words_;
  int orders_;
  AbsorbKernel kernel_ = best_absorb_kernel();
  ChunkId own_ = 0;  ///< where the bank with the latest layer starts
  ChunkId other_;    ///< where the bank that it pulls from starts
  HugeBuffer<Word> bits_;
  HugeBuffer<std::uint16_t> gained_at_;  ///< by chunk: the last step in which it gained, or 0
  HugeBuffer<std::uint16_t> filled_;     ///< by chunk: how many of its bits are set
  std::vector<std::uint8_t> colours_;    ///< by cohort, unless it has banks
  int step_ = 1;
  int colour_ = 0;  ///< of the latest layer
  std::atomic<std::uint64_t> reached_count_ = 0;
  std::uint64_t other_count_ = 0;
};

}  // namespace taquin
