#pragma once

#include <span>

#include "bfs/sweep/kernel/shift_plan.hpp"
#include "bfs/sweep/kernel/word.hpp"

namespace taquin {

struct ShiftedChunk {
  const Word* words;
  const ShiftPlan* plan;
};

/// The chunks that are one move from a chunk.
struct Inflow {
  std::span<const Word* const> plain;  ///< the move keeps the order of the chunk's tiles
  std::span<const ShiftedChunk> shifted;
  /// The next call's shifted chunks, to prefetch: they are read out of order, which hardware cannot foresee.
  std::span<const ShiftedChunk> upcoming;
};

/// Adds the inflow to `reached`, leaves in `fresh` what was not there before, and returns how much
/// that is. Every chunk has the size of `reached`, a whole number of pairs, and is aligned to a pair.
using AbsorbKernel = int (*)(const Inflow& inflow, std::span<Word> reached, Word* fresh);

/// The kernel for the widest vectors that this processor has.
[[nodiscard]] AbsorbKernel best_absorb_kernel();
/// Highway's name for those vectors, such as "AVX2" or "NEON"; or "portable".
[[nodiscard]] const char* best_kernel_name();

/// The same without vectors.
int absorb_portable(const Inflow& inflow, std::span<Word> reached, Word* fresh);

}  // namespace taquin
