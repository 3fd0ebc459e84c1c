#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>

#include "bfs/sweep/cohort_sweep.hpp"
#include "pdb/kinds/exact_table.hpp"
#include "pdb/kinds/merged_table.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

constexpr std::size_t kWordBytes = kInnerOrders / 8;

void require_room(const TableKey& pattern, double cohorts, double table_bytes, const Limits& limits) {
  require_memory(ChunkSpace::sweep_bytes(cohorts, pattern.tiles(), false) + table_bytes,
                 fmt::format("building a table of {} tiles on {}", pattern.tiles(), pattern.shape.name()),
                 limits);
}

/// Copies the sweep's layers into a table, whose order of entries does not depend on the sweep's chunks.
class LayerWriter {
 public:
  LayerWriter(Table& table, const ChunkSpace& space)
      : table_(table),
        space_(space),
        chunk_words_(order_words(space.placements().chunk_tiles())),
        table_word_(space.placements().words_of_orders()) {}

  void set_bits(ChunkId chunk, std::span<const Word> layer) {
    const auto [cohort, words] = locate(chunk);
    std::uint8_t* block = &table_.bytes[cohort * table_.index->words() * kWordBytes];
    for (std::size_t word = 0; word < words.size(); ++word) {
      // Two overlapping halves, since the 16th byte may be another thread's.
      std::uint8_t* bytes = block + words[word] * kWordBytes;
      std::uint64_t low = 0;
      std::uint64_t high = 0;
      std::memcpy(&low, bytes, sizeof low);
      std::memcpy(&high, bytes + 7, sizeof high);
      low |= layer[word].halves[0];
      high |= layer[word].halves[1] << 8;
      std::memcpy(bytes + 7, &high, sizeof high);
      std::memcpy(bytes, &low, sizeof low);
    }
  }

  void lower_values(ChunkId chunk, std::span<const Word> layer, std::uint8_t depth) {
    const auto [cohort, words] = locate(chunk);
    const std::uint64_t set = rank_set(space_.cohorts()[cohort].occupied);
    for (std::size_t word = 0; word < words.size(); ++word) {
      std::uint8_t* values = &table_.bytes[(set * table_.index->words() + words[word]) * kInnerOrders];
      layer[word].for_each([&](int bit) {
        // Another region of the same cells may be storing the same depth.
        const std::atomic_ref value(values[bit]);
        value.store(std::min(value.load(std::memory_order_relaxed), depth), std::memory_order_relaxed);
      });
    }
  }

 private:
  [[nodiscard]] std::pair<CohortId, std::span<const std::uint16_t>> locate(ChunkId chunk) const {
    const std::size_t cohorts = space_.cohorts().size();
    return {chunk % cohorts, std::span(table_word_).subspan(chunk / cohorts * chunk_words_, chunk_words_)};
  }

  Table& table_;
  const ChunkSpace& space_;
  std::size_t chunk_words_;
  std::vector<std::uint16_t> table_word_;  ///< by placement and word of a chunk
};

void fill(HugeBuffer<std::uint8_t>& bytes, std::uint8_t value, const Limits& limits) {
  for_ranges(bytes.size(), std::size_t{8} << 20, [&](std::size_t begin, std::size_t end) {
    throw_if_stopped(limits);
    std::fill(bytes.data() + begin, bytes.data() + end, value);
  });
}

Histogram count_values(const HugeBuffer<std::uint8_t>& bytes, const Limits& limits) {
  Histogram total{};
  std::mutex mutex;
  for_ranges(bytes.size(), std::size_t{1} << 20, [&](std::size_t begin, std::size_t end) {
    throw_if_stopped(limits);
    Histogram part{};
    for (std::size_t entry = begin; entry < end; ++entry) ++part[bytes[entry]];
    const std::scoped_lock lock(mutex);
    for (int value = 0; value < kUnreachable; ++value) total[value] += part[value];
  });
  return total;
}

void sweep_pattern(Table& table, const Limits& limits) {
  const TableKey& pattern = table.key;
  const std::uint64_t size = table.byte_count();
  require_room(pattern, static_cast<double>(table.index->cohorts().size()),
               static_cast<double>(size + table.step_bytes()), limits);
  const ChunkSpace space(table.index->cohorts(), /*want_twins=*/false);
  const Arrangement home{pattern.cells, pattern.blank, Order::ascending(pattern.tiles())};
  const bool additive = pattern.kind == TableKind::additive;

  table.bytes = HugeBuffer<std::uint8_t>(size);
  table.histogram = {1};
  fill(table.bytes, additive ? kUnreachable : 0, limits);
  if (additive) table.bytes[table.index->entry<TableKind::additive>({home.occupied, home.order}, 0)] = 0;

  LayerWriter writer(table, space);
  CohortSweep sweep(space, home);
  const std::string task = fmt::format("building a table of {} tiles", pattern.tiles());
  for (int depth = 1; table.histogram[depth - 1] > 0; ++depth) {
    if (depth == kUnreachable) throw LimitError("the table's values pass the limit of 253");
    CohortSweep::Observer observer;
    if (additive) {
      observer = [&](ChunkId chunk, auto layer) { writer.lower_values(chunk, layer, depth); };
    } else if ((depth & 2) != 0) {
      observer = [&](ChunkId chunk, auto layer) { writer.set_bits(chunk, layer); };
    }
    const auto count = sweep.advance(limits, observer);
    if (!count) throw Stopped(limits.stop());
    table.histogram[depth] = *count;
    limits.report({task, "entries", static_cast<double>(sweep.reached_count()),
                   static_cast<double>(space.chunks()) * space.orders()});
  }
  if (additive) table.histogram = count_values(table.bytes, limits);
}

}  // namespace

void require_buildable(const TableKey& key, const Limits& limits) {
  if (!key.is_pattern()) return;
  const auto sets = static_cast<double>(kBinomial[key.shape.cells()][key.tiles()]);
  const double entries = sets * approximate_factorial(key.tiles());
  require_room(key, sets, key.kind == TableKind::additive ? entries : entries / 8, limits);
}

Table build_table(const TableKey& key, std::shared_ptr<const PatternIndex> index, const Limits& limits) {
  Table table{key, std::move(index)};
  switch (key.kind) {
    case TableKind::zero_aware:
    case TableKind::additive: sweep_pattern(table, limits); break;
    case TableKind::exact:
    case TableKind::exact_multi: table.bytes = build_exact_table(key, limits); break;
    case TableKind::merged: table.bytes = build_merged_table(key, limits); break;
  }
  return table;
}

}  // namespace taquin
