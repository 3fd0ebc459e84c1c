#include "heuristics/linear_conflict.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <utility>
#include "taquin/errors.hpp"

namespace taquin {
namespace {

/// All but a longest ascending run must step aside. Patience sorting finds its length, with the piles'
/// tops as a bit set: each place replaces the least top above it, or starts a pile.
class AscendingRun {
 public:
  void add(int place) {
    const CellSet above = tops_ & -only(place);
    tops_ = (tops_ ^ (above & -above)) | only(place);
    ++count_;
  }
  [[nodiscard]] int left_out() const { return count_ - std::popcount(tops_); }

 private:
  CellSet tops_ = 0;
  int count_ = 0;
};

}  // namespace

LinearConflict::LinearConflict(const Board& goal) : manhattan_(goal) {
  const Shape& shape = goal.shape();
  if (!suits(shape))
    throw UnsupportedError(
        fmt::format("linear-conflict needs lines with two ends, and {} has none", shape.name()));
  for (const Axis axis : kAllAxes) {
    if (shape.side(axis) == 1) continue;
    Lines lines{static_cast<int>(axes_.size())};
    for (Cell cell = 0; cell < shape.cells(); ++cell) {
      const auto before = shape.neighbour(cell, move_along(axis, -1));
      const Cell line = before ? lines.line_of_cell[*before] : cell;
      lines.line_of_tile[goal[cell]] = lines.line_of_cell[cell] = line;
      lines.place_of_tile[goal[cell]] = std::popcount(lines.cells_of_line[line]);
      lines.cells_of_line[line] |= only(cell);
    }
    lines.line_of_tile[kBlank] = Topology::kMaxCells;
    axes_.push_back(lines);
  }
  tabulate_codes(goal);
}

void LinearConflict::tabulate_codes(const Board& goal) {
  constexpr int kLongestLine = 6;
  const int length = std::ranges::max(goal.shape().sides());
  if (axes_.size() != 2 || length > kLongestLine) return;
  codes_ = std::make_unique<Codes>();
  const std::uint32_t radix = length + 1;
  for (const Lines& lines : axes_) {
    for (Tile tile = 1; tile < goal.shape().cells(); ++tile) {
      codes_->lines[tile][lines.number] = 2 * lines.line_of_tile[tile] + lines.number;
      std::uint32_t digit = lines.place_of_tile[tile] + 1;
      for (const Cell cell : CellsOf(lines.cells_of_line[lines.line_of_tile[tile]]))
        codes_->digits[tile][cell][lines.number] = std::exchange(digit, digit * radix);
    }
  }
  codes_->penalties.resize(static_cast<std::size_t>(std::lround(std::pow(radix, length))));
  for (std::uint32_t code = 0; code < codes_->penalties.size(); ++code) {
    AscendingRun run;
    for (std::uint32_t rest = code; rest != 0; rest /= radix) {
      if (rest % radix != 0) run.add(static_cast<int>(rest % radix));
    }
    codes_->penalties[code] = 2 * run.left_out();
  }
}

int LinearConflict::sidesteps(const Lines& lines, Cell line, Tiles tiles, Cell cell, Tile tile) {
  AscendingRun run;
  for (const Cell at : CellsOf(lines.cells_of_line[line])) {
    const Tile here = at == cell ? tile : tiles[at];
    if (lines.line_of_tile[here] == line) run.add(lines.place_of_tile[here]);
  }
  return run.left_out();
}

int LinearConflict::penalty(const std::uint8_t* memo) const {
  return 2 * (axes_.size() > 2 ? *std::max_element(memo, memo + axes_.size()) : memo[0] + memo[1]);
}

int LinearConflict::start(Tiles tiles, std::uint8_t* memo) const {
  std::fill_n(memo, kAllAxes.size(), 0);
  for (const Lines& lines : axes_) {
    for (Cell cell = 0; cell < std::ssize(tiles); ++cell) {
      if (lines.line_of_cell[cell] == cell)
        memo[lines.number] += sidesteps(lines, cell, tiles, cell, tiles[cell]);
    }
  }
  return manhattan_.start(tiles, memo) + penalty(memo);
}

int LinearConflict::follow(Tiles tiles, Cell from, Cell to, int before, std::uint8_t* memo) const {
  const Tile tile = tiles[to];
  const int distance = before - penalty(memo) + manhattan_.change(tile, from, to);
  for (const Lines& lines : axes_) {
    // Only the tile's own line can change, and only if the tile enters or leaves it.
    const Cell line = lines.line_of_tile[tile];
    const bool enters = lines.line_of_cell[to] == line;
    if (enters == (lines.line_of_cell[from] == line)) continue;
    const Cell cell = enters ? to : from;
    const int added = sidesteps(lines, line, tiles, cell, tile) - sidesteps(lines, line, tiles, cell, kBlank);
    memo[lines.number] += enters ? added : -added;
  }
  return distance + penalty(memo);
}

}  // namespace taquin
