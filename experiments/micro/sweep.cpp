// The sweep's kernel in cache, the whole sweep, and the memory bandwidth to hold them against.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "bfs/sweep/cohort_sweep.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/census.hpp"

namespace taquin {
namespace {

/// One chunk of eight tiles pulls from one plain neighbour and `shifted` others. Bytes are those of
/// the sources, and of the chunk itself read and written.
void absorb(benchmark::State& state, AbsorbKernel kernel) {
  const auto shifted_count = static_cast<std::size_t>(state.range(0));
  std::vector<ChunkBuffer> chunks(shifted_count + 3);
  const ShiftPlan plan(kMaxChunkTiles, {3, 5});
  const Word* plain = chunks[2].words.data();
  std::vector<ShiftedChunk> shifted(shifted_count);
  for (std::size_t source = 0; source < shifted_count; ++source)
    shifted[source] = {chunks[3 + source].words.data(), &plan};
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(kernel({{&plain, 1}, shifted}, chunks[0].words, chunks[1].words.data()));
  }
  state.SetBytesProcessed(state.iterations() * (state.range(0) + 3) *
                          static_cast<std::int64_t>(sizeof(ChunkBuffer)));
}
BENCHMARK_CAPTURE(absorb, vector, best_absorb_kernel())->DenseRange(0, 2);
BENCHMARK_CAPTURE(absorb, portable, absorb_portable)->DenseRange(0, 2);

/// The least that a sweep could do: OR one large array into another. Bytes are read and written.
void memory_bandwidth(benchmark::State& state) {
  const std::size_t words = (state.range(0) << 20) / sizeof(Word);
  HugeBuffer<Word> memory(words);
  std::ranges::fill(memory.span(), Word{{1, 2}});
  for ([[maybe_unused]] auto round : state) {
    for (std::size_t at = 0; at < words / 2; ++at) memory[at] |= memory[at + words / 2];
    benchmark::ClobberMemory();
  }
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(words / 2 * 3 * sizeof(Word)));
}
BENCHMARK(memory_bandwidth)->ArgName("MiB")->Arg(30)->Arg(1024)->Unit(benchmark::kMillisecond);

/// A whole search on one thread. Bytes are counted as for `absorb`, over the chunks that gain and
/// those of their neighbours that have just gained.
void sweep(benchmark::State& state, const Shape& shape, int tiles) {
  const ChunkSpace space(CohortIndex(Topology(shape), tiles), tiles == shape.cells() - 1);
  const Arrangement start{only(tiles) - 1, shape.cells() - 1, Order::ascending(tiles)};
  const std::size_t cohorts = space.cohorts().size();
  std::int64_t chunks_moved = 0;
  run_on_threads({.threads = 1}, [&] {
    CohortSweep counted(space, start);
    std::vector<int> gained_at(space.chunks(), -1);
    int depth = 0;
    const auto count_traffic = [&](ChunkId chunk, std::span<const Word>) {
      gained_at[chunk] = depth;
      chunks_moved += 2;
      space.for_each_neighbour(chunk / cohorts, chunk % cohorts, [&](ChunkId neighbour, const ShiftPlan*) {
        chunks_moved += gained_at[neighbour] == depth - 1 ? 1 : 0;
      });
    };
    while (counted.advance({}, count_traffic) > 0U) ++depth;
    for ([[maybe_unused]] auto round : state) {
      CohortSweep timed(space, start);
      while (timed.advance({}) > 0U) {
      }
    }
  });
  state.SetBytesProcessed(state.iterations() * chunks_moved * space.words() *
                          static_cast<std::int64_t>(sizeof(Word)));
}
BENCHMARK_CAPTURE(sweep, 4x3, Shape({4, 3}), 11)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sweep, 4x4_8_tiles, Shape({4, 4}), 8)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sweep, 4x4_9_tiles, Shape({4, 4}), 9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(sweep, 5x5_6_tiles, Shape({5, 5}), 6)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace taquin
