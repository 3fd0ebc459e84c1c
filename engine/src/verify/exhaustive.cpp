#include "verify/exhaustive.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "bfs/cohort_sweep.hpp"
#include "support/memory.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace taquin {
namespace {

bool reach_everything(CohortSweep& sweep, const Shape& shape, const Limits& limits) {
  // The total serves the progress line only; the search runs until a layer is empty.
  const double expected = shape.is_line() ? shape.cells() : approximate_factorial(shape.cells()) / 2;
  for (int depth = 1;; ++depth) {
    const auto count = sweep.advance(limits);
    if (!count || *count == 0) return count.has_value();
    limits.report({fmt::format("{}, depth {}", shape.name(), depth), "boards",
                   static_cast<double>(sweep.reached_count()), expected});
  }
}

struct Mismatches {
  std::uint64_t wrongly_accepted = 0;
  std::uint64_t wrongly_rejected = 0;
  std::optional<ChunkId> first_chunk;

  void add(const Mismatches& other) {
    wrongly_accepted += other.wrongly_accepted;
    wrongly_rejected += other.wrongly_rejected;
    if (other.first_chunk)
      first_chunk = std::min(*other.first_chunk, first_chunk.value_or(*other.first_chunk));
  }
};

Mismatches compare(const CohortSweep& sweep, const ChunkClaim& claim, ChunkId begin, ChunkId end) {
  Mismatches found;
  ChunkBuffer buffer;
  const std::span accepted(buffer.words.data(), sweep.space().words());
  for (ChunkId chunk = begin; chunk < end; ++chunk) {
    claim(chunk, accepted);
    const auto reached = sweep.reached(chunk);
    if (std::ranges::equal(accepted, reached)) continue;
    found.first_chunk = found.first_chunk.value_or(chunk);
    for (std::size_t word = 0; word < accepted.size(); ++word) {
      found.wrongly_accepted += accepted[word].without(reached[word]).count();
      found.wrongly_rejected += reached[word].without(accepted[word]).count();
    }
  }
  return found;
}

/// Of the chunk's mismatches, the one with the fewest inversions, which is easiest to check by eye.
Arrangement simplest_mismatch(const CohortSweep& sweep, const ChunkClaim& claim, ChunkId chunk) {
  ChunkBuffer accepted;
  const auto reached = sweep.reached(chunk);
  claim(chunk, {accepted.words.data(), reached.size()});
  std::vector<Arrangement> mismatches;
  for (std::size_t word = 0; word < reached.size(); ++word) {
    Word differing = accepted.words[word].without(reached[word]);
    differing |= reached[word].without(accepted.words[word]);
    differing.for_each(
        [&](int bit) { mismatches.push_back(sweep.space().arrangement({chunk, {word, bit}})); });
  }
  return std::ranges::min(mismatches, {}, [](const Arrangement& found) { return found.order.inversions(); });
}

Evidence search_and_compare(const Board& goal, const ClaimMaker& make_claim, const Limits& limits) {
  const Shape& shape = goal.shape();
  const WholeBoard boards(goal);
  const ChunkSpace space(CohortIndex(Grid(shape), shape.cells() - 1), /*want_twins=*/false);
  CohortSweep sweep(space, boards.arrangement(goal));
  if (!reach_everything(sweep, shape, limits)) return {.stop = limits.stop()};

  const ChunkClaim claim = make_claim(space, boards);
  const std::uint64_t arrangements = space.chunks() * space.orders();
  Mismatches all;
  std::uint64_t compared = 0;
  std::mutex mutex;
  for_ranges(space.chunks(), 32, [&](ChunkId begin, ChunkId end) {
    if (limits.stopped()) return;
    const Mismatches found = compare(sweep, claim, begin, end);
    const std::scoped_lock lock(mutex);
    all.add(found);
    compared += (end - begin) * space.orders();
    limits.report({shape.name() + ", comparing", "arrangements", static_cast<double>(compared),
                   static_cast<double>(arrangements)});
  });
  if (compared < arrangements) return {.stop = limits.stop()};

  Evidence evidence{.verdict = all.first_chunk ? Verdict::refuted : Verdict::proved,
                    .arrangements = std::to_string(compared),
                    .reachable = std::to_string(sweep.reached_count()),
                    .wrongly_accepted = all.wrongly_accepted,
                    .wrongly_rejected = all.wrongly_rejected,
                    .rightly_accepted = sweep.reached_count() - all.wrongly_rejected,
                    .rightly_rejected = compared - sweep.reached_count() - all.wrongly_accepted,
                    .summary = fmt::format("{} of {} reachable", format_count(sweep.reached_count()),
                                           format_count(compared))};
  if (all.first_chunk)
    evidence.counterexample = boards.board(simplest_mismatch(sweep, claim, *all.first_chunk));
  return evidence;
}

}  // namespace

void require_exhaustive_fits(const Shape& shape, const Limits& limits) {
  require_memory(ChunkSpace::sweep_bytes(shape.cells(), shape.cells() - 1, /*want_twins=*/false),
                 "an exhaustive search of " + shape.name(), limits);
}

Evidence verify_exhaustively(const Board& goal, const ClaimMaker& claim, const Limits& limits) {
  require_exhaustive_fits(goal.shape(), limits);
  Evidence evidence;
  run_on_threads(limits, [&] { evidence = search_and_compare(goal, claim, limits); });
  return evidence;
}

}  // namespace taquin
