#include "pdb/whole/exact_table.hpp"

#include <fmt/format.h>

#include <deque>

#include "bfs/sweep/cohort_sweep.hpp"
#include "bfs/sweep/multi_step.hpp"
#include "bfs/sweep/sweep_needs.hpp"
#include "support/memory/memory.hpp"
#include "taquin/blocks.hpp"

namespace taquin {
namespace {

Metric metric_of(const WholeKey& key) {
  return key.kind == TableKind::exact ? Metric::single : Metric::multi;
}

/// How many words of the table stand for one of the sweep: that of bit 1, and perhaps that of bit 0.
std::size_t planes_of(const WholeKey& key) {
  return key.kind == TableKind::exact && key.shape.is_bipartite() ? 1 : 2;
}

ChunkSpace space_of(const Shape& shape, std::optional<Axis> axis = std::nullopt) {
  return {CohortIndex(Topology(shape, axis), shape.cells() - 1), shape.is_bipartite()};
}

}  // namespace

WholeView ExactTable::view_of(const Board& goal, Metric metric) {
  const Shape& shape = goal.shape();
  if (shape.cells() > kMaxExactCells) {
    throw LimitError(fmt::format("an exact table takes at most {} cells, and {} has {}", kMaxExactCells,
                                 shape.name(), shape.cells()));
  }
  return {goal, Symmetry::longest_side_first(shape),
          metric == Metric::single ? TableKind::exact : TableKind::exact_multi};
}

ExactTable::ExactTable(const Board& goal, const WholeView& view, std::shared_ptr<const WholeTable> table)
    : goal_(goal),
      metric_(metric_of(view.key)),
      table_(std::move(table)),
      space_(space_of(view.key.shape)),
      board_cell_(view.table_cell.size()),
      numbers_(view.table_cell.size()) {
  for (Cell cell = 0; cell < goal.shape().cells(); ++cell) {
    const Cell image = view.table_cell[cell];
    board_cell_[image] = cell;
    numbers_[goal[cell]] = image - (image > view.key.blank ? 1 : 0);
  }
}

int ExactTable::residue(Tiles tiles) const {
  const Topology& topology = space_.cohorts().topology();
  Arrangement arrangement{};
  for (Cell cell = 0; cell < std::ssize(tiles); ++cell) {
    const Tile tile = tiles[board_cell_[cell]];
    if (tile == kBlank) arrangement.blank = cell;
    if (tile != kBlank) arrangement.order.push_back(numbers_[tile]);
  }
  arrangement.occupied = topology.all() ^ only(arrangement.blank);
  const auto [chunk, rank] = space_.address(arrangement);
  const std::size_t planes = planes_of(table_->key);
  const Word* words =
      reinterpret_cast<const Word*>(table_->bytes.data()) + (chunk * space_.words() + rank.word) * planes;
  const bool is_odd = planes == 1 ? topology.colour(only(arrangement.blank) ^ only(table_->key.blank)) == 1
                                  : words[1].test(rank.bit);
  return (words[0].test(rank.bit) ? 2 : 0) + (is_odd ? 1 : 0);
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

double exact_table_bytes(const WholeKey& key) {
  const Placements placements(key.shape.cells() - 1, key.shape.is_bipartite());
  return static_cast<double>(placements.size() * key.shape.cells() * chunk_words(placements.chunk_tiles()) *
                             planes_of(key) * sizeof(Word));
}

HugeBuffer<std::uint8_t> build_exact_table(const WholeKey& key, const Limits& limits) {
  const Shape& shape = key.shape;
  const Metric metric = metric_of(key);
  require_memory(census_bytes(shape, metric, 1) + key.bytes(), "building the exact table of " + shape.name(),
                 limits);
  std::deque<ChunkSpace> spaces;
  std::deque<CohortSweep> sweeps;
  const Arrangement home{(only(shape.cells()) - 1) ^ only(key.blank), key.blank,
                         Order::ascending(shape.cells() - 1)};
  for (const auto axis : sweep_axes(shape, metric))
    sweeps.emplace_back(spaces.emplace_back(space_of(shape, axis)), home);

  HugeBuffer<std::uint8_t> bytes(static_cast<std::size_t>(key.bytes()));
  const std::size_t planes = planes_of(key);
  const bool has_banks = !shape.is_bipartite();
  int depth = 1;
  const auto step = [&](CohortSweep& sweep) {
    return sweep.advance(limits, [&](ChunkId chunk, std::span<const Word> gained) {
      Word* words = reinterpret_cast<Word*>(bytes.data()) + chunk * gained.size() * planes;
      for (std::size_t plane = 0; plane < planes; ++plane) {
        if ((depth & 2 >> plane) == 0) continue;
        // A bank also gains the layer before, which the other one holds.
        for (std::size_t at = 0; at < gained.size(); ++at)
          words[at * planes + plane] |= has_banks ? gained[at].without(sweep.source(chunk)[at]) : gained[at];
      }
    });
  };
  for (std::uint64_t before = 0; !sweeps.empty() && before < sweeps.front().reached_count(); ++depth) {
    before = sweeps.front().reached_count();
    if (!(metric == Metric::multi ? slide_all(sweeps, limits, step) : step(sweeps.front()).has_value()))
      throw Stopped(limits.stop());
    limits.report({"building the exact table", "boards", static_cast<double>(before), count_solvable(shape)});
  }
  return bytes;
}

}  // namespace taquin
