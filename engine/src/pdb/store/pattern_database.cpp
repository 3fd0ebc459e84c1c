#include "pdb/store/pattern_database.hpp"

#include <fmt/format.h>

#include <numeric>

#include "taquin/parity.hpp"

namespace taquin {

std::optional<int> PatternDatabase::value(const Board& board) const {
  const auto& [goal, tiles, view, table] = *state_;
  if (board.shape() != goal.shape()) {
    throw InputError(
        fmt::format("the board is {} but the table is for {}", board.shape().name(), goal.shape().name()));
  }
  std::vector<Cell> cells = board.cells_by_tile();
  for (Cell& cell : cells) cell = view.table_cell[cell];
  CellSet occupied = 0;
  for (const Tile tile : tiles) occupied |= only(cells[tile]);
  Order order{.size = static_cast<int>(tiles.size())};
  for (int number = 0; number < order.size; ++number)
    order.tiles[count_before(occupied, cells[view.tiles[number]])] = number;
  try {
    const int moves = table->value({occupied, order}, cells[kBlank]);
    return moves == kUnreachable ? std::nullopt : std::optional(moves);
  } catch (const FileError&) {
    // A zero-aware table marks no entry as unreachable: its walk just finds no way down.
    if (is_solvable(board, goal)) throw;
    return std::nullopt;
  }
}

const std::vector<Tile>& PatternDatabase::tiles() const { return state_->tiles; }
TableKind PatternDatabase::kind() const { return state_->view.pattern.kind; }
std::uint64_t PatternDatabase::bytes() const { return state_->table->bytes.size(); }

std::span<const std::uint64_t> PatternDatabase::histogram() const {
  const Histogram& counts = state_->table->histogram;
  std::size_t values = kUnreachable;
  while (values > 1 && counts[values - 1] == 0) --values;
  return {counts.data(), values};
}

std::uint64_t PatternDatabase::entries() const {
  return std::reduce(state_->table->histogram.begin(), state_->table->histogram.end());
}

double PatternDatabase::mean() const {
  double sum = 0;
  for (std::uint64_t moves = 0; const std::uint64_t count : histogram())
    sum += static_cast<double>(moves++ * count);
  return sum / static_cast<double>(entries());
}

}  // namespace taquin
