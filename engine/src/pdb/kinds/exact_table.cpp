#include "pdb/kinds/exact_table.hpp"

#include <fmt/format.h>

#include <deque>
#include <numeric>

#include "bfs/sweep/cohort_sweep.hpp"
#include "bfs/sweep/multi_step.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "support/memory/memory.hpp"
#include "support/parallel/parallel.hpp"
#include "taquin/blocks.hpp"
#include "taquin/parity.hpp"

namespace taquin {
namespace {

Metric metric_of(const TableKey& key) {
  return key.kind == TableKind::exact ? Metric::single : Metric::multi;
}

// Each chunk of the sweep has a plane for each bit of the distance that is stored, the lowest first.
int first_bit_of(const TableKey& key) {
  return key.kind == TableKind::exact && key.shape.is_bipartite() && !key.is_deep ? 1 : 0;
}
int planes_of(const TableKey& key) {
  return key.is_deep ? (key.shape.is_box() ? 7 : 10) : 2 - first_bit_of(key);
}

ChunkSpace space_of(const Shape& shape, std::optional<Axis> axis = std::nullopt) {
  return {CohortIndex(Topology(shape, axis), shape.cells() - 1), shape.is_bipartite()};
}

}  // namespace

TableView ExactTable::view_of(const Board& goal, Metric metric) {
  const Shape& shape = goal.shape();
  if (shape.cells() > kMaxExactCells) {
    throw LimitError(fmt::format("an exact table takes at most {} cells, and {} has {}", kMaxExactCells,
                                 shape.name(), shape.cells()));
  }
  return taquin::view_of(goal, Symmetry::longest_side_first(shape),
                         metric == Metric::single ? TableKind::exact : TableKind::exact_multi);
}

ExactTable::ExactTable(const Board& goal, const TableView& view, std::shared_ptr<const Table> table)
    : goal_(goal),
      metric_(metric_of(view.key)),
      table_(std::move(table)),
      space_(space_of(view.key.shape)),
      first_bit_(first_bit_of(view.key)),
      planes_(planes_of(view.key)),
      board_cell_(view.table_cell.size()),
      tiles_(view.tiles),
      numbers_(view.table_cell.size()) {
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell) board_cell_[view.table_cell[cell]] = cell;
  for (int number = 0; number < std::ssize(tiles_); ++number) numbers_[tiles_[number]] = number;
}

const Word& ExactTable::word_at(ChunkId chunk, int bit, std::uint64_t word) const {
  return reinterpret_cast<const Word*>(
      table_->bytes.data())[(chunk * planes_ + bit - first_bit_) * space_.words() + word];
}

int ExactTable::low_bits(Tiles tiles, int bits) const {
  const Topology& topology = space_.cohorts().topology();
  Arrangement arrangement{};
  for (Cell cell = 0; cell < std::ssize(tiles); ++cell) {
    const Tile tile = tiles[board_cell_[cell]];
    if (tile == kBlank) arrangement.blank = cell;
    if (tile != kBlank) arrangement.order.push_back(numbers_[tile]);
  }
  arrangement.occupied = topology.all() ^ only(arrangement.blank);
  const auto [chunk, rank] = space_.address(arrangement);
  int value = first_bit_ == 0 ? 0 : topology.colour(only(arrangement.blank) ^ only(table_->key.blank));
  for (int bit = first_bit_; bit < bits; ++bit)
    value |= static_cast<int>(word_at(chunk, bit, rank.word).test(rank.bit)) << bit;
  return value;
}

int ExactTable::distance(Tiles tiles) const {
  if (is_deep()) return low_bits(tiles, planes_);
  const Board board(goal_.shape(), {tiles.begin(), tiles.end()});
  return static_cast<int>(cost_of(way_down(board), board, metric_));
}

/// Of the two boards that twins make alike, the reachable one.
Board ExactTable::board_at(const BitAddress& address) const {
  const Arrangement arrangement = space_.arrangement(address);
  std::vector<Tile> tiles(numbers_.size(), kBlank);
  for (int slot = 0; const Cell cell : CellsOf(arrangement.occupied))
    tiles[board_cell_[cell]] = tiles_[arrangement.order.tiles[slot++]];
  Board board(goal_.shape(), std::move(tiles));
  if (!space_.placements().has_twins() || is_solvable(board, goal_)) return board;
  const std::vector<Cell> cells = board.cells_by_tile();
  const int twin = space_.placements().chunk_tiles();
  board.exchange(cells[tiles_[twin]], cells[tiles_[twin + 1]]);
  return board;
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
    const Word& plane = table_.word_at(chunk, bit, word);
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
  return table_.board_at(address);
}

Moves ExactTable::way_down(Board board) const {
  constexpr std::size_t kLongest = 1 << 16;
  const auto residue_of = [&](const Board& any) {
    std::array<std::uint8_t, kMaxExactCells> tiles{};
    std::ranges::copy(any.tiles(), tiles.begin());
    return residue({tiles.data(), any.tiles().size()});
  };
  Moves moves;
  // It leaves the board as it was if no slide in that direction is a step down.
  const auto step_down = [&](Move move, int wanted) {
    int count = 0;
    while ((count == 0 || metric_ == Metric::multi) && board.try_move(move)) {
      ++count;
      if (residue_of(board) != wanted) continue;
      moves.insert(moves.end(), count, move);
      return true;
    }
    for (; count > 0; --count) board.try_move(opposite(move));
    return false;
  };
  for (int now = residue_of(board); board != goal_;) {
    now = (now + 3) % 4;
    if (moves.size() > kLongest ||
        std::ranges::none_of(goal_.shape().moves(), [&](Move move) { return step_down(move, now); }))
      throw FileError("the table " + table_->key.name() + " has an entry with no way down to 0");
  }
  return moves;
}

double exact_table_bytes(const TableKey& key) {
  const Placements placements(key.shape.cells() - 1, key.shape.is_bipartite());
  return static_cast<double>(placements.size() * key.shape.cells() * chunk_words(placements.chunk_tiles()) *
                             planes_of(key) * sizeof(Word));
}

HugeBuffer<std::uint8_t> build_exact_table(const TableKey& key, const Limits& limits) {
  const Shape& shape = key.shape;
  const Metric metric = metric_of(key);
  require_memory(census_bytes(shape, metric, 1) + exact_table_bytes(key),
                 "building the exact table of " + shape.name(), limits);
  std::deque<ChunkSpace> spaces;
  std::deque<CohortSweep> sweeps;
  const Arrangement home{key.cells, key.blank, Order::ascending(key.tiles())};
  for (const auto axis : sweep_axes(shape, metric))
    sweeps.emplace_back(spaces.emplace_back(space_of(shape, axis)), home);

  HugeBuffer<std::uint8_t> bytes(static_cast<std::size_t>(exact_table_bytes(key)));
  const int planes = planes_of(key);
  const bool has_banks = !shape.is_bipartite();
  int depth = 1;
  const auto step = [&](CohortSweep& sweep) {
    return sweep.advance(limits, [&](ChunkId chunk, std::span<const Word> gained) {
      for (int plane = 0; plane < planes; ++plane) {
        if ((depth >> (first_bit_of(key) + plane) & 1) == 0) continue;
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
    if (!(metric == Metric::multi ? slide_all(sweeps, limits, step) : step(sweeps.front()).has_value()))
      throw Stopped(limits.stop());
    limits.report({"building the exact table", "boards", static_cast<double>(before), count_solvable(shape)});
  }
  return bytes;
}

}  // namespace taquin
