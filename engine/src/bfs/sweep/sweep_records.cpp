#include <algorithm>
#include <atomic>
#include <numeric>
#include <utility>

#include "bfs/sweep/distributed_sweep.hpp"
#include "support/parallel/parallel.hpp"

// A sweep's part of a checkpoint: a record for each strip that has any board reached. Its key is the
// strip's, so any number of ranks can read what any other number wrote. docs/internals/formats.md
// has the format.
namespace taquin {
namespace {

/// A record starts with this word. In its halves, bit c says that the strip's chunk c follows, or that it is
/// full.
enum Half : std::uint8_t { kFollows, kFull };

ChunkBuffer full_chunk(const ChunkSpace& space) {
  const int tiles = space.placements().chunk_tiles();
  ChunkBuffer full{};
  std::fill_n(full.words.begin(), order_words(tiles), every_order(tiles));
  return full;
}

/// Takes the records of the sweep's own shard, and returns how many boards they hold.
std::uint64_t read_records(CohortSweep& sweep, RecordReader& reader) {
  const ChunkSpace& space = sweep.space();
  const std::size_t words = space.words();
  const ChunkBuffer full = full_chunk(space);
  std::atomic<std::uint64_t> boards = 0;
  for_ranges(reader.index().size(), 64, [&](std::size_t begin, std::size_t end) {
    std::vector<Word> record(1 + CohortShard::kGroup * words);
    for (const RecordEntry& entry : std::span(reader.index()).subspan(begin, end - begin)) {
      if (entry.key >= space.strips_in_all() || entry.size > record.size() * sizeof(Word))
        reader.reject("a record does not fit the shape");
      const std::optional<ChunkSpace::Strip> strip = space.find_strip(entry.key);
      if (!strip) continue;
      reader.read(entry, std::as_writable_bytes(std::span(record)).first(entry.size));
      const Word* next = &record[1];
      for (int at = 0; at < strip->size; ++at) {
        const ChunkId chunk = strip->first + at;
        const auto is = [&](Half half) { return contains(record.front().halves[half], at); };
        if (is(kFull)) boards += sweep.restore(chunk, {full.words.data(), words});
        if (is(kFollows)) boards += sweep.restore(chunk, {std::exchange(next, next + words), words});
      }
    }
  });
  return boards;
}

}  // namespace

void DistributedSweep::save(RecordWriter& writer) const {
  const CohortSweep& sweep = own();
  for_ranges(space().strips(), 64, [&](std::size_t begin, std::size_t end) {
    std::vector<Word> record;
    for (std::uint64_t index = begin; index < end; ++index) {
      const ChunkSpace::Strip strip = space().strip(index);
      record.assign(1, Word{});
      for (int at = 0; at < strip.size; ++at) {
        const ChunkId chunk = strip.first + at;
        if (sweep.is_empty(chunk)) continue;
        record.front().halves[sweep.is_full(chunk) ? kFull : kFollows] |= only(at);
        if (!sweep.is_full(chunk))
          record.insert(record.end(), sweep.reached(chunk).begin(), sweep.reached(chunk).end());
      }
      if (!record.front().empty()) writer.put(strip.key, std::as_bytes(std::span(record)));
    }
  });
}

void DistributedSweep::restore(Checkpoint& checkpoint, const Limits& /*limits*/) {
  const std::vector<std::uint64_t>& layers = checkpoint.layers();
  checkpoint.load([&](RecordReader& reader) { return read_records(own(), reader); },
                  std::reduce(layers.begin(), layers.end()) * copies_);
  own().skip_steps(layers.size() - 1);
}

}  // namespace taquin
