#include "verify/exhaustive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "bfs/layer_count.hpp"
#include "bfs/sweep/distributed_sweep.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/front_end/text.hpp"

namespace taquin {
namespace {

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

/// Nothing if `limits` stopped it.
std::optional<Mismatches> compare_share(const CohortSweep& sweep, const ChunkClaim& claim, const Shape& shape,
                                        const Limits& limits) {
  const ChunkSpace& space = sweep.space();
  Mismatches all;
  ChunkId compared = 0;
  std::mutex mutex;
  for_ranges(space.chunks(), 32, [&](ChunkId begin, ChunkId end) {
    if (limits.stopped()) return;
    const Mismatches found = compare(sweep, claim, begin, end);
    const std::scoped_lock lock(mutex);
    all.add(found);
    compared += end - begin;
    limits.report({shape.name() + ", comparing", "arrangements",
                   static_cast<double>(compared * space.orders()),
                   static_cast<double>(space.chunks() * space.orders())});
  });
  return compared == space.chunks() ? std::optional(all) : std::nullopt;
}

/// That of the first chunk in the whole space, so that it is the same for any number of ranks.
std::optional<Board> counterexample(const CohortSweep& sweep, const ChunkClaim& claim,
                                    std::optional<ChunkId> own_first, const Stage& boards,
                                    Communicator& communicator) {
  const ChunkId own = own_first ? sweep.space().global(*own_first) : UINT64_MAX;
  const ChunkId first = std::ranges::min(communicator.gather_numbers({&own, 1}));
  if (first == UINT64_MAX) return std::nullopt;
  std::vector<std::uint64_t> tiles;
  if (own == first) {
    const Board board = boards.board(simplest_mismatch(sweep, claim, *own_first));
    tiles.assign(board.tiles().begin(), board.tiles().end());
  }
  tiles = communicator.gather_numbers(tiles);
  return Board(boards.goal().board.shape(), {tiles.begin(), tiles.end()});
}

Evidence search_and_compare(const Board& goal, const ClaimMaker& make_claim, const CensusOptions& options,
                            const Limits& limits, Communicator& communicator) {
  const Shape& shape = goal.shape();
  const Stage boards(goal);
  // With no twins it has room for every arrangement, and assumes nothing of which ones it will reach.
  DistributedSweep search(boards, /*want_twins=*/false, std::nullopt, communicator);
  LayerCount count(goal, options, CheckpointJob::kExhaustive, communicator);
  if (const Census census = count.run(search, limits); !census.complete) return {.stop = census.stop};

  const CohortSweep& sweep = search.own();
  ChunkClaim claim;
  std::optional<Mismatches> own;
  communicator.together([&] {
    claim = make_claim(sweep.space(), boards);
    own = compare_share(sweep, claim, shape, limits);
  });
  if (communicator.any(!own)) {
    count.save(search, limits);
    return {.stop = communicator.stop(limits)};
  }
  const std::uint64_t arrangements = communicator.sum(sweep.space().chunks() * sweep.space().orders());
  const std::uint64_t reachable = communicator.sum(sweep.reached_count());
  const std::uint64_t wrongly_accepted = communicator.sum(own->wrongly_accepted);
  const std::uint64_t wrongly_rejected = communicator.sum(own->wrongly_rejected);
  return {.verdict = wrongly_accepted + wrongly_rejected > 0 ? Verdict::refuted : Verdict::proved,
          .arrangements = std::to_string(arrangements),
          .reachable = std::to_string(reachable),
          .wrongly_accepted = wrongly_accepted,
          .wrongly_rejected = wrongly_rejected,
          .rightly_accepted = reachable - wrongly_rejected,
          .rightly_rejected = arrangements - reachable - wrongly_accepted,
          .counterexample = counterexample(sweep, claim, own->first_chunk, boards, communicator),
          .summary = fmt::format("{} of {} reachable", format_count(reachable), format_count(arrangements)),
          .components = std::to_string(arrangements / reachable)};
}

}  // namespace

void require_exhaustive_fits(const Shape& shape, const Limits& limits, Communicator& communicator) {
  constexpr double kTrivialBytes = 1 << 20;  // asking the system would take longer than such a search
  const double bytes = exhaustive_bytes(shape, communicator.size());
  if (bytes > kTrivialBytes)
    communicator.require_memory_each(bytes, "an exhaustive search of " + shape.name(), limits);
}

Evidence verify_exhaustively(const Board& goal, const ClaimMaker& claim, const Limits& limits,
                             const std::optional<Checkpointing>& checkpoint, Communicator& communicator) {
  require_exhaustive_fits(goal.shape(), limits, communicator);
  Evidence evidence;
  run_on_threads(limits, [&] {
    evidence = search_and_compare(goal, claim, {.checkpoint = checkpoint}, limits, communicator);
  });
  return evidence;
}

}  // namespace taquin
