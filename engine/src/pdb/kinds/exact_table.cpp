#include "pdb/kinds/exact_table.hpp"

#include <fmt/format.h>

#include <cstring>
#include <deque>
#include <numeric>

#include "bfs/sweep/cohort_sweep.hpp"
#include "bfs/sweep/multi_step.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "board/goal_boards.hpp"
#include "board/move_costs.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"

namespace taquin {
namespace {

Metric metric_of(const TableKey& key) {
  return key.kind == TableKind::exact ? Metric::single : Metric::multi;
}

// Each chunk of the sweep has a plane for each bit of the distance that is stored, the lowest first.
int first_bit_of(const TableKey& key, const Stage& stage) {
  return key.kind == TableKind::exact && !stage.needs_banks(Metric::single) && !key.is_deep ? 1 : 0;
}
int planes_of(const TableKey& key, const Stage& stage) {
  return key.is_deep ? (key.shape.is_box() && key.set.empty() ? 7 : 10) : 2 - first_bit_of(key, stage);
}

ChunkSpace space_of(const Stage& stage, std::optional<Axis> axis = std::nullopt) {
  return {stage.cohorts(axis), stage.wants_twins()};
}

}  // namespace

bool ExactTable::fits(const Goal& goal) {
  return goal.is_plain() ? goal.shape().cells() <= kMaxExactCells : has_sweep(goal);
}

TableView ExactTable::view_of(const Goal& goal, Metric metric) {
  const Shape& shape = goal.shape();
  if (!fits(goal)) {
    throw LimitError(goal.is_plain() ? fmt::format("an exact table takes at most {} cells, and {} has {}",
                                                   kMaxExactCells, shape.name(), shape.cells())
                                     : "the goal tells too many tiles apart for an exact table");
  }
  return taquin::view_of(goal, Symmetry::longest_side_first(shape),
                         rules_of(metric).joins_slides ? TableKind::exact_multi : TableKind::exact);
}

ExactTable::ExactTable(const Goal& goal, const TableView& view, std::shared_ptr<const Table> table)
    : stage_(goal, {view.key.shape, view.table_cell}),
      metric_(metric_of(view.key)),
      table_(std::move(table)),
      space_(space_of(stage_)),
      first_bit_(first_bit_of(view.key, stage_)),
      planes_(planes_of(view.key, stage_)) {}

const std::uint8_t* ExactTable::bytes_at(ChunkId chunk, int bit, std::uint64_t word) const {
  return &table_->bytes[((chunk * planes_ + bit - first_bit_) * space_.words() + word) * sizeof(Word)];
}

/// In a file that is mapped, the words follow a name of any length, and so are not aligned.
Word ExactTable::word_at(ChunkId chunk, int bit, std::uint64_t word) const {
  Word found;
  std::memcpy(found.halves.data(), bytes_at(chunk, bit, word), sizeof found);
  return found;
}

ExactTable::Entry ExactTable::find(Tiles tiles, bool wants_distance) const {
  const Topology& topology = space_.cohorts().topology();
  const Arrangement arrangement = stage_.arrangement(tiles);
  const BitAddress address = space_.address(arrangement);
  for (int bit = first_bit_; bit < (wants_distance ? first_bit_ + planes_ : 2); ++bit)
    __builtin_prefetch(bytes_at(address.chunk, bit, address.rank.word));
  return {address, first_bit_ == 0 ? 0 : topology.colour(only(arrangement.blank) ^ only(table_->key.blank))};
}

int ExactTable::low_bits(const Entry& entry, int bits) const {
  const auto [chunk, rank] = entry.address;
  int value = entry.parity;
  for (int bit = first_bit_; bit < bits; ++bit)
    value |= static_cast<int>(word_at(chunk, bit, rank.word).test(rank.bit)) << bit;
  return value;
}

int ExactTable::distance(Tiles tiles, const Entry& entry) const {
  if (is_deep()) return low_bits(entry, planes_);
  Pattern pattern(tiles.size());
  std::ranges::transform(tiles, pattern.begin(), [&](Tile tile) { return goal().kind_of(tile); });
  const Board board = board_of(std::move(pattern), goal());
  return static_cast<int>(cost_of(way_down(board), board, metric_));
}

ExactTable::Layer::Layer(const ExactTable& table, int distance)
    : table_(table), distance_(distance), before_(table.space_.chunks() + 1) {
  for_ranges(distance >> table.planes_ == 0 ? table.space_.chunks() : 0, 64,
             [&](std::size_t begin, std::size_t end) {
               for (ChunkId chunk = begin; chunk < end; ++chunk) {
                 for (int word = 0; word < table.space_.words(); ++word)
                   before_[chunk + 1] += members(chunk, word).count();
               }
             });
  std::partial_sum(before_.begin(), before_.end(), before_.begin());
}

Word ExactTable::Layer::members(ChunkId chunk, int word) const {
  Word found{{UINT64_MAX, UINT64_MAX}};
  for (int bit = 0; bit < table_.planes_; ++bit) {
    const Word plane = table_.word_at(chunk, bit, word);
    found = found.without((distance_ >> bit & 1) != 0 ? found.without(plane) : plane);
  }
  return found;
}

Board ExactTable::Layer::operator[](std::uint64_t index) const {
  BitAddress address{static_cast<ChunkId>(std::ranges::upper_bound(before_, index) - before_.begin() - 1)};
  auto left = static_cast<int>(index - before_[address.chunk]);
  int word = 0;
  for (; left >= members(address.chunk, word).count(); ++word) left -= members(address.chunk, word).count();
  members(address.chunk, word).for_each([&](int bit) {
    if (left-- == 0) address.rank = {static_cast<std::uint64_t>(word), bit};
  });
  return table_.stage_.board_at(table_.space_, address);
}

Moves ExactTable::way_down(Board board) const {
  constexpr std::size_t kLongest = 1 << 16;
  const auto residue_of = [&](const Board& any) {
    std::array<std::uint8_t, Topology::kMaxCells> tiles{};
    std::ranges::copy(any.tiles(), tiles.begin());
    return residue({tiles.data(), any.tiles().size()});
  };
  Moves moves;
  for (int now = residue_of(board); !goal().is_met_by(board);) {
    now = (now + 3) % 4;
    const auto steps_down = [&](Move move, int count) {
      if (residue_of(board) != now) return false;
      moves.insert(moves.end(), count, move);
      return true;
    };
    if (moves.size() > kLongest || !any_move(board, metric_, steps_down))
      throw FileError("the table " + table_->key.name() + " has an entry with no way down to 0");
  }
  return moves;
}

double exact_table_bytes(const TableKey& key) {
  const Stage stage(key.goal());
  const Placements placements(stage.tiles(), stage.wants_twins());
  const int cells = key.shape.cells();
  return static_cast<double>(kBinomial[cells][stage.tiles()] * (cells - stage.tiles())) *
         static_cast<double>(placements.size()) * chunk_words(placements.chunk_tiles()) *
         planes_of(key, stage) * sizeof(Word);
}

HugeBuffer<std::uint8_t> build_exact_table(const TableKey& key, const Limits& limits) {
  const Shape& shape = key.shape;
  const Metric metric = metric_of(key);
  const Stage stage(key.goal());
  require_memory(census_bytes(stage.goal(), metric, 1) + exact_table_bytes(key),
                 "building the exact table of " + shape.name(), limits);
  std::deque<ChunkSpace> spaces;
  std::deque<CohortSweep> sweeps;
  const bool has_banks = stage.needs_banks(metric);
  for (const auto axis : sweep_axes(shape, metric)) {
    CohortSweep& sweep = sweeps.emplace_back(spaces.emplace_back(space_of(stage, axis)), has_banks);
    stage.for_each_start([&](const Arrangement& start) { sweep.add_start(start); });
  }

  HugeBuffer<std::uint8_t> bytes(static_cast<std::size_t>(exact_table_bytes(key)));
  const int planes = planes_of(key, stage);
  const int first_bit = first_bit_of(key, stage);
  const double total = count_solvable_patterns(stage.goal());
  int depth = 1;
  const auto step = [&](CohortSweep& sweep) {
    return sweep.advance(limits, [&](ChunkId chunk, std::span<const Word> gained) {
      for (int plane = 0; plane < planes; ++plane) {
        if ((depth >> (first_bit + plane) & 1) == 0) continue;
        Word* words = reinterpret_cast<Word*>(bytes.data()) + (chunk * planes + plane) * gained.size();
        // A bank also gains the layer before, which the other one holds.
        for (std::size_t at = 0; at < gained.size(); ++at)
          words[at] |= has_banks ? gained[at].without(sweep.source(chunk)[at]) : gained[at];
      }
    });
  };
  for (std::uint64_t before = 0; !sweeps.empty() && before < sweeps.front().reached_count(); ++depth) {
    if (key.is_deep && depth > 1 << planes) throw LimitError("the distances pass what a table holds");
    before = sweeps.front().reached_count();
    if (!advance_by_move(sweeps, metric, limits, step)) throw Stopped(limits.stop());
    limits.report(
        {"building the exact table", "boards", static_cast<double>(before) / stage.copies(), total});
  }
  return bytes;
}

}  // namespace taquin
